// One check at a time, from a source to a result. The engine runs in the page's Python, and the solution in its runner.
import { batch, computed, signal } from "@preact/signals-core";
import { Task } from "../../state/task.js";

/**
 * @import { CheckReport, Grid, Outcome, Trial } from "#bridge"
 *
 * @typedef {object} Subject what a verdict is about. Pasted output has no source, and a whole check no grid.
 * @property {string} problem
 * @property {boolean} isDecimal
 * @property {string} [source]
 * @property {import("./languages.js").Language} [language]
 * @property {Grid | null} [grid]
 *
 * @typedef {Subject & Required<Pick<Subject, "source" | "language">>} Solution
 * @typedef {{seconds: number, maxSize: number | null}} Limits
 * @typedef {{line: number | null, text: string, isLimit: boolean}} Fault
 *
 * @typedef {object} Result
 * @property {Subject} subject
 * @property {CheckReport} report
 * @property {boolean} isLimit the browser is the cause, and not the solution
 * @property {number} searched fresh grids that have passed since the fixed tests
 * @property {Fault | "awaited" | null} fault from a sanitized run of the failing grid
 *
 * @typedef {{signal: AbortSignal, onEvent: (trial: Trial) => Promise<Outcome>}} Relay
 */

export const SEARCH_SECONDS = 30;

/** @type {Record<Trial["stage"], (trial: Trial) => string>} */
const DOING = {
  testing: ({ done, planned }) => `Test ${done + 1} of ${planned}`,
  searching: () => "Searching fresh grids",
  shrinking: () => "Found a failure. Shrinking it",
  experimenting: () => "Looking for the cause",
};

export class Checker {
  /** Null unless a verdict is awaited. */
  progress = signal(/** @type {{text: string, portion: number | null} | null} */ (null));
  isRunning = computed(() => this.progress.value !== null);
  result = signal(/** @type {Result | null} */ (null));
  /** Why the last attempt gave no verdict. */
  interruption = signal(/** @type {"stopped" | {error: unknown} | null} */ (null));
  #task = new Task();
  #python;

  /** @param {Pick<import("../../runtime/client.js").PythonClient, "request">} python */
  constructor(python) {
    this.#python = python;
  }

  /**
   * Runs every test, or else the solution's grid alone.
   * @param {Solution} solution
   * @param {Limits} limits
   */
  check(solution, { seconds, maxSize }) {
    const { problem, isDecimal: decimal, grid } = solution;
    return this.#run(solution, seconds, null, (relay) =>
      grid
        ? this.#python.request("checking.check_grid", { problem, grid, decimal }, relay)
        : this.#python.request("checking.check", { problem, decimal, max_size: maxSize }, relay),
    );
  }

  /**
   * Goes on with fresh grids. The present result stands unless one of them fails.
   * @param {Solution} solution
   * @param {Limits} limits
   * @param {number} seed
   */
  search(solution, { seconds, maxSize }, seed) {
    const { problem, isDecimal: decimal } = solution;
    const args = { problem, decimal, max_size: maxSize, seconds: SEARCH_SECONDS, seed };
    const standing = this.result.peek();
    return this.#run(solution, seconds, standing, (relay) => this.#python.request("checking.search", args, relay));
  }

  /**
   * @param {Subject & {grid: Grid}} subject
   * @param {string} stdout what a program printed elsewhere
   */
  judge(subject, stdout) {
    const { problem, grid, isDecimal: decimal } = subject;
    return this.#attempt(null, async (signal) => {
      /** @type {Outcome} */
      const outcome = { ending: "finished", stdout };
      const report = await this.#python.request("checking.judge", { problem, grid, decimal, outcome }, { signal });
      this.#show(signal, { subject, report, isLimit: false, searched: 0, fault: null });
    });
  }

  stop() {
    if (this.progress.peek()) this.#end("stopped");
  }

  /** Ends whatever runs, and forgets what was found. */
  clear() {
    this.#end(null);
    this.result.value = null;
  }

  /**
   * @param {Solution} subject
   * @param {number} seconds
   * @param {Result | null} standing
   * @param {(relay: Relay) => Promise<CheckReport>} ask
   */
  #run(subject, seconds, standing, ask) {
    return this.#attempt(standing, async (signal) => {
      /** @type {(text: string, portion: number | null) => void} */
      const onProgress = (text, portion) => {
        if (!signal.aborted) this.progress.value = { text, portion };
      };
      const program = await subject.language.runner?.load(subject.source, { signal, onProgress });
      if (!program) throw new Error(`the page cannot run ${subject.language.name}`);
      const blank = { subject, searched: 0, fault: null };
      if ("ending" in program) {
        const args = { problem: subject.problem, outcome: program };
        const report = await this.#python.request("checking.compile_failure", args, { signal });
        return this.#show(signal, { ...blank, report, isLimit: program.ending === "unsupported" });
      }

      const report = await ask({
        signal,
        onEvent: (trial) => {
          onProgress(`${DOING[trial.stage](trial)}: ${trial.size.join(" × ")}`, trial.portion);
          if (standing && trial.stage === "searching")
            this.result.value = { ...standing, searched: standing.searched + trial.done };
          return program.run(trial.text, seconds);
        },
      });
      const { failure } = report;
      if (standing && !failure) return this.#show(signal, { ...standing, searched: standing.searched + report.tests });
      const result = { ...blank, report, isLimit: failure?.ending === "unsupported" };
      if (!failure || result.isLimit || !program.runSanitized) return this.#show(signal, result);

      this.#show(signal, { ...result, fault: "awaited" });
      // The verdict stands even if this goes wrong.
      const fault = await this.#findFault(program.runSanitized(failure.input, seconds), signal).catch(() => null);
      this.#show(signal, { ...result, fault, isLimit: Boolean(fault?.isLimit) });
    });
  }

  /**
   * @param {Promise<Outcome>} run
   * @param {AbortSignal} signal
   * @returns {Promise<Fault | null>}
   */
  async #findFault(run, signal) {
    const { ending, cause = "", line = null, stderr = "" } = await run;
    if (ending === "unsupported") return line ? { line, text: cause, isLimit: true } : null;
    const fault = await this.#python.request("checking.fault", { report: stderr }, { signal });
    return fault && { line: fault.line, text: fault.sentence, isLimit: false };
  }

  /**
   * @param {Result | null} standing what is shown meanwhile
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  #attempt(standing, work) {
    batch(() => {
      this.progress.value = { text: "Starting…", portion: null };
      this.result.value = standing;
      this.interruption.value = null;
    });
    return this.#task.run(work, { onDone: () => this.#end(null), onError: (error) => this.#end({ error }) });
  }

  /**
   * @param {AbortSignal} signal
   * @param {Result} result
   */
  #show(signal, result) {
    signal.throwIfAborted();
    batch(() => {
      this.result.value = result;
      this.progress.value = null;
    });
  }

  /** @param {Checker["interruption"]["value"]} interruption */
  #end(interruption) {
    this.#task.cancel();
    batch(() => {
      this.progress.value = null;
      this.interruption.value = interruption;
    });
  }
}

/**
 * What has changed since a verdict, in a word, or null if it still holds.
 * @param {Subject} then
 * @param {Subject} now
 */
export function changeBetween(then, now) {
  if (then.problem !== now.problem) return "problem";
  if (then.source !== undefined && then.source !== now.source) return "code";
  if (then.language && then.language !== now.language) return "language";
  if (then.isDecimal !== now.isDecimal) return "Decimal setting";
  if (then.grid && then.grid !== now.grid) return "current grid";
  return null;
}
