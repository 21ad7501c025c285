// Work in the browser's storage. docs/formats.md describes version 1, which must open for ever.
import { Text } from "@codemirror/state";
import { createStore, delMany, get, getMany, keys, setMany } from "idb-keyval";
import { sheetOf } from "../store.js";

/**
 * @typedef {import("../store.js").State} State
 * @typedef {{state: State, solution: string}} Work
 * @typedef {{id: string, savedAt: number, title: string}} Entry
 * @typedef {{rows: number, columns: number, cells: Uint8Array, text: string | null}} SavedSheet
 */

const VERSION = 1;
const MOST_RECORDS = 30;
const [WORK, ABOUT] = ["work:", "about:"];

/** @type {import("idb-keyval").UseStore | undefined} */
let opened;
// Opened late, because a browser with storage turned off throws at once.
const database = () => {
  opened ??= createStore("gridlens", "work");
  return opened;
};

/** @returns {Promise<Entry[]>} newest first */
export async function listRecords() {
  const names = (await keys(database())).map(String).filter((name) => name.startsWith(ABOUT));
  const entries = await getMany(names, database());
  return names
    .map((name, index) => ({ ...entries[index], id: name.slice(ABOUT.length) }))
    .filter(({ version }) => version === VERSION)
    .sort((one, other) => other.savedAt - one.savedAt);
}

/**
 * @param {string} id
 * @param {Work} work
 */
export async function saveRecord(id, { state, solution }) {
  const { problem } = state;
  const sheets = Object.entries(state.sheets).map(([name, { grid, text, gridText, isContestText }]) => [
    name,
    { ...grid, text: isContestText && text === gridText ? null : text.toString() },
  ]);
  const { rows, columns } = state.sheets[problem].grid;
  const title = `${problem} ${rows} × ${columns}${solution ? ", with code" : ""}`;
  /** @type {[string, object][]} */
  const records = [
    [WORK + id, { version: VERSION, problem, sheets: Object.fromEntries(sheets), solution }],
    [ABOUT + id, { version: VERSION, savedAt: Date.now(), title }],
  ];
  await setMany(records, database());
}

export async function dropOldestRecords() {
  const oldest = (await listRecords()).slice(MOST_RECORDS);
  await delMany(
    oldest.flatMap(({ id }) => [WORK + id, ABOUT + id]),
    database(),
  );
}

/**
 * @param {string} id
 * @param {State} fallback gives the sheets of problems that the record does not have
 * @returns {Promise<Work | null>} null if there is no such record
 */
export async function loadRecord(id, fallback) {
  const record = await get(WORK + id, database());
  if (record === undefined) return null;
  const sheets = { ...fallback.sheets };
  if (record.version !== VERSION || !Object.hasOwn(sheets, record.problem))
    throw new Error("it is in an unknown format");
  for (const name of Object.keys(sheets)) if (record.sheets[name]) sheets[name] = restored(name, record.sheets[name]);
  return { state: { problem: record.problem, sheets }, solution: String(record.solution ?? "") };
}

/**
 * @param {string} problem
 * @param {SavedSheet} saved
 */
function restored(problem, { rows, columns, cells, text }) {
  if (!(cells instanceof Uint8Array) || !cells.length || cells.length !== rows * columns)
    throw new Error("it is damaged");
  const sheet = sheetOf(problem, { rows, columns, cells });
  return text === null ? sheet : { ...sheet, text: Text.of(text.split("\n")) };
}
