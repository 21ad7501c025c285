// The last edits before a reload. A database write may not finish while a page goes away, but sessionStorage's does.
// It holds little, so a large text is written as a patch to what the database has.
import { Text } from "@codemirror/state";
import { sharedEnds } from "../state/text.js";
import { fingerprintOf } from "./fingerprint.js";

/**
 * @import { Input } from "../state/input.js"
 * @import { Work } from "../state/store.js"
 *
 * @typedef {object} Patch
 * @property {number} start how many characters of the stored text come first
 * @property {string} middle
 * @property {number} end how many of its characters come last
 * @property {string[]} bases the fingerprints of the stored texts that it fits
 * @property {boolean} isOwn
 *
 * @typedef {Omit<Work, "inputs"> & {patches: Record<string, Patch | null>}} JournalEntry
 */

const LONGEST_WHOLE_TEXT = 50_000;
// A full-size board fits, in the smallest quota of any browser.
const LONGEST_PATCH = 2_100_000;

/** @param {{length: number}} text */
export const isShort = ({ length }) => length <= LONGEST_WHOLE_TEXT;

/**
 * @param {Work} work
 * @param {Work[]} bases what the database may hold by the time that the page is back
 * @returns {JournalEntry}
 */
export function journalEntry({ inputs, runInputs = {}, ...rest }, bases) {
  const patches = Object.entries(inputs).map(([name, input]) => [
    name,
    patchFor(input, isShort(input.text) ? [] : bases.flatMap((base) => base.inputs[name] ?? [])),
  ]);
  const fitting = Object.entries(runInputs).filter(([, texts]) => texts.every(isShort));
  return { ...rest, patches: Object.fromEntries(patches), runInputs: Object.fromEntries(fitting) };
}

/**
 * @param {JournalEntry} entry
 * @param {Record<string, Input>} stored
 * @returns {Work}
 */
export function replayed({ patches, ...rest }, stored) {
  const inputs = Object.entries(patches).map(([name, patch]) => [name, patched(stored[name], patch)]);
  return { ...rest, inputs: Object.fromEntries(inputs) };
}

/**
 * @param {Input} input
 * @param {Input[]} bases
 * @returns {Patch | null}
 */
function patchFor({ text, isOwn }, bases) {
  const shared = bases.length ? bases.map((base) => sharedEnds(base.text, text)) : [{ start: 0, end: 0 }];
  const [start, end] = [Math.min(...shared.map((each) => each.start)), Math.min(...shared.map((each) => each.end))];
  if (text.length - start - end > LONGEST_PATCH) return null;
  const middle = text.sliceString(start, text.length - end);
  return { start, middle, end, bases: bases.map((base) => fingerprintOf(base.text)), isOwn };
}

/**
 * @param {Input} stored
 * @param {Patch | null} patch
 * @returns {Input}
 */
function patched(stored, patch) {
  if (!patch || (patch.start + patch.end > 0 && !patch.bases.includes(fingerprintOf(stored.text)))) return stored;
  const text = stored.text.replace(patch.start, stored.text.length - patch.end, Text.of(patch.middle.split("\n")));
  return { ...stored, text: text.eq(stored.text) ? stored.text : text, isOwn: patch.isOwn };
}
