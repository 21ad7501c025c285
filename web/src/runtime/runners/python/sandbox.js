// In a sealed worker: runs one solution after another, each time from the same copy of Python's memory, as a fork would.
// py/gridlens/sandbox/ is the other half.
import { addCheckerLibrary, writeWheel } from "../../installing.js";
import { MIB, MOST_MEMORY, touchedMib } from "../memory.js";
import {
  crashed,
  exited,
  filledStack,
  isStackOverflow,
  outcome,
  outOfMemory,
  refusedMemory,
  stopped,
  timedOut,
  unsupported,
} from "../outcomes.js";
import { filesLeft, Output } from "../output.js";
import { SolutionFiles } from "./files.js";
import { Exit } from "./machine.js";

/**
 * @import { Outcome, Run, Source } from "#bridge"
 * @import { OnText } from "../output.js"
 *
 * @typedef {object} Program what `compile_source` in py/gridlens/sandbox/ gives, which any sandbox can run
 * @property {string} name
 * @property {string} code
 * @property {string[]} modules those of the standard library that it imports
 * @property {Record<string, string>} files
 */

const [SIGALRM, SIGXCPU] = [14, 24];
// Python polls for signals too often to read the clock each time.
const POLLS_A_READING = 64;
// Memory never shrinks, so a worker that has grown past this is not kept.
const LARGEST_KEPT = 400 * MIB;
// An input this small cannot justify filling the memory.
const TINY_INPUT = 100;
const NO_INPUT = { input: new Uint8Array(), files: {} };

export class Sandbox {
  #machine;
  #files;
  /** @type {Record<"compile_source" | "import_ahead" | "run" | "alarm", number>} */
  #addresses;
  // Python's memory before any solution, and then with one's modules imported.
  #backToStart;
  #backToImported;
  #output = new Output();
  #deadline = Infinity;

  /**
   * @param {import("./machine.js").Machine} machine
   * @param {import("../../worker-files.js").Files} files
   */
  constructor(machine, files) {
    const { pyodide } = machine;
    this.#machine = machine;
    addCheckerLibrary(pyodide, files);
    // Taken from inside the wheel, the sandbox loads without the solvers. The wheel then goes, so no solution has them.
    const { path } = pyodide.pyimport("sys");
    const wheel = writeWheel(pyodide, files);
    path.append(`${wheel}/gridlens`);
    const sandbox = pyodide.pyimport("sandbox");
    path.pop();
    pyodide.FS.unlink(wheel);
    this.#addresses = JSON.parse(sandbox.prepare());
    /** @param {"stdout" | "stderr"} name */
    const writer = (name) => ({
      write: (/** @type {Uint8Array} */ bytes) => {
        this.#output.write(name, bytes);
        // The program sees a failed write, as on a judge that cuts off its output.
        if (this.#output.isFlooded) throw new pyodide.FS.ErrnoError(pyodide.ERRNO_CODES.EFBIG);
        return bytes.length;
      },
    });
    pyodide.setStdout(writer("stdout"));
    pyodide.setStderr(writer("stderr"));
    pyodide.setInterruptBuffer(this.#signals());
    this.#files = new SolutionFiles(pyodide);
    this.#backToStart = this.#backToImported = machine.save();
  }

  /**
   * @param {Source} source
   * @returns {{outcome: Outcome, program: Program | null}}
   */
  compile(source) {
    this.#startAfresh();
    const { program = null, ...failure } = this.#machine.call(this.#addresses.compile_source, source);
    return { outcome: outcome(program ? "finished" : "not-compiled", failure), program };
  }

  /** @param {Program["modules"]} modules which every run would otherwise pay for */
  importAhead(modules) {
    this.#startAfresh();
    this.#machine.call(this.#addresses.import_ahead, modules);
    this.#backToImported = this.#machine.save();
  }

  /**
   * @param {Program} program whose modules were the last to be imported ahead
   * @param {Run} run
   * @param {OnText} [onText]
   * @returns {{outcome: Outcome, isSpent: boolean}} a spent sandbox must run nothing more
   */
  run(program, run, onText) {
    const { input, seconds, memory_mib, environment, is_watched } = run;
    const machine = this.#machine;
    this.#backToImported();
    this.#files.reset(program.files, run);
    const output = new Output(run, onText);
    this.#output = output;
    const heapStart = machine.heapEnd;
    // Memory grows in steps of up to a fifth.
    machine.memoryLimit = Math.min(MOST_MEMORY, 1.25 * (heapStart + (memory_mib ?? Infinity) * MIB));
    machine.hasReachedJavaScript = machine.wasRefusedMemory = false;

    const start = performance.now();
    this.#deadline = start + 1000 * seconds;
    /** @type {Outcome} */
    let ended;
    try {
      const reply = machine.call(this.#addresses.run, {
        ...program,
        environment,
        is_watched,
        arguments: run.arguments,
      });
      ended = reply.ending ? outcome(reply.ending, reply) : { ...exited(reply.status), ...reply };
    } catch (error) {
      ended = performance.now() < this.#deadline ? this.#interrupted(error, program) : timedOut(seconds);
    }
    const cpu_seconds = (performance.now() - start) / 1000;
    this.#deadline = Infinity;

    const { stdout, stderr } = output.texts;
    const files = filesLeft(run, (path) => this.#files.read(path));
    const rest = { stdout, stderr: stderr + ended.stderr, line: ended.line, cpu_seconds, files };
    return {
      outcome: {
        ...(output.isFlooded ? outcome("flooded") : this.#withMemory(ended, heapStart, memory_mib, input)),
        ...rest,
      },
      isSpent: machine.hasReachedJavaScript || machine.buffer.byteLength > LARGEST_KEPT,
    };
  }

  #startAfresh() {
    this.#backToStart();
    this.#files.reset({}, NO_INPUT);
    this.#output = new Output();
    this.#machine.memoryLimit = MOST_MEMORY;
  }

  /** Python polls this for signals, which is the only way for a clock to reach a running program. */
  #signals() {
    let polls = 0;
    const due = () => {
      if (++polls % POLLS_A_READING) return 0;
      if (performance.now() >= this.#deadline) return SIGXCPU;
      const alarm = new Float64Array(this.#machine.buffer, this.#addresses.alarm, 1);
      if (Date.now() < 1000 * alarm[0]) return 0;
      alarm[0] = Infinity;
      return SIGALRM;
    };
    return /** @type {Int32Array} */ (Object.defineProperty({}, 0, { get: due, set() {} }));
  }

  /**
   * @param {unknown} error
   * @param {Program} program
   * @returns {Outcome}
   */
  #interrupted(error, { name }) {
    if (error instanceof Exit && error.status !== null) return exited(error.status);
    this.#output = new Output();
    this.#machine.printTraceback();
    const frames = [...this.#output.texts.stdout.matchAll(/File "(.*)", line (\d+)/g)];
    // The traceback escapes what is not ASCII in a name.
    const line = Number(frames.find(([, file]) => file === name || file.includes("\\"))?.[2]) || null;
    if (isStackOverflow(error)) return { ...filledStack(this.#files.hasReadInput), line };
    if (error instanceof Exit) return crashed("The program aborted.", line);
    return { ...stopped(error), line };
  }

  /**
   * @param {Outcome} ended
   * @param {number} heapStart
   * @param {number | null} limit in MiB
   * @param {Uint8Array} input
   */
  #withMemory(ended, heapStart, limit, input) {
    const { buffer, heapEnd, wasRefusedMemory } = this.#machine;
    if (ended.ending === "out-of-memory") {
      const mayBeAllowed = (limit ?? 0) * MIB > MOST_MEMORY && input.length > TINY_INPUT;
      return wasRefusedMemory || mayBeAllowed ? refusedMemory() : outOfMemory(limit);
    }
    // A judge's 64-bit Python needs up to twice what this one does.
    const taken = (heapEnd - heapStart) / MIB;
    if (limit === null || 2 * taken <= limit) return ended;
    if (touchedMib(buffer, heapStart, heapEnd) > limit) return outOfMemory(limit);
    if (ended.ending !== "finished") return ended;
    return unsupported(
      `The program takes ${Math.round(taken)} MiB in the browser's 32-bit Python, so on a judge it may be over the limit of ${limit} MiB.`,
    );
  }
}
