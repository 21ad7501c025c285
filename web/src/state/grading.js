// A class and its marks. Python finds the students, judges and scores; this keeps the pool busy.
import { batch, computed, signal } from "@preact/signals-core";
import { catalogue } from "#bridge";
import { Job } from "./checking-job.js";

/**
 * @import { HandIn, Mark, Requests, Source } from "#bridge"
 * @import { PythonClient } from "../runtime/client.js"
 *
 * @typedef {Requests["grading.default_weights"]["reply"]} Weights
 * @typedef {{path: string, source: Source | null, reason: string, isExtra: boolean, mark: Mark | null}} StudentFile
 * @typedef {{name: string, files: StudentFile[]}} Student
 * @typedef {{problem: string, isDecimal: boolean, weights: Weights | null}} Scheme `problem` may be "auto"
 * @typedef {{path: string, file: Blob}} Dropped
 */

/** @param {StudentFile} file */
export const isUnmarked = (file) => Boolean(file.source && !file.mark);

/** @type {(one: StudentFile, other: StudentFile) => boolean} */
const isSame = (one, other) =>
  one.path === other.path && JSON.stringify(one.source) === JSON.stringify(other.source) && one.reason === other.reason;

const NAMES = new Intl.Collator(undefined, { numeric: true });

export class Grading {
  students = signal(/** @type {Student[]} */ ([]));
  scheme = signal(/** @type {Scheme} */ ({ problem: "auto", isDecimal: false, weights: null }));
  /** What kept a file from being marked. */
  error = signal(/** @type {unknown} */ (null));
  /** The files that are being marked. */
  active = signal(/** @type {Map<StudentFile, Job>} */ (new Map()));
  problems = computed(() => {
    const { problem } = this.scheme.value;
    return problem === "auto" ? Object.keys(catalogue.problems) : [problem];
  });
  programs = computed(() => this.students.value.flatMap(({ files }) => files.filter(({ source }) => source)));

  /** @type {StudentFile[]} */
  #queue = [];
  #python;
  #pool;

  /**
   * @param {Pick<PythonClient, "request">} python
   * @param {import("./checking-job.js").Pool} pool
   */
  constructor(python, pool) {
    this.#python = python;
    this.#pool = pool;
  }

  /**
   * Adds to the class, so that a late hand-in replaces nothing.
   * @param {Dropped[]} dropped
   * @returns {Promise<number>} how many files were new
   */
  async add(dropped) {
    const listing = { paths: dropped.map(({ path }) => path), sizes: dropped.map(({ file }) => file.size) };
    const wanted = new Set(await this.#python.request("grading.wanted", listing));
    const contents = await Promise.all(dropped.map(({ path, file }) => (wanted.has(path) ? bytesOf(file) : null)));
    const handIns = await this.#python.request("grading.find_hand_ins", { ...listing, contents });
    const weights = await this.#python.request("grading.default_weights", {});
    const added = batch(() => {
      if (!this.scheme.value.weights) this.scheme.value = { ...this.scheme.value, weights };
      return this.#merge(handIns);
    });
    this.resume();
    return added;
  }

  /** @param {HandIn[]} handIns */
  #merge(handIns) {
    const byName = new Map(this.students.value.map((student) => [student.name, student]));
    let added = 0;
    for (const { student: name, path, source, reason, is_extra: isExtra } of handIns) {
      const [file, files] = [{ path, source, reason, isExtra, mark: null }, byName.get(name)?.files ?? []];
      if (files.some((known) => isSame(known, file))) continue;
      byName.set(name, { name, files: [...files, file] });
      added++;
    }
    this.setStudents([...byName.values()]);
    return added;
  }

  /** @param {Student[]} students */
  setStudents(students) {
    this.students.value = [...students].sort((one, other) => NAMES.compare(one.name, other.name));
  }

  /** Marks every program that has no mark yet. */
  resume() {
    this.error.value = null;
    this.#queue = this.programs.value.filter((file) => isUnmarked(file) && !this.active.value.has(file));
    this.#startMore();
  }

  /** @param {StudentFile} file one that was not judged, perhaps because the computer was busy */
  markAgain(file) {
    this.#keep(file, null);
    this.resume();
  }

  stop() {
    this.#queue = [];
    for (const job of this.active.value.values()) job.stop();
    this.active.value = new Map();
  }

  #startMore() {
    // One more than the pool runs, so that it has work while Python thinks about another.
    const room = this.#pool.width + 1 - this.active.value.size;
    const width = Math.max(1, Math.floor(this.#pool.width / (this.#queue.length + this.active.value.size)));
    for (const file of this.#queue.splice(0, room)) this.#mark(file, width);
  }

  /**
   * @param {StudentFile} file
   * @param {number} width
   */
  async #mark(file, width) {
    const [job, source] = [new Job(this.#pool), /** @type {Source} */ (file.source)];
    const args = {
      source,
      path: file.path,
      problems: this.problems.value,
      decimal: this.scheme.value.isDecimal,
      width,
    };
    this.active.value = new Map(this.active.value).set(file, job);
    await job.run(
      (relay) => this.#python.request("grading.mark", args, relay),
      (mark) => this.#keep(file, mark),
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
   * @param {StudentFile} file
   * @param {Mark | null} mark
   */
  #keep(file, mark) {
    this.students.value = this.students.value.map((student) =>
      student.files.includes(file)
        ? { ...student, files: student.files.map((each) => (each === file ? { ...file, mark } : each)) }
        : student,
    );
  }

  /**
   * The arguments of "grading.standing".
   * @param {Student} student
   */
  scoring({ name, files }) {
    const attempts = files.map(({ path, source, reason, isExtra, mark }) => ({
      path,
      problem: mark?.problem ?? null,
      groups: /** @type {Mark["groups"]} */ (mark?.groups ?? {}),
      reason: mark?.reason ?? (source ? "it has not been marked yet." : reason),
      is_extra: isExtra,
    }));
    const weights = /** @type {Weights} */ (this.scheme.value.weights);
    return { student: name, attempts, problems: this.problems.value, weights };
  }

  async marksCsv() {
    const asked = this.students.value.map((student) => this.#python.request("grading.standing", this.scoring(student)));
    const problems = this.problems.value;
    return this.#python.request("grading.marks_csv", { standings: await Promise.all(asked), problems });
  }

  async feedbackZip() {
    const files = [];
    for (const student of this.students.value) {
      const scoring = this.scoring(student);
      const standing = await this.#python.request("grading.standing", scoring);
      const [sources, marks] = [student.files.map(({ source }) => source), student.files.map(({ mark }) => mark)];
      files.push(
        await this.#python.request("grading.feedback", { standing, sources, marks, weights: scoring.weights }),
      );
    }
    return this.#python.request("grading.feedback_zip", { files });
  }
}

/**
 * Python names a file that could not be read.
 * @param {Blob} file
 */
const bytesOf = (file) =>
  file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => null,
  );
