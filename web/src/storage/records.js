// Saved work, version 4. docs/formats.md describes it. Versions 2 and 3 only lack some of its fields and kinds.
import { Text } from "@codemirror/state";
import { catalogue } from "#bridge";
import { gridOf, inputOf } from "../state/input.js";
import { isOwnProblem } from "../state/own-names.js";
import { fingerprintOf } from "./fingerprint.js";

/**
 * @import { Grid } from "#bridge"
 * @import { Input } from "../state/input.js"
 * @import { Check, Work } from "../state/store.js"
 * @import { Database } from "./browser.js"
 *
 * @typedef {Grid & {lines: string[] | null}} SavedInput `lines` is null if the text is exactly the grid's contest text
 * @typedef {{rows: number, columns: number, isRead: boolean, preview: string, fingerprint: string}} InputFacts
 *
 * @typedef {object} WorkRecord everything but the inputs themselves, so that listing is quick
 * @property {2 | 3 | 4} version
 * @property {string} id
 * @property {"tab" | "displaced" | "automatic" | "checked"} kind a tab's work, which it keeps rewriting; work that
 *   arrived whole or was replaced; a version before a burst of edits; or code as it was checked
 * @property {number} savedAt when the user last changed it
 * @property {string} problem
 * @property {Record<string, InputFacts & {isOwn: boolean}>} inputs
 * @property {Record<string, string>} code
 * @property {Record<string, number>} codeSavedAt for code that was changed in this record's tab
 * @property {Record<string, string[]>} [runInputs]
 * @property {Check} [check]
 */

const RECORD = "record:";
const PREVIEW_LENGTH = 40;

/** @type {(id: string) => string} */
export const recordKey = (id) => RECORD + id;
/** @type {(id: string, problem: string) => string} */
export const inputKey = (id, problem) => `input:${id}:${problem}`;

/**
 * @param {Database} database
 * @returns {Promise<WorkRecord[]>} newest first
 */
export async function listRecords(database) {
  const records = await database.getMany((await database.keys()).filter((key) => key.startsWith(RECORD)));
  return newestFirst(records.filter((record) => [2, 3, 4].includes(record?.version)));
}

/** @param {WorkRecord[]} records */
export const newestFirst = (records) => records.sort((one, other) => other.savedAt - one.savedAt);

/**
 * @param {Work} work
 * @param {Pick<WorkRecord, "id" | "kind" | "savedAt" | "codeSavedAt">} about
 * @returns {WorkRecord}
 */
export function recordOf({ inputs, isAutomatic, ...rest }, about) {
  const facts = Object.entries(inputs).map(([name, input]) => [name, { ...factsOf(input), isOwn: input.isOwn }]);
  return { version: 4, ...about, ...rest, inputs: Object.fromEntries(facts) };
}

/**
 * What to write for a record. An input that is stored already is left out: it may be megabytes.
 * @param {WorkRecord} record
 * @param {Work} work
 * @param {WorkRecord} [stored] under the same id
 * @returns {[string, unknown][]}
 */
export function entriesFor(record, work, stored) {
  const changed = Object.keys(work.inputs).filter((problem) => {
    const [facts, old] = [record.inputs[problem], stored?.inputs[problem]];
    // A text that was saved before Python read it has the grid before it.
    return facts.fingerprint !== old?.fingerprint || (facts.isRead && !old.isRead);
  });
  /** @type {[string, unknown][]} */
  const inputs = changed.map((problem) => [inputKey(record.id, problem), savedForm(work.inputs[problem])]);
  return [...inputs, [recordKey(record.id), record]];
}

/**
 * @param {Database} database
 * @param {WorkRecord} record
 * @returns {Promise<Work>}
 */
export async function loadWork(database, { id, problem, inputs, code, runInputs }) {
  const names = Object.keys(inputs).filter((name) => Object.hasOwn(catalogue.problems, name));
  if (!Object.hasOwn(catalogue.problems, problem) && !isOwnProblem(problem))
    throw new Error("it is for a problem that this version does not have");
  const saved = await database.getMany(names.map((name) => inputKey(id, name)));
  const restored = names.map((name, index) => [name, restoredInput(name, saved[index], inputs[name].isOwn)]);
  return { problem, inputs: Object.fromEntries(restored), code, runInputs };
}

/**
 * @param {Database} database
 * @param {WorkRecord[]} records
 */
export function deleteRecords(database, records) {
  return database.delMany(
    records.flatMap(({ id, inputs }) => [recordKey(id), ...Object.keys(inputs).map((name) => inputKey(id, name))]),
  );
}

/**
 * @param {string} problem
 * @param {SavedInput | undefined} saved
 * @param {boolean} isOwn
 * @returns {Input}
 */
export function restoredInput(problem, saved, isOwn) {
  if (!(saved?.cells instanceof Uint8Array) || !saved.cells.length || saved.cells.length !== saved.rows * saved.columns)
    throw new Error("it is damaged");
  const { rows, columns, cells, lines } = saved;
  const input = inputOf(problem, { rows, columns, cells }, isOwn);
  return lines ? { ...input, text: Text.of(lines) } : input;
}

/** @type {(input: Input) => boolean} */
const isPlain = (input) => input.isContestText && gridOf(input) !== null && !input.text.line(input.text.lines).length;

/** @type {(input: Input) => SavedInput} */
const savedForm = (input) => ({ ...input.grid, lines: isPlain(input) ? null : input.text.toJSON() });

/**
 * @param {Input} input
 * @returns {InputFacts}
 */
function factsOf(input) {
  const { text, grid } = input;
  const isRead = gridOf(input) !== null;
  const start = isRead && input.isContestText ? text.line(2).from : 0;
  const lines = text.iterRange(start);
  let blank = 0;
  while (!lines.next().done && !lines.value.trim()) blank += lines.value.length;
  const from = start + blank + lines.value.length - lines.value.trimStart().length;
  const preview = text.sliceString(from, from + PREVIEW_LENGTH).trim();
  return { rows: grid.rows, columns: grid.columns, isRead, preview, fingerprint: fingerprintOf(text) };
}
