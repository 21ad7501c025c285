// Keeps a class and its marks over a reload. docs/formats.md has the format.
import { effect } from "@preact/signals-core";
import { createStore, delMany, entries, setMany } from "idb-keyval";

/**
 * @import { Grading, Scheme, Student } from "../state/grading.js"
 * @typedef {Pick<import("./browser.js").Database, "setMany" | "delMany"> & {entries: () => Promise<[string, any][]>}} GradesDatabase
 */

const VERSION = 1;
const [SCHEME, STUDENT] = ["scheme", "student:"];

/** @returns {GradesDatabase} */
function openDatabase() {
  const store = createStore("gridlens-grades", "class");
  return {
    entries: () => entries(store),
    setMany: (changed) => setMany(changed, store),
    delMany: (keys) => delMany(keys, store),
  };
}

/**
 * Restores what was saved, and from then on saves each change. Each student has a key, so a new mark writes little.
 * @param {Grading} grading
 * @param {() => void} onFailure
 */
export async function keepGrades(grading, onFailure, open = openDatabase) {
  try {
    const database = open();
    restore(grading, await database.entries());
    let saved = keyed(grading);
    effect(() => {
      const [before, now] = [saved, keyed(grading)];
      saved = now;
      const changed = [...now].filter(([key, value]) => before.get(key) !== value);
      const gone = [...before.keys()].filter((key) => !now.has(key));
      database.delMany(gone).catch(onFailure);
      database.setMany(changed.map(([key, value]) => [key, { version: VERSION, ...value }])).catch(onFailure);
    });
  } catch {
    onFailure();
  }
}

/**
 * @param {Grading} grading
 * @param {[string, any][]} stored
 */
function restore(grading, stored) {
  const students = [];
  for (const [key, { version, ...value }] of stored) {
    if (version !== VERSION) continue;
    if (key === SCHEME) grading.scheme.value = value;
    else students.push(value);
  }
  grading.setStudents(students);
}

/** @param {Grading} grading */
function keyed({ scheme, students }) {
  /** @type {Map<string, Scheme | Student>} */
  const values = new Map(students.value.map((student) => [STUDENT + student.name, student]));
  return values.set(SCHEME, scheme.value);
}
