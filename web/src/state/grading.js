// One class and its marks. Python finds the students, judges and scores; this keeps the pool busy.
import { batch, computed, signal } from "@preact/signals-core";
import { catalogue } from "#bridge";
import { Job } from "./checking-job.js";
import { addDrop, byHandOf, changeScheme, listedStudents } from "./grading-class.js";
import { Fixes } from "./grading-fixes.js";
import { Mistakes } from "./grading-mistakes.js";

/**
 * @import { ReadonlySignal } from "@preact/signals-core"
 * @import { Finding, KeptFile, Mark, Marked, Merged, PageRules, Source, Student } from "#bridge"
 * @import { PythonClient } from "../runtime/client.js"
 * @import { Edit, KeptClass, Scheme } from "./grading-class.js"
 * @import { Comparison } from "./grading-mistakes.js"
 *
 * @typedef {Marked & {finding?: Finding}} KeptMark with what the search for a fix found
 *
 * @typedef {object} Classes where they are kept. A change shows at once, and its promise tells when it is saved.
 * @property {ReadonlySignal<KeptClass[]>} all
 * @property {(id: string) => Promise<void>} load its sources and marks
 * @property {(id: string, file: string) => Source | null} source
 * @property {(id: string, file: string, scheme: Scheme) => KeptMark | null} marked
 * @property {(id: string, scheme: Scheme) => Comparison | null} comparison
 * @property {(id: string, edit: Edit, sources?: Record<string, Source>) => Promise<void>} edit
 * @property {(id: string, file: string, scheme: Scheme, marked: KeptMark) => Promise<void>} keepMark
 * @property {(id: string, scheme: Scheme, comparison: Comparison) => Promise<void>} keepComparison
 *
 * @typedef {KeptFile & {source: Source | null, mark: Mark | null, finding?: Finding, isUnfinished: boolean}} StudentFile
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
    /** @type {Fixes} */
    this.fixes = new Fixes(this, python, pool);
    /** @type {Mistakes} */
    this.mistakes = new Mistakes(this, classes, python, pool);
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
    const isUnfinished = marked ? marked.was_starved : Boolean(source);
    return { ...file, source, mark: marked?.mark ?? null, finding: marked?.finding, isUnfinished };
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
    this.mistakes.forget();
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
    this.fixes.stop();
    this.mistakes.stop();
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

  /** @type {(mark: Mark) => PageRules} those that it was given by */
  rulesFor(mark) {
    const { problem, isDecimal } = this.kept.value.scheme;
    const limits = { max_size: null, time_limit: null, width: this.#pool.width };
    return { problem: problem === "auto" ? mark.report.problem : problem, decimal: isDecimal, ...limits };
  }

  /** @type {(file: string, scheme: Scheme, finding: Finding) => void} It lasts as long as the file's mark. */
  keepFinding(file, scheme, finding) {
    const marked = this.#classes.marked(this.id, file, scheme);
    if (marked) this.#classes.keepMark(this.id, file, scheme, { ...marked, finding });
  }

  /**
   * The arguments of "grading.standing". A report may hold a large input, and stays behind.
   * So does the comment, so that typing it asks nothing.
   * @param {StudentWork} row
   */
  scoring({ student, files }) {
    const summaries = files.map(({ path, reason, is_extra, is_late, mark }) => ({
      ...{ path, reason, is_extra, is_late },
      mark: mark && { problem: mark.problem, groups: mark.groups, reason: mark.reason, cause: mark.report.hint?.id },
    }));
    const { weights } = this.kept.value.scheme;
    const by_hand = { scores: byHandOf(student).scores };
    return { student: { ...student, by_hand }, files: summaries, problems: this.problems.value, weights };
  }

  /** Each student's standing and files, and the file that counts for each problem. */
  standings() {
    const asked = this.rows.value.map(async (row) => {
      const standing = await this.#python.request("grading.standing", { ...this.scoring(row), student: row.student });
      const cells = Object.entries(standing.cells);
      /** @type {Record<string, StudentFile>} */
      const counting = Object.fromEntries(
        cells.flatMap(([problem, { attempt }]) => (attempt === null ? [] : [[problem, row.files[attempt]]])),
      );
      return { standing, files: row.files, counting };
    });
    return Promise.all(asked);
  }

  async marksCsv() {
    const problems = this.problems.value;
    const standings = (await this.standings()).map(({ standing }) => standing);
    return this.#python.request("grading.marks_csv", { standings, problems });
  }

  async feedbackZip({ hasFixes } = { hasFixes: false }) {
    const [problems, { weights }] = [this.problems.value, this.kept.value.scheme];
    const pages = [];
    for (const { standing, files, counting } of await this.standings()) {
      const [sources, marks] = [files.map(({ source }) => source), files.map(({ mark }) => mark)];
      const fixes = Object.fromEntries(
        Object.entries(counting).flatMap(([problem, { finding }]) =>
          hasFixes && finding?.fix ? [[problem, finding.fix.difference]] : [],
        ),
      );
      pages.push(
        await this.#python.request("grading.feedback", { standing, sources, marks, problems, weights, fixes }),
      );
    }
    return this.#python.request("grading.feedback_zip", { files: pages });
  }
}
