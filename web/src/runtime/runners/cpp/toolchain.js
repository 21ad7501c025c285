// Clang and its linker, as the build and the page both run them. A precompiled header needs the same flags in both.
import { commands, Exit, runLLVM } from "@yowasp/clang";
import { MIB, MOST_MEMORY } from "../memory.js";

/** @import { Tree } from "@yowasp/clang" */

const EMULATED = ["mman", "process-clocks", "signal", "getpid"];
const COMMON_FLAGS = [
  "-O2",
  "-isystem/opt",
  // Otherwise a loop that never ends may be dropped.
  "-fno-finite-loops",
  // With the plain build's -mno-bulk-memory, this makes large writes into calls, which library/linux.cpp counts.
  "-mno-bulk-memory-opt",
  "-DONLINE_JUDGE",
  "-D_GNU_SOURCE",
  ...EMULATED.map((name) => `-D_WASI_EMULATED_${name.toUpperCase().replace("-", "_")}`),
  // This also lets through what Clang refuses by default and GCC only warns of.
  "-Wno-everything",
  "-Wformat",
  "-fdiagnostics-print-source-range-info",
  "-ferror-limit=5",
];

export const FLAGS = {
  c: [...COMMON_FLAGS, "-x", "c", "-std=gnu17", "-fgnu89-inline", "-Werror=main-return-type"],
  cpp: [
    ...COMMON_FLAGS,
    ...["-x", "c++", "-std=gnu++20", "-fexceptions", "-fignore-exceptions"],
    ...["RANDOM_SHUFFLE", "UNARY_BINARY_FUNCTION", "BINDERS"].map((name) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${name}`),
    // Old names that other headers pull in would nearly double the precompiled header.
    "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
  ],
};

const STACK_BYTES = 256 * MIB;
// As in library/addresses.cpp.
const SHADOW_BYTES = 224 * MIB;
// library/ wraps these, and calls the real ones, which the linker has to be told to load.
const WRAPPED = ["malloc", "realloc", "free", "memset", "memmove", "freopen"];
const REPLACED = ["calloc", "sbrk", "memcpy", "__assert_fail", "_ZNSt3__28ios_base15sync_with_stdioEb"];
const LINK_FLAGS = [
  "/usr/lib/wasm32-wasip1/crt1-command.o",
  "-L/usr/lib/wasm32-wasip1",
  ...["c++", "c++abi", "c-printscan-long-double", ...EMULATED.map((name) => `wasi-emulated-${name}`), "c"].map(
    (name) => `-l${name}`,
  ),
  "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
  // With the stack first, overrunning it traps, rather than writes over the globals.
  "--stack-first",
  ...[...WRAPPED, ...REPLACED].map((name) => `--wrap=${name}`),
  ...WRAPPED.map((name) => `--undefined=${name}`),
  ...["--export=__gridlens_line", "--export=__stack_high"],
  "--strip-all",
];

/** @typedef {{output: Uint8Array<ArrayBuffer> | null, message: string}} Step `output` is null if it failed */

/** Compiles the toolchain's own WebAssembly. */
export const loadToolchain = () => runLLVM(undefined, {}, { fetchProgress() {} });

/** @type {(args: string[], files: Tree) => Promise<Step>} */
export const compile = (args, files) => runTool(commands.clang, args, files);

/**
 * @param {Tree} objects
 * @param {boolean} isChecked
 */
export function link(objects, isChecked) {
  const shadow = isChecked ? SHADOW_BYTES : 0;
  const sizes = ["-z", `stack-size=${STACK_BYTES + shadow}`, `--max-memory=${MOST_MEMORY + shadow}`];
  return runTool(commands["wasm-ld"], [...Object.keys(objects), ...LINK_FLAGS, ...sizes], objects);
}

/**
 * @param {import("@yowasp/clang").Command} tool
 * @param {string[]} args
 * @param {Tree} files
 * @returns {Promise<Step>}
 */
async function runTool(tool, args, files) {
  const decoder = new TextDecoder();
  let message = "";
  /** @param {Uint8Array | null} bytes */
  const stderr = (bytes) => {
    if (bytes) message += decoder.decode(bytes, { stream: true });
  };
  // The toolchain copies a whole file at every write, and an object file spells out each zero of a global array.
  // So the output is taken from stdout.
  /** @type {Uint8Array[]} */
  const chunks = [];
  /** @param {Uint8Array | null} bytes */
  const stdout = (bytes) => bytes && chunks.push(bytes.slice());
  try {
    await tool([...args, "-o", "-"], files, { stdout, stderr, decodeASCII: false });
    return { output: joined(chunks), message };
  } catch (error) {
    // Each run has an instance of its own, so one that crashes does no harm to the next.
    return {
      output: null,
      message: error instanceof Exit ? message : `${message}error: the compiler stopped (${error})`,
    };
  }
}

/** @param {Record<string, string>} files by their paths */
export function treeOf(files) {
  /** @type {Tree} */
  const root = Object.create(null);
  for (const [path, text] of Object.entries(files)) {
    const folders = path.split("/");
    const name = String(folders.pop());
    let folder = root;
    for (const part of folders) folder = /** @type {Tree} */ ((folder[part] ??= Object.create(null)));
    folder[name] = text;
  }
  return root;
}

/** @param {Uint8Array[]} chunks */
function joined(chunks) {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let start = 0;
  for (const chunk of chunks) {
    whole.set(chunk, start);
    start += chunk.length;
  }
  return whole;
}
