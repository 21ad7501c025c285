// One such worker holds the compiler, and others run programs, so that ending a program keeps the compiler.
// biome-ignore assist/source/organizeImports: Clang keeps the `fetch` that it finds
import { serveFiles } from "../../worker-files.js";
import { expose } from "comlink";
import { postText } from "../output.js";
import { Compiler } from "./compiler.js";
import { load } from "./execute.js";
import { loadToolchain } from "./toolchain.js";

/** @type {Compiler} */
let compiler;
/** @type {Awaited<ReturnType<typeof load>>} */
let execute;

const api = {
  /** @param {import("../../worker-files.js").Files} files */
  async start(files) {
    serveFiles(files);
    await loadToolchain();
    serveFiles({});
    compiler = new Compiler(Object.fromEntries(Object.entries(files).filter(([name]) => !name.startsWith("llvm"))));
  },
  /** @type {Compiler["build"]} */
  build: (order) => compiler.build(order),

  /** @param {import("./compiler.js").Program} program */
  async load(program) {
    execute = await load(program);
  },
  /** @param {import("#bridge").Run} run */
  run: (run) => execute(run, postText),
};

/** @typedef {typeof api} CppApi */

expose(api);
