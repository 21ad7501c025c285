// The search for fixes to students' programs. One runs at a time, since each keeps the whole pool busy.
import { batch, signal } from "@preact/signals-core";
import { Job } from "./checking-job.js";

/**
 * @import { PythonClient } from "../runtime/client.js"
 * @import { Grading, StudentFile } from "./grading.js"
 */

/** @param {StudentFile} file */
export const isWorthSearching = ({ mark, finding }) =>
  Boolean(mark?.report.failure?.may_be_a_slip && (!finding || finding.more_seconds));

/** @param {StudentFile} file */
export const isOneEditAway = ({ finding }) => finding?.fix?.kinds.length === 1;

export class Fixes {
  /** The ids of the files to search. The first is being searched. */
  queue = signal(/** @type {string[]} */ ([]));
  /** What ended the last search early. */
  error = signal(/** @type {unknown} */ (null));
  #grading;
  #python;

  /**
   * @param {Grading} grading
   * @param {Pick<PythonClient, "request">} python
   * @param {import("./checking-job.js").Pool} pool
   */
  constructor(grading, python, pool) {
    this.#grading = grading;
    this.#python = python;
    this.job = new Job(pool);
  }

  /** @param {StudentFile[]} files they go before any that wait, as the coach is looking at them */
  find(files) {
    const [searched, ...waiting] = this.queue.value;
    this.error.value = null;
    this.queue.value = [...new Set([searched ?? [], ...files.map(({ id }) => id), ...waiting].flat())];
    if (!searched) this.#searchNext();
  }

  stop() {
    this.queue.value = [];
    this.job.stop();
  }

  async #searchNext() {
    const programs = new Map(this.#grading.programs.value.filter(isWorthSearching).map((file) => [file.id, file]));
    this.queue.value = this.queue.value.filter((id) => programs.has(id));
    const file = programs.get(this.queue.value[0]);
    if (!file?.source || !file.mark) return;
    const { id, source, mark, finding } = file;
    const { scheme } = this.#grading.kept.value;
    const rules = this.#grading.rulesFor(mark);
    const args = { source, rules, report: mark.report, seconds: finding?.more_seconds ?? null };
    await this.job.run(
      (relay) => this.#python.request("fixing.find_fix", args, relay),
      (found) => {
        this.#grading.keepFinding(id, scheme, found);
        this.queue.value = this.queue.value.slice(1);
        this.#searchNext();
      },
    );
    const interruption = this.job.interruption.value;
    if (!interruption || interruption === "stopped") return;
    batch(() => {
      this.error.value = interruption.error;
      this.queue.value = [];
    });
  }
}
