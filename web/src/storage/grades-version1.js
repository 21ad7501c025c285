// Version 1 of the marks held one class with no name, whose students had only names.
import { newClass, newStudent } from "../state/grading-class.js";

/**
 * @import { Marked, Source } from "#bridge"
 * @import { KeptClass } from "../state/grading-class.js"
 */

export const SCHEME_KEY = "scheme";

/** @type {(key: string) => boolean} */
export const isStudentKey = (key) => key.startsWith("student:");

// Version 1 told a busy machine from other reasons only in words.
const STARVED = /the machine was too busy/;

/**
 * @param {any} scheme
 * @param {any[]} students
 * @returns {{kept: KeptClass, sources: [string, Source][], marks: [string, Marked][]}} by the files' ids
 */
export function fromVersion1(scheme, students) {
  const { problem = "auto", isDecimal = false, weights = null } = scheme ?? {};
  const kept = newClass("First class", { problem, isDecimal, weights });
  /** @type {[[string, Source][], [string, Marked][]]} */
  const [sources, marks] = [[], []];
  for (const { name, files } of students) {
    const student = newStudent(name);
    kept.students.push(student);
    for (const { path, source, reason, isExtra, mark } of files) {
      const id = `f${kept.files.length}`;
      const unknown = { key: "", own_path: "", is_late: false, is_moved: false, is_removed: false };
      kept.files.push({ id, student: student.id, path, reason, is_extra: isExtra, ...unknown });
      if (source) sources.push([id, source]);
      if (mark) marks.push([id, markedFrom(mark)]);
    }
  }
  return { kept, sources, marks };
}

/**
 * @param {any} mark
 * @returns {Marked}
 */
function markedFrom(mark) {
  const { largest_passed: largest, failure, verdict, hint } = mark.report;
  const report = { ...mark.report, largest_passed: largest?.join(" x ") ?? null };
  if (failure) {
    const { grid, explanation, ...rest } = failure;
    report.failure = {
      ...rest,
      dimensions: `${grid.rows} x ${grid.columns}`,
      may_be_a_slip: ["wrong-answer", "runtime-error"].includes(verdict) && hint?.id !== "other-problem",
      picture: { grid, explanation },
    };
  }
  return { mark: { ...mark, report }, was_starved: STARVED.test(mark.reason) };
}
