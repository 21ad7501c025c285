// A class as it is kept, and the coach's changes to it.
// Another tab may have changed it first, so each edit must make sense on a class that it has not seen.

/**
 * @import { ByHand, KeptFile, Merged, Student } from "#bridge"
 *
 * @typedef {object} Scheme what a class is marked on
 * @property {string} problem or "auto"
 * @property {boolean} isDecimal
 * @property {Record<string, number> | null} weights by group of tests, or null for the problem's own
 *
 * @typedef {object} KeptClass
 * @property {string} id
 * @property {string} name
 * @property {number} created
 * @property {Scheme} scheme
 * @property {Student[]} students
 * @property {KeptFile[]} files
 *
 * @typedef {(kept: KeptClass) => KeptClass} Edit
 */

const newId = () => Math.random().toString(36).slice(2);

/** @type {(name: string, scheme: Scheme) => KeptClass} */
export const newClass = (name, scheme) => ({ id: newId(), name, created: Date.now(), scheme, students: [], files: [] });

/** @type {(name: string) => Student} */
export const newStudent = (name) => ({ id: newId(), name, identities: [{ key: "", name, site: "", site_id: "" }] });

/**
 * The students who have a row. The others are kept in case a file of theirs is put back or handed in.
 * @param {KeptClass} kept
 */
export function listedStudents({ students, files }) {
  const owners = new Set(files.filter((file) => !file.is_removed).map((file) => file.student));
  return students.filter(({ id }) => owners.has(id));
}

/** @type {(name: string) => Edit} */
export const renameClass = (name) => (kept) => ({ ...kept, name });

/** @type {(change: Partial<Scheme>) => Edit} */
export const changeScheme = (change) => (kept) => ({ ...kept, scheme: { ...kept.scheme, ...change } });

/** @type {(id: string, name: string) => Edit} */
export const renameStudent = (id, name) => (kept) => ({ ...kept, students: changed(kept.students, [id], { name }) });

/** @type {(student?: Student) => Required<ByHand>} */
export const byHandOf = (student) => ({ scores: {}, comment: "", ...student?.by_hand });

/** @param {Student} student */
export const hasOwnMark = (student) => Object.keys(byHandOf(student).scores).length > 0;

/** @type {(id: string, problem: string, score: number | null) => Edit} null goes back to the tests' mark */
export const setScore = (id, problem, score) =>
  changeByHand(id, ({ scores: { [problem]: _, ...others } }) => ({
    scores: score === null ? others : { ...others, [problem]: score },
  }));

/** @type {(id: string, comment: string) => Edit} */
export const setComment = (id, comment) => changeByHand(id, () => ({ comment }));

/** @type {(id: string, change: (old: Required<ByHand>) => ByHand) => Edit} */
const changeByHand = (id, change) => (kept) => {
  const old = byHandOf(kept.students.find((student) => student.id === id));
  return { ...kept, students: changed(kept.students, [id], { by_hand: { ...old, ...change(old) } }) };
};

/** @type {(ids: string[], isRemoved: boolean) => Edit} */
export const setRemoved = (ids, isRemoved) => (kept) => ({
  ...kept,
  files: changed(kept.files, ids, { is_removed: isRemoved }),
});

/** @type {(id: string, to: Student, isMoved?: boolean) => Edit} `isMoved` is false to undo a move */
export const moveFile =
  (id, to, isMoved = true) =>
  (kept) => ({
    ...kept,
    students: withStudent(kept.students, to),
    files: changed(kept.files, [id], { student: to.id, is_moved: isMoved }),
  });

/**
 * The student who stays gets the other's names and ids too, and has both comments.
 * Where both have a mark by hand, the one who stays keeps theirs.
 * @type {(id: string, into: Student) => Edit}
 */
export const joinStudents = (id, into) => (kept) => {
  const leaving = kept.students.find((student) => student.id === id);
  const others = kept.students.filter((student) => student.id !== id);
  const students = withStudent(others, { ...into, identities: leaving?.identities ?? [] });
  const { scores, comment } = byHandOf(leaving);
  const gather = changeByHand(into.id, (own) => ({
    scores: { ...scores, ...own.scores },
    comment: [...new Set([own.comment, comment])].filter(Boolean).join("\n"),
  }));
  return {
    ...gather({ ...kept, students }),
    files: kept.files.map((file) => (file.student === id ? { ...file, student: into.id } : file)),
  };
};

/** @type {(student: Student, into: Student, fileIds: string[]) => Edit} Takes all three as they were before the join. */
export const undoJoin = (student, into, fileIds) => (kept) => ({
  ...kept,
  students: withStudent(
    changed(kept.students, [into.id], { identities: into.identities, by_hand: into.by_hand }),
    student,
  ),
  files: changed(kept.files, fileIds, { student: student.id }),
});

/** @type {(merged: Merged) => Edit} */
export const addDrop = (merged) => (kept) => ({
  ...kept,
  students: merged.students.reduce(withStudent, kept.students),
  files: [...new Map([...kept.files, ...merged.files].map((file) => [file.id, file])).values()],
});

/**
 * A student who is there already keeps their name and what the coach gave them, and gains the identities.
 * @param {Student[]} students
 * @param {Student} student
 */
function withStudent(students, student) {
  const known = students.find(({ id }) => id === student.id);
  if (!known) return [...students, student];
  const identities = new Map([...known.identities, ...student.identities].map((each) => [JSON.stringify(each), each]));
  return changed(students, [student.id], { identities: [...identities.values()] });
}

/**
 * @template {{id: string}} Item
 * @param {Item[]} items
 * @param {string[]} ids
 * @param {Partial<Item>} change
 */
const changed = (items, ids, change) => items.map((item) => (ids.includes(item.id) ? { ...item, ...change } : item));
