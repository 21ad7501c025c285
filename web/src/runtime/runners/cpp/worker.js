// One such worker holds the compiler, and another runs the program, so that ending a program keeps the compiler.
// biome-ignore assist/source/organizeImports: Clang keeps the `fetch` that it finds
import { serveFiles } from "../../worker-files.js";
import { expose } from "comlink";
import { Compiler } from "./compiler.js";
import { execute } from "./execute.js";
import { loadToolchain } from "./toolchain.js";

// Output is passed on as it comes only to show something of a program that has to be stopped.
const OUTPUT_PASSED_ON = 2000;

/** @type {Compiler} */
let compiler;
/** @type {WebAssembly.Module} */
let program;
/** @type {(run: number, stdout: string) => void} */
let onOutput;

const api = {
  /** @param {import("../../worker-files.js").Files} files */
  async start(files) {
    serveFiles(files);
    await loadToolchain();
    serveFiles({});
    compiler = new Compiler(Object.fromEntries(Object.entries(files).filter(([name]) => !name.startsWith("llvm"))));
  },
  /** @type {Compiler["build"]} */
  build: (source, language) => compiler.build(source, language),
  /** @type {Compiler["buildSanitized"]} */
  buildSanitized: (recipe) => compiler.buildSanitized(recipe),

  /**
   * @param {Uint8Array<ArrayBuffer>} wasm
   * @param {typeof onOutput} listener
   */
  async load(wasm, listener) {
    program = await WebAssembly.compile(wasm);
    onOutput = listener;
  },
  /**
   * @param {number} run
   * @param {Uint8Array} input
   * @param {number} outputLimit
   */
  run(run, input, outputLimit) {
    let passedOn = 0;
    return execute(program, input, outputLimit, (stdout) => {
      if (passedOn < OUTPUT_PASSED_ON) onOutput(run, stdout.slice(0, OUTPUT_PASSED_ON));
      passedOn = stdout.length;
    });
  },
};

/** @typedef {typeof api} CppApi */

expose(api);
