// Which records History lists, and which may go. A record's parts are the grids and code that the user made.
import { hashOf } from "./fingerprint.js";

/**
 * @import { WorkRecord } from "./records.js"
 * @typedef {Pick<WorkRecord, "inputs" | "code" | "check">} Holder
 */

const MOST_RECORDS = 100;
const MOST_CELLS = 100e6;
const MOST_CHECKS = 100;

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

/** @type {(parts: string[], others: string[]) => boolean} */
export const areAmong = (parts, others) => parts.every((part) => others.includes(part));

/**
 * Equal work gets the same id, so that it is saved once however often it is replaced, or checked with one verdict.
 * @param {WorkRecord} record
 */
export const contentId = (record) =>
  `${record.kind}-${hashOf([...partsOf(record), ...(record.check ? [record.check.verdict] : [])])}`;

/** @type {(record: WorkRecord) => string[]} the problems for which it holds something, the selected one first */
export const problemsIn = ({ problem, inputs, code }) =>
  [...new Set([problem, ...Object.keys(inputs)])].filter((name) => inputs[name]?.isOwn || code[name]?.trim());

/**
 * Every check, and the records that hold something which neither the page, a check, nor a fuller or newer record holds.
 * @param {WorkRecord[]} records newest first
 * @param {string[]} shown the parts that the page holds
 */
export function worthListing(records, shown) {
  const parts = records.map(partsOf);
  const atHand = [...shown, ...records.filter(({ check }) => check).flatMap(partsOf)];
  /** @type {(index: number, other: number) => boolean} */
  const isCoveredBy = (index, other) =>
    areAmong(parts[index], parts[other]) && (other < index || parts[other].length > parts[index].length);
  return records.filter(
    ({ check }, index) =>
      check || !(areAmong(parts[index], atHand) || parts.some((_, other) => isCoveredBy(index, other))),
  );
}

/**
 * The oldest records, once there are too many. Checks never crowd out other work, nor one problem's the other's.
 * @param {WorkRecord[]} records newest first
 */
export function expired(records) {
  const problems = [...new Set(records.map(({ problem }) => problem))];
  return [
    ...expiredWork(records.filter(({ check }) => !check)),
    ...problems.flatMap((name) => expiredChecks(records.filter(({ check, problem }) => check && problem === name))),
  ];
}

/** @param {WorkRecord[]} records of which the latest Accepted always stays */
function expiredChecks(records) {
  const accepted = records.find(({ check }) => check?.verdict === "accepted");
  return records.slice(MOST_CHECKS).filter((record) => record !== accepted);
}

/** @param {WorkRecord[]} records of which one with the only copy of some code always stays */
function expiredWork(records) {
  const savedCode = new Set();
  let cells = 0;
  return records.filter((record, index) => {
    const code = codeParts(record);
    const hasOnlyCopy = code.some((part) => !savedCode.has(part));
    cells += Object.values(record.inputs).reduce((sum, { rows, columns }) => sum + rows * columns, 0);
    // A tab's record may change tomorrow, so only displaced work vouches for a copy.
    if (record.kind === "displaced") for (const part of code) savedCode.add(part);
    return (index >= MOST_RECORDS || cells > MOST_CELLS) && !hasOnlyCopy;
  });
}
