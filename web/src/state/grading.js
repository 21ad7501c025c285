// One class and its marks. Python finds the students, judges and scores; this keeps the pool busy.
import { batch, computed, signal } from "@preact/signals-core";
import { catalogue } from "#bridge";
import { Job } from "./checking-job.js";
import { addDrop, changeScheme, listedStudents } from "./grading-class.js";

/**
 * @import { ReadonlySignal } from "@preact/signals-core"
 * @import { KeptFile, Mark, Marked, Merged, Source, Student } from "#bridge"
 * @import { PythonClient } from "../runtime/client.js"
 * @import { Edit, KeptClass, Scheme } from "./grading-class.js"
 *
 * @typedef {object} Classes where they are kept. A change shows at once, and its promise tells when it is saved.
 * @property {ReadonlySignal<KeptClass[]>} all
 * @property {(id: string) => Promise<void>} load its sources and marks
 * @property {(id: string, file: string) => Source | null} source
 * @property {(id: string, file: string, scheme: Scheme) => Marked | null} marked
 * @property {(id: string, edit: Edit, sources?: Record<string, Source>) => Promise<void>} edit
 * @property {(id: string, file: string, scheme: Scheme, marked: Marked) => Promise<void>} keepMark
 *
 * @typedef {KeptFile & {source: Source | null, mark: Mark | null, isUnfinished: boolean}} StudentFile
 * @typedef {{student: Student, files: StudentFile[]}} StudentWork
 */

const NAMES = new Intl.Collator(undefined, { numeric: true });

export class Grading {
  /** What kept a file from being marked. */
  error = signal(/** @type {unknown} */ (null));
  /** The files that are being marked, by their ids. */
  active = signal(/** @type {Map<string, Job>} */ (new Map()));
  isLoaded = signal(false);

  /** As it last was, once it has been deleted. */
  kept = computed(() => {
    this.#last = this.#classes.all.value.find(({ id }) => id === this.id) ?? { ...this.#last, files: [] };
    return this.#last;
  });
  problems = computed(() => {
    const { problem } = this.kept.value.scheme;
    return problem === "auto" ? Object.keys(catalogue.problems) : [problem];
  });
  /** With those that were removed. */
  files = computed(() => this.kept.value.files.map((file) => this.#withContents(file)));
  /** @type {ReadonlySignal<StudentWork[]>} */
  rows = computed(() =>
    listedStudents(this.kept.value)
      .sort((one, other) => NAMES.compare(one.name, other.name))
      .map((student) => ({
        student,
        files: this.files.value.filter((file) => file.student === student.id && !file.is_removed),
      })),
  );
  programs = computed(() => this.rows.value.flatMap(({ files }) => files.filter(({ source }) => source)));
  unfinished = computed(() => this.programs.value.filter((file) => file.isUnfinished));

  /** @type {Set<string>} the ids of the files that wait for their turn */
  #waiting = new Set();
  #last;
  #classes;
  #python;
  #pool;

  /**
   * @param {KeptClass} kept
   * @param {Classes} classes
   * @param {Pick<PythonClient, "request">} python
   * @param {import("./checking-job.js").Pool} pool
   */
  constructor(kept, classes, python, pool) {
    this.id = kept.id;
    this.#last = kept;
    this.#classes = classes;
    this.#python = python;
    this.#pool = pool;
    this.loaded = classes.load(kept.id).then(() => {
      this.isLoaded.value = true;
    });
  }

  /**
   * @param {KeptFile} file
   * @returns {StudentFile}
   */
  #withContents(file) {
    const source = this.#classes.source(this.id, file.id);
    const marked = this.#classes.marked(this.id, file.id, this.kept.value.scheme);
    return { ...file, source, mark: marked?.mark ?? null, isUnfinished: marked ? marked.was_starved : Boolean(source) };
  }

  /** @param {Edit} edit */
  edit(edit) {
    return this.#classes.edit(this.id, edit);
  }

  /** @param {Merged} merged */
  add(merged) {
    this.#classes.edit(this.id, addDrop(merged), merged.sources);
    this.resume();
  }

  /** @param {Partial<Scheme>} change of the problem or the form. The marks so far are kept for a change back. */
  markOn(change) {
    this.stop();
    this.edit(changeScheme(change));
    this.resume();
  }

  /** Marks every program that has no mark yet, or that a busy machine left. */
  resume() {
    this.markFiles(this.unfinished.value);
  }

  /** @param {StudentFile[]} files */
  markFiles(files) {
    this.error.value = null;
    for (const { id } of files) if (!this.active.value.has(id)) this.#waiting.add(id);
    this.#startMore();
  }

  stop() {
    this.#waiting.clear();
    for (const job of this.active.value.values()) job.stop();
    this.active.value = new Map();
  }

  #startMore() {
    const waiting = this.programs.value.filter(({ id }) => this.#waiting.has(id));
    const programs = waiting.length + this.active.value.size;
    // One more than the pool runs, so that it has work while Python thinks about another.
    for (const file of waiting.slice(0, this.#pool.width + 1 - this.active.value.size)) this.#mark(file, programs);
  }

  /**
   * @param {StudentFile} file
   * @param {number} programs how many share the pool
   */
  async #mark({ id, path, source }, programs) {
    const [job, { scheme }] = [new Job(this.#pool), this.kept.value];
    const args = {
      source: /** @type {Source} */ (source),
      path,
      problems: this.problems.value,
      decimal: scheme.isDecimal,
      runners: this.#pool.width,
      programs,
    };
    this.#waiting.delete(id);
    this.active.value = new Map(this.active.value).set(id, job);
    await job.run(
      (relay) => this.#python.request("grading.mark", args, relay),
      (marked) => this.#classes.keepMark(this.id, id, scheme, marked),
    );
    const interruption = job.interruption.value;
    if (interruption === "stopped") return;
    batch(() => {
      if (interruption) this.error.value = interruption.error;
      this.active.value = new Map([...this.active.value].filter(([, each]) => each !== job));
      this.#startMore();
    });
  }

  /**
   * The arguments of "grading.standing". A report may hold a large input, and stays behind.
   * @param {StudentWork} row
   */
  scoring({ student, files }) {
    const summaries = files.map(({ path, reason, is_extra, mark }) => ({
      ...{ path, reason, is_extra },
      mark: mark && { problem: mark.problem, groups: mark.groups, reason: mark.reason },
    }));
    const { weights } = this.kept.value.scheme;
    return { student: student.name, files: summaries, problems: this.problems.value, weights };
  }

  async marksCsv() {
    const asked = this.rows.value.map((row) => this.#python.request("grading.standing", this.scoring(row)));
    const problems = this.problems.value;
    return this.#python.request("grading.marks_csv", { standings: await Promise.all(asked), problems });
  }

  async feedbackZip() {
    const pages = [];
    for (const { files, scoring } of this.rows.value.map((row) => ({ ...row, scoring: this.scoring(row) }))) {
      const standing = await this.#python.request("grading.standing", scoring);
      const [sources, marks] = [files.map(({ source }) => source), files.map(({ mark }) => mark)];
      pages.push(
        await this.#python.request("grading.feedback", {
          standing,
          sources,
          marks,
          problems: scoring.problems,
          weights: scoring.weights,
        }),
      );
    }
    return this.#python.request("grading.feedback_zip", { files: pages });
  }
}
