// What Check knows about one problem's solution: the latest report, and the latest run.
import { signal } from "@preact/signals-core";
import { Job } from "./checking-job.js";
import { LANGUAGES } from "./checking-languages.js";
import { selectionOf } from "./own-names.js";

/**
 * @import { CheckEvent, Failure, Grid, GridPicture, GroupTally, OwnExample, PageRules, Ran, Report, Source } from "#bridge"
 * @import { Pool, Relay } from "./checking-job.js"
 * @typedef {Pick<import("./app.js").App, "python" | "store" | "settings">} App
 *
 * @typedef {object} Subject what a verdict is about. Pasted output has a grid in place of a source.
 * @property {string} problem
 * @property {boolean} isDecimal
 * @property {string} [source]
 * @property {import("./checking-languages.js").LanguageId} [language]
 * @property {Grid | null} [grid]
 *
 * @typedef {Subject & Required<Pick<Subject, "source" | "language">>} Solution
 * @typedef {{subject: Subject, report: Report, searched: number}} Result `searched` counts the fresh grids passed since
 * @typedef {"sample" | "solve" | "failing" | number} InputChoice a number is one of the user's own inputs
 */

export const SEARCH_SECONDS = 30;

export class Checking {
  result = signal(/** @type {Result | null} */ (null));
  /** The tests so far, while a check runs. */
  groups = signal(/** @type {GroupTally[]} */ ([]));
  /** The latest failure. It outlives its report, so that it can be run and is tried first. */
  counterexample = signal(/** @type {(Failure & {verdict: Report["verdict"]}) | null} */ (null));
  /** What the input box shows. Null is the user's latest own input, or else the sample. */
  inputChoice = signal(/** @type {InputChoice | null} */ (null));
  ran = signal(/** @type {(Ran & {subject: Solution, input: string}) | null} */ (null));
  /** An own problem's first test, once it has been asked for. */
  example = signal(/** @type {OwnExample | null} */ (null));
  /** What the latest run has printed so far, which is all that a stopped one leaves. */
  printed = { stdout: "", stderr: "" };
  #app;
  #pool;

  /**
   * @param {App} app
   * @param {Pool} pool
   */
  constructor(app, pool) {
    this.#app = app;
    this.#pool = pool;
    this.judging = new Job(pool);
    this.running = new Job(pool);
    this.makingExample = new Job(pool);
  }

  /** @param {Solution} solution */
  check(solution) {
    const failed = this.counterexample.peek();
    const last = failed && { input: failed.input, verdict: failed.verdict, got: failed.got };
    const args = { ...this.argumentsFor(solution), last };
    this.result.value = null;
    this.groups.value = [];
    return this.judging.run(
      (relay) => this.#app.python.request("checking.check", args, this.#following(solution, relay)),
      (report) => this.#conclude(solution, report),
    );
  }

  /**
   * Goes on with fresh grids. The present result stands unless one of them fails.
   * @param {Solution} solution
   * @param {Result} standing
   */
  search(solution, standing) {
    const args = { ...this.argumentsFor(solution), seconds: SEARCH_SECONDS };
    /** @param {number} passed */
    const count = (passed) => {
      this.result.value = { ...standing, searched: standing.searched + passed };
    };
    return this.judging.run(
      (relay) => this.#app.python.request("checking.search", args, this.#following(solution, relay, count)),
      (report) => (report.verdict === "accepted" ? count(report.tests) : this.#conclude(solution, report)),
    );
  }

  /**
   * @param {Subject & {grid: Grid}} subject
   * @param {string} stdout what a program printed elsewhere
   */
  checkOutput(subject, stdout) {
    const args = { problem: subject.problem, grid: subject.grid, decimal: subject.isDecimal, stdout };
    return this.judging.run(
      ({ signal }) => this.#app.python.request("checking.check_output", args, { signal }),
      (report) => {
        this.result.value = { subject, report, searched: 0 };
      },
    );
  }

  /**
   * Runs the solution once, on any text. The report is left alone.
   * @param {Solution} subject
   * @param {string} input
   */
  run(subject, input) {
    // A judge's input ends its last line, and some programs count on that.
    const text = new TextEncoder().encode(input.replace(/[^\n]$/, "$&\n"));
    this.printed = { stdout: "", stderr: "" };
    return this.running.run(
      (relay) => this.#app.python.request("checking.run", { ...this.argumentsFor(subject), text }, relay),
      (ran) => {
        this.ran.value = { ...ran, subject, input };
      },
      (stream, more) => {
        this.printed[stream] += more;
      },
    );
  }

  /**
   * @param {string} problem an own one
   * @param {Job} [job] the one that shows the wait
   */
  makeExample(problem, job = this.makingExample) {
    return job.run(
      (relay) => this.#app.python.request("own.example", { problem }, relay),
      (example) => {
        this.example.value = example;
      },
    );
  }

  stop() {
    if (this.running.isRunning.peek()) this.ran.value = null;
    this.judging.stop();
    this.running.stop();
  }

  /**
   * @param {Solution} solution
   * @returns {{source: Source, rules: PageRules}}
   */
  argumentsFor({ problem, source: text, language, isDecimal: decimal }) {
    const { maxSize, timeLimitSeconds } = this.#app.settings;
    const limits = { max_size: maxSize.peek() || null, time_limit: timeLimitSeconds.peek() || null };
    return {
      source: { name: LANGUAGES[language].file, language, text },
      rules: { problem, decimal, ...limits, width: this.#pool.width },
    };
  }

  /**
   * @param {Solution} solution
   * @param {Relay} relay
   * @param {(passed: number) => void} [onSearching]
   */
  #following(solution, { signal, onEvent }, onSearching) {
    return {
      signal,
      /** @param {CheckEvent} event */
      onEvent: ({ orders, groups, preview }) => {
        const outcome = onEvent(orders);
        this.groups.value = groups;
        if (orders.progress.stage === "searching") onSearching?.(orders.progress.passed);
        if (preview) this.#conclude(solution, preview);
        return outcome;
      },
    };
  }

  /**
   * @param {Solution} subject
   * @param {Report} report
   */
  #conclude(subject, report) {
    const { verdict, failure } = report;
    const wasPreviewed = this.result.peek()?.report.verdict === verdict;
    this.result.value = { subject, report, searched: 0 };
    if (failure && !wasPreviewed) {
      this.counterexample.value = { ...failure, verdict };
      this.inputChoice.value = "failing";
    }
    const grid = pictureOf(failure)?.grid;
    const failingSize = grid ? { rows: grid.rows, columns: grid.columns } : null;
    const [problem, { source, language }] = [selectionOf(subject.problem), subject];
    this.#app.store.recordCheck({ problem, source, language, verdict, name: report.name, failingSize });
  }
}

/**
 * Null where the problem draws none.
 * @param {Failure | null} failure
 */
export function pictureOf(failure) {
  return /** @type {GridPicture | null} */ (failure?.picture ?? null);
}

/** @type {Map<string, Checking>} */
const byProblem = new Map();

/**
 * @param {App} app
 * @param {string} problem
 * @param {Pool} pool
 */
export function checkingOf(app, problem, pool) {
  const checking = byProblem.get(problem) ?? new Checking(app, pool);
  byProblem.set(problem, checking);
  return checking;
}

/**
 * What has changed since a verdict, in a word, or null if it still holds.
 * @param {Subject} then
 * @param {Subject} now
 */
export function changeBetween(then, now) {
  if (then.source !== undefined && then.source !== now.source) return "code";
  if (then.language && then.language !== now.language) return "language";
  if (then.isDecimal !== now.isDecimal) return "Decimal setting";
  if (then.grid && then.grid !== now.grid) return "current grid";
  return null;
}
