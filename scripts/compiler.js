// The files of the page's C++ compiler: Clang, its headers and libraries, and ours.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { compile, FLAGS, loadToolchain, treeOf } from "../web/src/runtime/runners/cpp/toolchain.js";
import { cached } from "./cache.js";
import { changedHeaders, pruned } from "./compiler-system.js";
import { root } from "./shell.js";

/**
 * @import { Tree } from "@yowasp/clang"
 * @import { Files } from "./cache.js"
 */

const MODULES = ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"];
// Many templates include these, and few programs use them.
const EMPTY_HEADERS = Object.fromEntries(
  ["setjmp", "immintrin", "x86intrin", "emmintrin", "xmmintrin", "smmintrin", "nmmintrin"].map((name) => [
    `${name}.h`,
    "",
  ]),
);
const SOURCES = "web/src/runtime/runners/cpp";

/** @param {string} name */
const clangs = (name) => readFileSync(join(root, "node_modules/@yowasp/clang/gen", name));

/**
 * @param {string} path of a folder
 * @returns {Record<string, string>} its files, by their paths
 */
function read(path) {
  const folder = join(root, path);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(
    files.sort().map((name) => [name.replaceAll(sep, "/"), readFileSync(join(folder, name), "utf8")]),
  );
}

/** @returns {Promise<Files>} */
export async function compilerFiles() {
  const tar = new Uint8Array(clangs("llvm-resources.tar"));
  const changed = changedHeaders(tar);
  /** @type {Record<string, string>} the command has some of them too */
  const headers = {
    ...read("py/gridlens/running/include"),
    ...read(`${SOURCES}/include`),
    ...EMPTY_HEADERS,
    ...changed,
  };
  const opt = treeOf(headers);

  const inputs = [tar, JSON.stringify([changed, headers["bits/stdc++.h"], headers["gridlens.h"], FLAGS.cpp])];
  const header = await cached("compiler/header", inputs, async () => {
    console.error("Precompiling the C++ headers…");
    const args = ["-x", "c++-header", "/opt/bits/stdc++.h", "-fpch-instantiate-templates"];
    return { "stdc++.pch": await make([...args, "-Xclang", "-fno-pch-timestamp"], { opt }) };
  });

  const sources = read(`${SOURCES}/library`);
  const library = await cached("compiler/library", [...inputs, ...Object.values(sources)], async () => {
    /** @type {Files} */
    const objects = {};
    const files = { opt, ...header, ...sources };
    const flags = ["-include-pch", "stdc++.pch", "-fno-delete-null-pointer-checks", "-c"];
    for (const name of Object.keys(sources).filter((name) => name.endsWith(".cpp")))
      objects[name.replace(".cpp", ".o")] = await make([...flags, name], files);
    return objects;
  });

  return {
    ...Object.fromEntries(MODULES.map((name) => [name, clangs(name)])),
    "llvm-resources.tar": pruned(tar),
    "include.json": Buffer.from(JSON.stringify(opt)),
    ...header,
    ...library,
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
