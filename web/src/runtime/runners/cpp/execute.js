// One run of a compiled program, in fresh memory. It can call nothing but these imports, which library/page.h declares.
import { WASI } from "@bjorn3/browser_wasi_shim";
import { MIB, PAGE_BYTES, touchedMib } from "../memory.js";
import {
  crashed,
  exited,
  filledStack,
  isStackOverflow,
  outcome,
  outOfMemory,
  refusedMemory,
  unsupported,
} from "../outcomes.js";
import { filesLeft, Output } from "../output.js";
import { openFiles } from "./files.js";

/**
 * @import { Outcome, Run } from "#bridge"
 * @import { OnText } from "../output.js"
 * @import { Program } from "./compiler.js"
 *
 * @typedef {{memory: WebAssembly.Memory, __gridlens_line: WebAssembly.Global, __stack_high: WebAssembly.Global}} Exports
 */

const WASM_PAGE_BYTES = 65_536;
// Such a size was negative, or over 4 GiB.
const OVERFLOWED_SIZE = 2 ** 32 - 2 ** 24;
const BAD_ACCESS = "The program used memory that is not its own.";
/** @type {[trap: RegExp, cause: string][]} engines word their traps differently */
const TRAPS = [
  [/by zero/i, "The program divided by zero."],
  [/out of bounds/i, BAD_ACCESS],
  [/unreachable/i, "The program aborted, or ran into undefined behaviour."],
];

/** Thrown through the program, to end it. */
class Ended {
  /** @param {Outcome} outcome */
  constructor(outcome) {
    this.outcome = outcome;
  }
}

/** @type {(outcome: Outcome) => never} */
const end = (outcome) => {
  throw new Ended(outcome);
};

/** @type {(word: string) => any} The shim makes room for an argument by its `length`, and then writes it as UTF-8. */
const measuredInBytes = (word) => ({ length: new TextEncoder().encode(word).length, toString: () => word });

/**
 * @param {Program} program
 * @returns {Promise<(run: Run, onText?: OnText) => Promise<Outcome>>}
 */
export async function load(program) {
  const module = await WebAssembly.compile(program.wasm);
  return (run, onText) => new Execution(program, run, onText).start(module);
}

class Execution {
  #program;
  #run;
  #output;
  #onText;
  #exports = /** @type {Exports} */ (/** @type {unknown} */ (null));
  /** @type {{line: number, text: string}[]} */
  #faults = [];
  /** 1 for each page that has been filled or copied to, perhaps with zeros. */
  #written = new Uint8Array(2 ** 32 / PAGE_BYTES);
  #pagesWritten = 0;

  /**
   * @param {Program} program
   * @param {Run} run
   * @param {OnText} [onText]
   */
  constructor(program, run, onText) {
    this.#program = program;
    this.#run = run;
    this.#output = new Output(run, onText);
    this.#onText = onText;
  }

  /** @param {WebAssembly.Module} module */
  async start(module) {
    const { environment } = this.#run;
    const { descriptors, hasReadInput, read } = openFiles(this.#run, (stream, bytes) => {
      this.#output.write(stream, bytes);
      if (this.#output.isFlooded) end(outcome("flooded"));
    });
    const variables = Object.entries(environment).map((pair) => pair.join("="));
    const words = ["solution", ...this.#run.arguments].map(measuredInBytes);
    const wasi = new WASI(words, variables, descriptors, { debug: false });
    const imports = { wasi_snapshot_preview1: wasi.wasiImport, gridlens: this.#imports() };
    const instance = await WebAssembly.instantiate(module, imports);
    this.#exports = /** @type {Exports} */ (instance.exports);

    const start = performance.now();
    let ended;
    try {
      ended = exited(wasi.start(/** @type {Parameters<WASI["start"]>[0]} */ (/** @type {unknown} */ (instance))));
    } catch (error) {
      if (error instanceof Ended) ended = error.outcome;
      else if (isStackOverflow(error)) ended = filledStack(hasReadInput());
      else ended = crashed(TRAPS.find(([trap]) => trap.test(String(error)))?.[1] ?? `The program crashed (${error}).`);
      if (isStackOverflow(error) && this.#line) this.#report(0, "AddressSanitizer: stack-overflow");
    }
    const cpu_seconds = (performance.now() - start) / 1000;
    // Linux would have stopped it at its first write through a null pointer.
    if (new Int32Array(this.#buffer, 0, PAGE_BYTES / 4).some(Boolean)) ended = crashed(BAD_ACCESS);
    else if (this.#isOverMemory()) ended = outOfMemory(this.#run.memory_mib);

    const { stdout, stderr } = this.#output.texts;
    const reports = this.#faults.map(({ text }) => text).join("");
    const line = (ended.ending !== "finished" && (this.#line || this.#faults.at(-1)?.line)) || null;
    const files = filesLeft(this.#run, read);
    return { ...ended, stdout, stderr: stderr + (stderr && reports && "\n") + reports, cpu_seconds, line, files };
  }

  get #buffer() {
    return this.#exports.memory.buffer;
  }

  /** 0, unless the build is a checked one. */
  get #line() {
    return new Uint32Array(this.#buffer, this.#exports.__gridlens_line.value, 1)[0];
  }

  #imports() {
    /** @param {number} address */
    const textAt = (address) => {
      const bytes = new Uint8Array(this.#buffer, address);
      return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    };
    /** @type {Record<string, (first: number, second: number) => unknown>} */
    const imports = {
      report: (line, fault) => this.#report(line, textAt(fault)),
      crash: (cause) => end(crashed(textAt(cause))),
      give_up: (cause) => end(unsupported(textAt(cause))),
      lack_memory: (wanted) => end(this.#lackOfMemory(wanted >>> 0)),
      touch: (start, size) => this.#touch(start >>> 0, size >>> 0),
      is_watched: () => this.#run.is_watched,
    };
    return imports;
  }

  /** @type {(given: number, fault: string) => void} */
  #report(given, fault) {
    const line = given || this.#line;
    const text = line ? `${this.#program.name}:${line}: runtime error: ${fault}\n` : `${fault}\n`;
    this.#faults.push({ line, text });
    this.#onText?.("stderr", `\n${text}`);
  }

  /** @type {(start: number, size: number) => void} */
  #touch(start, size) {
    const limit = this.#run.memory_mib;
    if (limit === null || start + size > this.#buffer.byteLength) return;
    for (let page = Math.ceil(start / PAGE_BYTES); page * PAGE_BYTES < start + size; page++) {
      this.#pagesWritten += 1 - this.#written[page];
      this.#written[page] = 1;
    }
    if (this.#pagesWritten * PAGE_BYTES > limit * MIB) end(outOfMemory(limit));
  }

  /** @param {number} limit for globals and the heap, which lie above the stack */
  #mayBeOverMemory(limit) {
    return this.#buffer.byteLength - this.#exports.__stack_high.value > limit * MIB;
  }

  #isOverMemory() {
    const limit = this.#run.memory_mib;
    if (limit === null || !this.#mayBeOverMemory(limit)) return false;
    const { value: start } = this.#exports.__stack_high;
    return touchedMib(this.#buffer, start, this.#buffer.byteLength, (page) => this.#written[page]) > limit;
  }

  /** @param {number} wanted in bytes */
  #lackOfMemory(wanted) {
    const limit = this.#run.memory_mib;
    if (wanted > OVERFLOWED_SIZE || this.#isOverMemory()) return outOfMemory(limit);
    try {
      if (limit && !this.#mayBeOverMemory(limit)) this.#exports.memory.grow(Math.ceil((limit * MIB) / WASM_PAGE_BYTES));
    } catch {
      return refusedMemory();
    }
    return this.#program.mayLeaveUntouched
      ? unsupported(
          "The program asks for over 1280 MiB, which is more than the page can give. A judge counts only the memory that is really used.",
        )
      : outOfMemory(limit);
  }
}
