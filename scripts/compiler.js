// The files of the page's C++ compiler: Clang, its headers and libraries, and ours.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compile, FLAGS, loadToolchain } from "../web/src/runtime/runners/cpp/toolchain.js";
import { cached } from "./cache.js";
import { changedHeaders, pruned } from "./compiler-system.js";
import { root } from "./shell.js";

/**
 * @import { Tree } from "@yowasp/clang"
 * @import { Files } from "./cache.js"
 */

const MODULES = ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"];
const LIBRARY = ["streams", "exceptions", "gets", "sanitizer"];

/** @param {string} name */
const clangs = (name) => readFileSync(join(root, "node_modules/@yowasp/clang/gen", name));
/** @param {string} path */
const ours = (path) => readFileSync(join(root, "web/src/runtime/runners/cpp", path), "utf8");

/** @returns {Promise<Files>} */
export async function compilerFiles() {
  const tar = clangs("llvm-resources.tar");
  const precompiled = { bits: { "stdc++.h": ours("include/stdc++.h") }, ...changedHeaders(tar) };
  const bits = { ...precompiled.bits, "extc++.h": "#include <bits/stdc++.h>\n#include <gnu-containers.h>\n" };
  const include = { ...precompiled, ...standIns(), bits };

  const inputs = [tar, JSON.stringify([precompiled, FLAGS.cpp])];
  const header = await cached("compiler/header", inputs, async () => {
    console.error("Precompiling the C++ headers…");
    const args = ["-x", "c++-header", "/include/bits/stdc++.h", "-fpch-instantiate-templates"];
    return { "stdc++.pch": await make([...args, "-Xclang", "-fno-pch-timestamp"], { include }) };
  });

  const sources = Object.fromEntries(LIBRARY.map((name) => [`${name}.cpp`, ours(`library/${name}.cpp`)]));
  const library = await cached("compiler/library", [...inputs, ...Object.values(sources)], async () => {
    /** @type {Files} */
    const objects = {};
    const files = { include, ...header, ...sources };
    for (const name of LIBRARY)
      objects[`${name}.o`] = await make(["-include-pch", "stdc++.pch", "-c", `${name}.cpp`], files);
    return objects;
  });

  return {
    ...Object.fromEntries(MODULES.map((name) => [name, clangs(name)])),
    "llvm-resources.tar": pruned(tar),
    "include.json": Buffer.from(JSON.stringify(include)),
    ...header,
    ...library,
  };
}

/** Headers that many templates include and few programs use. */
function standIns() {
  const containers = ours("include/gnu-containers.h");
  const pbds = ["assoc_container", "tree_policy", "hash_policy", "trie_policy", "priority_queue"];
  return {
    "gnu-containers.h": containers,
    "setjmp.h": "",
    ext: {
      pb_ds: {
        ...Object.fromEntries(pbds.map((name) => [`${name}.hpp`, "#include <gnu-containers.h>\n"])),
        detail: { "standard_policies.hpp": "" },
      },
      rope: "#include <gnu-containers.h>\n",
    },
    ...Object.fromEntries(["imm", "x86", "emm", "xmm", "smm", "nmm"].map((name) => [`${name}intrin.h`, ""])),
  };
}

/**
 * @param {string[]} args
 * @param {Tree} files
 */
async function make(args, files) {
  await loadToolchain();
  const { output, message } = await compile([...FLAGS.cpp, ...args], files);
  if (!output) throw new Error(message);
  return output;
}
