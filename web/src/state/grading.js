// One class and its marks. Python finds the students, judges and scores; this keeps the pool busy.
import { batch, computed, effect, signal } from "@preact/signals-core";
import { catalogue } from "#bridge";
import { Job } from "./checking-job.js";
import { addDrop, byHandOf, changeScheme, listedStudents } from "./grading-class.js";
import { Fixes } from "./grading-fixes.js";
import { Mistakes } from "./grading-mistakes.js";

/**
 * @import { ReadonlySignal } from "@preact/signals-core"
 * @import { Finding, KeptFile, Mark, Marked, MarkedFile, Merged, PageRules, Source, Student } from "#bridge"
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

const URGENCY = ["explain-first", "mark", "explain"];

/** @param {{mark: Mark | null}} file */
export const isExplained = ({ mark }) => mark?.is_explained !== false;

export class Grading {
  /** What kept a file from being marked. */
  error = signal(/** @type {unknown} */ (null));
  /** The files that are being marked or explained, by their ids. */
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
  /** Those that have their mark, but not yet the cause of their failure. */
  unexplained = computed(() => this.programs.value.filter((file) => !file.isUnfinished && !isExplained(file)));

  /** @type {Map<string, "mark" | "explain" | "explain-first">} what each file waits for, by its id */
  #waiting = new Map();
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

  /** Marks every program that has no mark yet, or that a busy machine left. Then it looks for the causes. */
  resume() {
    for (const { id } of this.unexplained.value) this.#queue(id, "explain");
    this.markFiles(this.unfinished.value);
  }

  /** @param {StudentFile[]} files */
  markFiles(files) {
    this.error.value = null;
    for (const { id } of files) this.#queue(id, "mark");
    this.#startMore();
  }

  /** @param {string} id of a file that the coach is looking at */
  explainFirst(id) {
    this.#queue(id, "explain-first");
    this.#startMore();
  }

  /** Once every mark is in, this waits for the causes, or for Stop. */
  async #explainAll() {
    if (this.unfinished.value.length > 0) return;
    this.resume();
    /** @type {(() => void) | undefined} */
    let unwatch;
    await new Promise((resolve) => {
      unwatch = effect(() => void (this.active.value.size === 0 && resolve(null)));
    });
    unwatch?.();
  }

  stop() {
    this.fixes.stop();
    this.mistakes.stop();
    this.#waiting.clear();
    for (const job of this.active.value.values()) job.stop();
    this.active.value = new Map();
  }

  /** @type {(id: string, work: "mark" | "explain" | "explain-first") => void} */
  #queue(id, work) {
    if (!this.active.value.has(id)) this.#waiting.set(id, work);
  }

  #startMore() {
    const programs = this.programs.value;
    const waiting = URGENCY.flatMap((work) => programs.filter(({ id }) => this.#waiting.get(id) === work));
    const count = waiting.length + this.active.value.size;
    for (const file of waiting) {
      const active = this.active.value;
      // One more than the pool runs, so that it has work while Python is busy with another.
      if (active.size > this.#pool.width) return;
      const alike = programs.filter((each) => each !== file && each.source?.text === file.source?.text);
      // A copy waits for the other's result, which Python may let it share.
      if (!alike.some(({ id }) => active.has(id))) this.#work(file, alike, count);
    }
  }

  /**
   * @param {StudentFile} file
   * @param {StudentFile[]} alike others with the same text
   * @param {number} programs how many share the pool
   */
  async #work({ id, path, source: text, mark }, alike, programs) {
    const [job, { scheme }, source] = [new Job(this.#pool), this.kept.value, /** @type {Source} */ (text)];
    const terms = { problems: this.problems.value, decimal: scheme.isDecimal, runners: this.#pool.width, programs };
    const marked = alike.filter((each) => each.mark);
    const known = marked.find(isExplained) ?? marked[0];
    const other = known
      ? /** @type {MarkedFile} */ ({ source: known.source, path: known.path, mark: known.mark })
      : null;
    const explains = mark && this.#waiting.get(id) !== "mark";
    this.#waiting.delete(id);
    this.active.value = new Map(this.active.value).set(id, job);
    await job.run(
      async (relay) =>
        explains
          ? {
              mark: await this.#python.request("grading.explain", { source, mark, terms, other }, relay),
              was_starved: false,
            }
          : this.#python.request("grading.mark", { source, path, terms, other }, relay),
      (result) => {
        this.#classes.keepMark(this.id, id, scheme, result);
        if (!isExplained(result) && !result.was_starved) this.#waiting.set(id, "explain");
      },
    );
    const interruption = job.interruption.value;
    if (interruption === "stopped") return;
    batch(() => {
      if (interruption) this.error.value = interruption.error;
      this.active.value = new Map([...this.active.value].filter(([, each]) => each !== job));
      this.#startMore();
    });
  }

  /** @type {(mark: Mark) => PageRules} the rules that the mark was given under */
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
   * The arguments of "grading.standing". Reports are left out, as they may hold large inputs.
   * So is the comment, so that typing it sends no request.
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
    await this.#explainAll();
    const problems = this.problems.value;
    const standings = (await this.standings()).map(({ standing }) => standing);
    return this.#python.request("grading.marks_csv", { standings, problems });
  }

  async feedbackZip({ hasFixes } = { hasFixes: false }) {
    await this.#explainAll();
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
