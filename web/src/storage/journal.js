// The last edits before a reload. A database write may not finish while a page goes away, but sessionStorage's does.
// It holds little, so a large text is written as a patch to what the database has.
import { Text } from "@codemirror/state";
import { gridOf } from "../state/input.js";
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
 * @property {{rows: number, columns: number, cells: number[]}} [grid] of a short text on its way to History
 *
 * @typedef {Omit<Work, "inputs"> & {patches: Record<string, Patch | null>}} JournalEntry
 */

const LONGEST_WHOLE_TEXT = 50_000;
// A full-size board fits, in the smallest quota of any browser.
const LONGEST_PATCH = 2_100_000;

/** @param {{length: number}} text */
const isShort = ({ length }) => length <= LONGEST_WHOLE_TEXT;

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
 * Work on its way to History is a patch to the stored text or to the present one, whichever is shorter.
 * @param {Work} work
 * @param {Work[]} bases
 * @param {Work} present
 * @returns {JournalEntry}
 */
export function queuedEntry(work, bases, present) {
  const [entry, other] = [journalEntry(work, bases), journalEntry(work, [present])];
  /** @param {Patch | null} patch */
  const length = (patch) => patch?.middle.length ?? Number.POSITIVE_INFINITY;
  const patches = Object.entries(work.inputs).map(([name, input]) => {
    const patch = length(other.patches[name]) < length(entry.patches[name]) ? other.patches[name] : entry.patches[name];
    // History's picture needs the grid, and nothing will read this text again.
    const grid = isShort(input.text) && gridOf(input);
    return [name, grid ? { ...patch, grid: { ...grid, cells: [...grid.cells] } } : patch];
  });
  return { ...entry, patches: Object.fromEntries(patches) };
}

/**
 * @param {JournalEntry} entry
 * @param {Work[]} bases the first stands in for a patch that fits none
 * @returns {Work}
 */
export function replayed({ patches, ...rest }, bases) {
  const inputs = Object.entries(patches).map(([name, patch]) => {
    const held = bases.map((base) => base.inputs[name]);
    return [name, patched(held.find(({ text }) => patch?.bases.includes(fingerprintOf(text))) ?? held[0], patch)];
  });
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
  if (patch.grid) {
    const grid = { ...patch.grid, cells: Uint8Array.from(patch.grid.cells) };
    return { ...stored, text, grid, gridText: text, isContestText: false, isOwn: patch.isOwn };
  }
  return { ...stored, text: text.eq(stored.text) ? stored.text : text, isOwn: patch.isOwn };
}
