// The search for a fix to one problem's latest report, and how much of the fix the user has asked to see.
import { effect, signal } from "@preact/signals-core";
import { Job } from "./checking-job.js";

/**
 * @import { Finding } from "#bridge"
 * @import { App, Checking, Solution } from "./checking.js"
 * @import { Pool } from "./checking-job.js"
 */

export class Fixing {
  finding = signal(/** @type {Finding | null} */ (null));
  /** At first only the line is shown. */
  showsChange = signal(false);
  #app;
  #checking;

  /**
   * @param {Pick<App, "python">} app
   * @param {Checking} checking
   * @param {Pool} pool
   */
  constructor(app, checking, pool) {
    this.#app = app;
    this.#checking = checking;
    this.job = new Job(pool);
    // A search, and what it finds, belong to one report.
    effect(() => {
      void checking.result.value;
      this.job.stop();
      this.job.interruption.value = this.finding.value = null;
      this.showsChange.value = false;
    });
  }

  /** After an unfinished search, the next has more time. */
  find() {
    const result = this.#checking.result.peek();
    if (!result) return;
    const args = {
      ...this.#checking.argumentsFor(/** @type {Solution} */ (result.subject)),
      report: result.report,
      seconds: this.finding.peek()?.more_seconds ?? null,
    };
    return this.job.run(
      (relay) => this.#app.python.request("fixing.find_fix", args, relay),
      (finding) => {
        this.finding.value = finding;
      },
    );
  }
}

/** @type {WeakMap<Checking, Fixing>} */
const byChecking = new WeakMap();

/**
 * @param {App} app
 * @param {Checking} checking
 * @param {Pool} pool
 */
export function fixingOf(app, checking, pool) {
  const fixing = byChecking.get(checking) ?? new Fixing(app, checking, pool);
  byChecking.set(checking, fixing);
  return fixing;
}
