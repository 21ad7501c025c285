// In a solution's worker: runs it again and again, each time from the same copy of Python's memory, as a fork would.
// py/gridlens/sandbox/ is the other half.
import { causeOf } from "../../errors.js";
import { addCheckerLibrary, writeWheel } from "../../installing.js";
import { outcome, timedOut } from "../outcomes.js";
import { Output } from "../output.js";
import { countReferences, limitMemory, saveMemory } from "./memory.js";

/**
 * @import { PyodideAPI } from "pyodide"
 * @import { Outcome } from "#bridge"
 */

// Above both contests' limits, and short of what would have the browser close the page.
const MEMORY_LIMIT = 1.5 * 2 ** 30;
const [SIGALRM, SIGXCPU] = [14, 24];
// Python asks for signals far more often than reading the clock is worth.
const POLLS_A_READING = 64;
// A right solution needs no deep recursion for an input this short.
const SHORT_INPUT = 200;
// Pyodide reports a fatal error on standard output, innermost frame first.
const FATAL_REPORT = "Stack (most recent call first):";
const FATAL_LINE = /File "solution\.py", line (\d+)/;

export class Sandbox {
  #pyodide;
  // A proxy made after a copy of memory would not survive going back to that copy.
  /** @type {() => string} */
  #run;
  /** @type {(source: string) => string} */
  #load;
  // Python's memory before any source, and then with the source compiled and its modules imported.
  #backToPrepared;
  #backToLoaded;
  #expectsDepth = false;
  #isOutOfMemory = false;
  #deadline = Infinity;
  #alarm = Infinity;

  /**
   * @param {PyodideAPI} pyodide
   * @param {import("../../worker-files.js").Files} files
   */
  constructor(pyodide, files) {
    this.#pyodide = pyodide;
    limitMemory(pyodide, MEMORY_LIMIT, () => {
      this.#isOutOfMemory = true;
    });
    addCheckerLibrary(pyodide, files);
    // Taken from inside the wheel, the sandbox loads without the solvers, and a solution cannot import them.
    const { path } = pyodide.pyimport("sys");
    path.append(`${writeWheel(pyodide, files)}/gridlens`);
    const sandbox = pyodide.pyimport("sandbox");
    path.pop();
    sandbox.prepare((/** @type {number} */ seconds) => {
      this.#alarm = seconds ? performance.now() + 1000 * seconds : Infinity;
    });
    [this.#load, this.#run] = [sandbox.load.copy(), sandbox.run.copy()];
    pyodide.setInterruptBuffer(this.#signals());
    this.#backToPrepared = this.#backToLoaded = saveMemory(this.#pyodide);
  }

  /**
   * @param {string} source
   * @returns {Outcome | null} why it does not compile
   */
  load(source) {
    this.#backToPrepared();
    const failure = JSON.parse(this.#load(JSON.parse(source).text));
    this.#backToLoaded = saveMemory(this.#pyodide);
    this.#expectsDepth = source.includes("setrecursionlimit");
    return failure && outcome(failure.ending, failure);
  }

  /**
   * @param {import("#bridge").Run} run
   * @param {import("../output.js").OnText} [onText]
   * @returns {{outcome: Outcome, isSpent: boolean}} a spent sandbox can run nothing more
   */
  run({ input, seconds, is_watched }, onText) {
    this.#backToLoaded();
    this.#pyodide.FS.writeFile("/dev/input", input);
    const output = captureOutput(this.#pyodide, new Output(is_watched, onText));
    const references = countReferences(this.#pyodide);
    const start = performance.now();
    [this.#deadline, this.#alarm, this.#isOutOfMemory] = [start + 1000 * seconds, Infinity, false];
    /** @type {Outcome} */
    let ending;
    let isSpent = true;
    try {
      ending = JSON.parse(this.#run());
      isSpent = countReferences(this.#pyodide) !== references;
    } catch (error) {
      const [, report = ""] = output.texts.stdout.split(FATAL_REPORT);
      ending = performance.now() < this.#deadline ? this.#death(error, report, input) : timedOut(seconds);
    }
    const cpu_seconds = (performance.now() - start) / 1000;
    this.#deadline = Infinity;
    const stderr = output.texts.stderr + (ending.stderr ?? "");
    if (output.isFlooded) ending = { ending: "flooded" };
    return {
      outcome: outcome(ending.ending, {
        ...ending,
        stdout: output.texts.stdout.split(FATAL_REPORT)[0],
        stderr,
        cpu_seconds,
      }),
      isSpent,
    };
  }

  /** Python polls this for signals, which is the only way for a clock to reach a running program. */
  #signals() {
    let polls = 0;
    const due = () => {
      if (++polls % POLLS_A_READING) return 0;
      const now = performance.now();
      if (now < this.#alarm) return now < this.#deadline ? 0 : SIGXCPU;
      this.#alarm = Infinity;
      return SIGALRM;
    };
    return /** @type {Int32Array} */ (Object.defineProperty({}, 0, { get: due, set() {} }));
  }

  /**
   * @param {unknown} error
   * @param {string} report Pyodide's
   * @param {Uint8Array} input
   * @returns {Outcome}
   */
  #death(error, report, input) {
    const line = Number(report.match(FATAL_LINE)?.[1]) || null;
    if (this.#isOutOfMemory) return { ending: "out-of-memory", cause: "It ran out of memory.", line };
    if (!/call stack|too much recursion/i.test(causeOf(error)))
      return { ending: "crashed", cause: `It ended its Python (${causeOf(error)}).`, line };
    if (input.length < SHORT_INPUT && !this.#expectsDepth)
      return {
        ending: "crashed",
        cause: "It recursed hundreds of calls deep on a tiny grid, as if without end.",
        line,
      };
    const text =
      "It recursed deeper than the browser's call stack allows. Unless the recursion is endless, this is a limit of the browser and not your mistake. Check it on the command line, where your own Python runs it.";
    return { ending: "unsupported", cause: text, line };
  }
}

/**
 * @param {PyodideAPI} pyodide
 * @param {Output} output
 */
function captureOutput(pyodide, output) {
  /** @param {"stdout" | "stderr"} name */
  const writer = (name) => ({
    /** @param {Uint8Array} bytes */
    write(bytes) {
      output.write(name, bytes);
      if (output.isFlooded) throw new pyodide.FS.ErrnoError(pyodide.ERRNO_CODES.EFBIG);
      return bytes.length;
    },
  });
  pyodide.setStdout(writer("stdout"));
  pyodide.setStderr(writer("stderr"));
  return output;
}
