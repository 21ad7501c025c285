// Which records History lists, and which may go. A record's parts are the grids and code that the user made.
import { hashOf } from "../state/hash.js";

/**
 * @import { WorkRecord } from "./records.js"
 * @typedef {Pick<WorkRecord, "inputs" | "code" | "check">} Holder
 */

const MOST_CELLS = 100e6;
const MOST_CHECKS = 100;
// Of one text's automatic versions.
const [RECENT_VERSIONS, MOST_VERSIONS] = [50, 100];
const HOUR_MS = 3_600_000;

/** @type {(holder: Holder) => string[]} */
export const codeParts = ({ code }) =>
  Object.entries(code).flatMap(([problem, source]) => (source.trim() ? `code ${problem} ${source}` : []));

/** @type {(holder: Holder) => string[]} */
export const partsOf = (holder) => [
  ...Object.entries(holder.inputs).flatMap(([problem, { isOwn, preview, fingerprint }]) =>
    isOwn && preview ? `input ${problem} ${fingerprint}` : [],
  ),
  ...codeParts(holder),
];

/**
 * Equal work gets the same id, so that it is saved once however often it is replaced, or checked with one verdict.
 * @param {WorkRecord} record
 */
export const contentId = ({ kind, check, ...holder }) =>
  `${kind}-${hashOf([...partsOf(holder), ...(check ? [check.name ?? check.verdict] : [])])}`;

/** @type {(record: WorkRecord) => string[]} the problems for which it holds something, the selected one first */
export const problemsIn = ({ problem, inputs, code }) =>
  [...new Set([problem, ...Object.keys({ ...inputs, ...code })])].filter(
    (name) => inputs[name]?.isOwn || code[name]?.trim(),
  );

/** @type {(record: WorkRecord) => string} which text an automatic record is a version of */
const subjectOf = ({ problem, inputs }) => `${problem in inputs ? "input" : "code"} ${problem}`;

/**
 * Every check, and the records that hold something which is not at hand: on the page, in a check, or in one record
 * that is fuller, lasts longer or is newer.
 * @param {WorkRecord[]} records newest first
 * @param {string[]} shown the parts that the page holds
 */
export function worthListing(records, shown) {
  const atHand = new Set([...shown, ...records.filter(({ check }) => check).flatMap(partsOf)]);
  const ranked = records
    .map((record) => ({ record, parts: partsOf(record), isAutomatic: Number(record.kind === "automatic") }))
    .sort((one, other) => other.parts.length - one.parts.length || one.isAutomatic - other.isAutomatic);
  /** @type {Map<string, string[][]>} for each part, the parts of each listed record that holds it */
  const holders = new Map();
  const listed = new Set();
  for (const { record, parts } of ranked) {
    if (parts.every((part) => atHand.has(part))) continue;
    if (holders.get(parts[0])?.some((others) => parts.every((part) => others.includes(part)))) continue;
    listed.add(record);
    for (const part of parts) holders.set(part, [...(holders.get(part) ?? []), parts]);
  }
  return records.filter((record) => record.check || listed.has(record));
}

/**
 * The records cut down to one problem's code, without those that then hold nothing new.
 * @param {WorkRecord[]} records newest first
 * @param {string} problem
 * @param {string} shown the code in the editor
 */
export function versionsOfCode(records, problem, shown) {
  /** @type {(source?: string) => Holder} */
  const holding = (source = "") => ({ inputs: {}, code: { [problem]: source } });
  const cut = records.map((record) => ({ ...record, problem, ...holding(record.code[problem]) }));
  return worthListing(cut, partsOf(holding(shown)));
}

/**
 * Splits the list into runs of one text's automatic versions, and single other records. A run shows its newest two and
 * its oldest, and leaves out half-typed grids. The rest are a click away.
 * @param {WorkRecord[]} records newest first
 * @returns {{all: WorkRecord[], shown: WorkRecord[]}[]}
 */
export function folded(records) {
  /** @type {WorkRecord[][]} */
  const runs = [];
  for (const [index, record] of records.entries()) {
    const pair = [records[index - 1], record];
    if (pair.every((each) => each?.kind === "automatic") && subjectOf(pair[0]) === subjectOf(record))
      runs[runs.length - 1].push(record);
    else runs.push([record]);
  }
  return runs.map((all) => {
    const whole = all.filter(({ inputs }) => Object.values(inputs).every(({ isRead }) => isRead));
    const shown = whole.filter((_, index) => index < 2 || index === whole.length - 1);
    return { all, shown: shown.length > 0 ? shown : all.slice(0, 1) };
  });
}

/**
 * Old automatic versions, old checks, and the oldest grids once there is no room for them.
 * @param {WorkRecord[]} records newest first
 */
export function expired(records) {
  const [automatic, checks] = ["automatic", "checked"].map((kind) => records.filter((each) => each.kind === kind));
  const thinned = groups(automatic, subjectOf).flatMap(thinnedVersions);
  const lasting = records.filter(({ kind }) => kind === "tab" || kind === "displaced");
  return [
    ...thinned,
    ...groups(checks, ({ problem }) => problem).flatMap(expiredChecks),
    ...withoutRoom([...lasting, ...automatic.filter((record) => !thinned.includes(record))]),
  ];
}

/** @type {(records: WorkRecord[], keyOf: (record: WorkRecord) => string) => WorkRecord[][]} */
const groups = (records, keyOf) =>
  [...new Set(records.map(keyOf))].map((key) => records.filter((record) => keyOf(record) === key));

/** @param {WorkRecord[]} versions of which the latest stay, and of older ones the first of each hour */
function thinnedVersions(versions) {
  const hours = versions.map(({ savedAt }) => Math.floor(savedAt / HOUR_MS));
  const staying = versions.filter((_, index) => index < RECENT_VERSIONS || hours[index] !== hours[index + 1]);
  const kept = new Set(staying.slice(0, MOST_VERSIONS));
  return versions.filter((version) => !kept.has(version));
}

/** @param {WorkRecord[]} records of which the latest Accepted always stays */
function expiredChecks(records) {
  const accepted = records.find(({ check }) => check?.verdict === "accepted");
  return records.slice(MOST_CHECKS).filter((record) => record !== accepted);
}

/** @param {WorkRecord[]} records the most valuable first. One with the only copy of some code always stays. */
function withoutRoom(records) {
  const savedCode = new Set();
  let cells = 0;
  return records.filter((record) => {
    const code = codeParts(record);
    const hasOnlyCopy = code.some((part) => !savedCode.has(part));
    const size = Object.values(record.inputs).reduce((sum, { rows, columns }) => sum + rows * columns, 0);
    // A tab's record may change tomorrow, so only displaced work counts as a lasting copy.
    if (record.kind === "displaced") for (const part of code) savedCode.add(part);
    const isGoing = size > 0 && cells + size > MOST_CELLS && !hasOnlyCopy;
    if (!isGoing) cells += size;
    return isGoing;
  });
}
