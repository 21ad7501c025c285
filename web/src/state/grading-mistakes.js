// What a class got wrong. Python groups the programs that count: at once by their reports, and then better by running them.
import { batch, computed, signal } from "@preact/signals-core";
import { Job } from "./checking-job.js";
import { Task } from "./task.js";

/**
 * @import { Failed, Mark, Mistake, PageRules } from "#bridge"
 * @import { PythonClient } from "../runtime/client.js"
 * @import { Classes, Grading, StudentFile } from "./grading.js"
 *
 * @typedef {Omit<Mistake, "members"> & {files: string[]}} Group `files` are ids
 * @typedef {{files: string[], groups: Group[]}} Comparison of the files with these ids
 */

export class Mistakes {
  #comparison = signal(/** @type {Comparison | null} */ (null));
  /** Commonest first. Null until they are known. */
  groups = computed(() => this.#comparison.value?.groups ?? null);
  /** Each student's failing programs that count, in the table's order. */
  failing = computed(() => {
    const ids = new Set(this.#comparison.value?.files);
    const work = this.#grading.rows.value.flatMap(({ student, files }) => files.map((file) => ({ student, file })));
    return work.filter(({ file }) => ids.has(file.id));
  });
  error = signal(/** @type {unknown} */ (null));

  #task = new Task();
  #grading;
  #classes;
  #python;

  /**
   * @param {Grading} grading
   * @param {Classes} classes
   * @param {Pick<PythonClient, "request">} python
   * @param {import("./checking-job.js").Pool} pool
   */
  constructor(grading, classes, python, pool) {
    this.#grading = grading;
    this.#classes = classes;
    this.#python = python;
    this.job = new Job(pool);
  }

  /** @param {string} file */
  groupOf(file) {
    return this.groups.value?.find(({ files }) => files.includes(file)) ?? null;
  }

  /** Call it when the marks or their owners have changed. */
  refresh() {
    this.error.value = null;
    return this.#task.run((signal) => this.#regroup(signal), {
      onError: (error) => {
        this.error.value = error;
      },
    });
  }

  /** Call it when the class moves to another problem. */
  forget() {
    this.stop();
    this.#comparison.value = null;
  }

  stop() {
    this.#task.cancel();
    this.job.stop();
  }

  /** @param {AbortSignal} signal */
  async #regroup(signal) {
    const { id, kept, unfinished, unexplained } = this.#grading;
    const { scheme } = kept.value;
    const counting = (await this.#grading.standings()).flatMap((each) => Object.values(each.counting));
    signal.throwIfAborted();
    const failing = counting.filter(({ mark }) => mark?.problem && mark.report.verdict !== "accepted");
    const files = failing.map((file) => file.id).sort();
    /** @type {(other: Comparison | null) => boolean} */
    const isOfThese = (other) => other?.files.join() === files.join();
    if (this.job.isRunning.value && isOfThese(this.#comparison.value)) return;
    this.job.stop();

    const earlier = this.#classes.comparison(id, scheme);
    if (isOfThese(earlier)) {
      this.#comparison.value = earlier;
      return;
    }
    const groups = await this.#grouped(failing, (failed, rules) =>
      this.#python.request("grading.group_mistakes", { reports: failed.map(({ report }) => report), rules }),
    );
    signal.throwIfAborted();
    this.#comparison.value = { files, groups };
    // A coach who has stopped the marking wants nothing to run.
    if (unfinished.value.length + unexplained.value.length > 0 || groups.length === 0) return;
    await this.job.run(
      (relay) =>
        this.#grouped(failing, (failed, rules) =>
          this.#python.request("grading.find_mistakes", { failed, rules }, relay),
        ),
      (better) =>
        batch(() => {
          this.#comparison.value = { files, groups: better };
          this.#classes.keepComparison(id, scheme, this.#comparison.value);
        }),
    );
    const interruption = this.job.interruption.value;
    if (interruption && interruption !== "stopped") this.error.value = interruption.error;
  }

  /**
   * @param {StudentFile[]} failing
   * @param {(failed: Failed[], rules: PageRules) => Promise<Mistake[]>} group those of one problem
   * @returns {Promise<Group[]>}
   */
  async #grouped(failing, group) {
    const groups = [];
    for (const problem of new Set(failing.map(({ mark }) => mark?.problem))) {
      const files = failing.filter(({ mark }) => mark?.problem === problem);
      const failed = files.map(({ source, mark }) => /** @type {Failed} */ ({ source, report: mark?.report }));
      const rules = this.#grading.rulesFor(/** @type {Mark} */ (files[0].mark));
      for (const { members, ...mistake } of await group(failed, rules))
        groups.push({ ...mistake, files: members.map((at) => files[at].id) });
    }
    return groups.sort((one, other) => other.files.length - one.files.length);
  }
}
