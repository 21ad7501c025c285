// Keeps the classes and their marks. docs/formats.md has the format.
import { computed } from "@preact/signals-core";
import { Mirror, sharedDatabase } from "./grades-mirror.js";
import { fromVersion1, isStudentKey, SCHEME_KEY } from "./grades-version1.js";

/**
 * @import { Marked, Source } from "#bridge"
 * @import { Edit, KeptClass, Scheme } from "../state/grading-class.js"
 * @import { Classes } from "../state/grading.js"
 * @typedef {[string, unknown]} Entry
 */

const VERSION = 2;

/** @type {(id: string) => string} */
const classKey = (id) => `class:${id}`;
/** @type {(id: string) => string} Large records are stored apart, and loaded when their class is opened. */
const contentsPrefix = (id) => `in:${id}/`;
/** @type {(id: string, file: string) => string} */
const sourceKey = (id, file) => `${contentsPrefix(id)}${file}/source`;
/** @type {(scheme: Scheme) => string} */
const schemeSuffix = ({ problem, isDecimal }) => `${isDecimal ? "decimal" : "exact"}/${problem}`;
/** @type {(id: string, file: string, scheme: Scheme) => string} */
const markKey = (id, file, scheme) => `${contentsPrefix(id)}${file}/mark/${schemeSuffix(scheme)}`;
/** @type {(id: string, scheme: Scheme) => string} */
const comparisonKey = (id, scheme) => `${contentsPrefix(id)}mistakes/${schemeSuffix(scheme)}`;

/** @type {(key: string, value: object) => Entry} */
const entry = (key, value) => [key, { ...value, version: VERSION }];
/** @type {(id: string, sources: [string, Source][]) => Entry[]} */
const sourceEntries = (id, sources) => sources.map(([file, source]) => entry(sourceKey(id, file), { source }));

/** @implements {Classes} */
export class SavedClasses {
  #mirror;

  /** The newest first. */
  all = computed(() =>
    [...this.#mirror.records.value]
      .filter(([key, record]) => key.startsWith(classKey("")) && record?.version === VERSION)
      .map(([, record]) => /** @type {KeptClass} */ (record))
      .sort((one, other) => other.created - one.created),
  );

  constructor(database = sharedDatabase("gridlens-grades", "class")) {
    this.#mirror = new Mirror(database);
    this.isFailing = this.#mirror.isFailing;
  }

  async start() {
    await this.#mirror.load((key) => key.startsWith(classKey("")) || key === SCHEME_KEY || isStudentKey(key));
    await this.#migrate();
  }

  /** @param {string} id */
  load(id) {
    return this.#mirror.load((key) => key.startsWith(contentsPrefix(id)));
  }

  /** @type {Classes["source"]} */
  source(id, file) {
    return this.#record(sourceKey(id, file))?.source ?? null;
  }

  /** @type {Classes["marked"]} */
  marked(id, file, scheme) {
    return this.#record(markKey(id, file, scheme));
  }

  /** @type {Classes["comparison"]} */
  comparison(id, scheme) {
    return this.#record(comparisonKey(id, scheme));
  }

  /** @param {KeptClass} kept */
  add(kept) {
    return this.#mirror.change({ reads: [], writes: () => [entry(classKey(kept.id), kept)] });
  }

  /** @type {Classes["edit"]} */
  edit(id, edit, sources = {}) {
    return this.#whileItExists(id, (kept) => [
      entry(classKey(id), edit(kept)),
      ...sourceEntries(id, Object.entries(sources)),
    ]);
  }

  /** @type {Classes["keepMark"]} */
  keepMark(id, file, scheme, marked) {
    return this.#whileItExists(id, () => [entry(markKey(id, file, scheme), marked)]);
  }

  /** @type {Classes["keepComparison"]} */
  keepComparison(id, scheme, comparison) {
    return this.#whileItExists(id, () => [entry(comparisonKey(id, scheme), comparison)]);
  }

  /** @param {string} id */
  async delete(id) {
    await this.load(id);
    const contents = [...this.#mirror.records.peek().keys()].filter((key) => key.startsWith(contentsPrefix(id)));
    return this.#mirror.change({ reads: [], writes: () => [classKey(id), ...contents].map(erased) });
  }

  /** @param {string} key */
  #record(key) {
    const record = this.#mirror.records.value.get(key);
    return record?.version === VERSION ? record : null;
  }

  /**
   * @param {string} id
   * @param {(kept: KeptClass) => Entry[]} entriesFor
   */
  #whileItExists(id, entriesFor) {
    const key = classKey(id);
    return this.#mirror.change({
      reads: [key],
      writes: (records) => (records.get(key)?.version === VERSION ? entriesFor(records.get(key)) : []),
    });
  }

  /** The old scheme stays, for any student whom a tab with the old page may yet write. */
  async #migrate() {
    const records = this.#mirror.records.peek();
    const old = [...records.keys()].filter((key) => isStudentKey(key) && records.get(key).version === 1);
    if (old.length === 0) return;
    const students = old.map((key) => records.get(key));
    const { kept, sources, marks } = fromVersion1(records.get(SCHEME_KEY), students);
    const entries = [
      entry(classKey(kept.id), kept),
      ...sourceEntries(kept.id, sources),
      ...marks.map(([file, marked]) => entry(markKey(kept.id, file, kept.scheme), marked)),
      ...old.map(erased),
    ];
    // Another tab may have been quicker.
    await this.#mirror.change({ reads: old, writes: (now) => (old.every((key) => now.get(key)) ? entries : []) });
  }
}

/** @type {(key: string) => Entry} */
const erased = (key) => [key, undefined];
