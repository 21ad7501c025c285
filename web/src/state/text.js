// Text is held as CodeMirror's immutable rope, so that undo steps share what they have in common.
import { Text } from "@codemirror/state";
import { catalogue } from "#bridge";
import { InputError } from "../runtime/errors.js";
import { rowOf } from "./grid.js";

/** @import { Grid } from "#bridge" */

// The same line ends as in py/gridlens/grids/reading/characters.py, so that both count lines alike.
const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const MOST_BYTES_A_UNIT = 3;
const BYTES_A_TASK = 4_000_000;
const ZERO = "0".charCodeAt(0);
const decoder = new TextDecoder();

/** @param {number} size in bytes or characters */
export function checkSize(size) {
  const limit = catalogue.limits.input_bytes;
  if (size > limit) throw new InputError({ message: `The input is over the limit of ${limit / 2 ** 20} MiB.` });
}

/**
 * Refuses what would freeze the editor before the reader could refuse it.
 * @param {string} string
 */
export function toText(string) {
  checkSize(string.length);
  const limit = catalogue.limits.input_lines;
  const lines = string.split(LINE_END, limit + 2);
  if (lines.length > limit + 1) throw new InputError({ message: `The input is over the limit of ${limit} lines.` });
  return Text.of(lines);
}

/**
 * @param {string} problem
 * @param {Grid} grid
 * @param {number} row
 */
export function rowText(problem, grid, row) {
  const { separator } = catalogue.problems[problem];
  const step = 1 + separator.length;
  const bytes = new Uint8Array(grid.columns * step - separator.length).fill(separator.charCodeAt(0));
  const values = rowOf(grid, row);
  for (let column = 0; column < values.length; column++) bytes[column * step] = ZERO + values[column];
  return decoder.decode(bytes);
}

/**
 * @param {string} problem
 * @param {Grid} grid
 */
export function contestText(problem, grid) {
  const sizeLine = catalogue.problems[problem].square ? `${grid.rows}` : `${grid.rows} ${grid.columns}`;
  const rows = Array.from({ length: grid.rows }, (_, index) => rowText(problem, grid, index + 1));
  return Text.of([sizeLine, ...rows, ""]);
}

/**
 * Encodes a large text in short tasks.
 * @param {Text} text
 */
export async function utf8Of(text) {
  const [encoder, bytes] = [new TextEncoder(), new Uint8Array(MOST_BYTES_A_UNIT * text.length)];
  let [length, paused] = [0, 0];
  for (const piece of text.iter()) {
    length += encoder.encodeInto(piece, bytes.subarray(length)).written;
    if (length - paused < BYTES_A_TASK) continue;
    await new Promise((resolve) => setTimeout(resolve));
    paused = length;
  }
  return bytes.slice(0, length);
}

/**
 * What one edit in an editor does to its text.
 * @param {import("@codemirror/state").ChangeSet} changes
 * @param {boolean} isPasted
 * @returns {{isReplacement: boolean, tool: import("./keeper.js").Tool}}
 */
export function describeEdit(changes, isPasted) {
  let [removed, inserted, isPiece] = [0, 0, isPasted];
  changes.iterChanges((from, to, _from, _to, text) => {
    removed += to - from;
    inserted += text.length;
    // A phone's keyboard pastes by typing. Enter, too, makes several lines, but blank ones.
    isPiece ||= text.lines > 1 && /\S/.test(text.sliceString(0, 1000));
  });
  const isReplacement = removed > Math.max(2, changes.length / 2);
  if (isPiece) return { isReplacement, tool: isReplacement || 2 * inserted > changes.newLength ? "replace" : "paste" };
  return { isReplacement, tool: !inserted ? "delete" : !removed ? "type" : isReplacement ? "retype" : "overtype" };
}

/** @param {import("@codemirror/state").Transaction} transaction */
export const isPaste = (transaction) => transaction.isUserEvent("input.paste") || transaction.isUserEvent("input.drop");

/**
 * How many characters two texts share at their start, and how many more at their end.
 * @param {Text} one
 * @param {Text} other
 */
export function sharedEnds(one, other) {
  const shorter = Math.min(one.length, other.length);
  const start = sharedLength(one.iter(1), other.iter(1), (index) => index);
  const end = sharedLength(one.iter(-1), other.iter(-1), (index) => -1 - index);
  return { start, end: Math.min(end, shorter - start) };
}

/**
 * @param {import("@codemirror/state").TextIterator} one gives lines and line breaks
 * @param {import("@codemirror/state").TextIterator} other
 * @param {(index: number) => number} position
 */
function sharedLength(one, other, position) {
  let length = 0;
  while (!one.next().done && !other.next().done) {
    const [line, otherLine] = [one.value, other.value];
    if (line !== otherLine) {
      let index = 0;
      while (line.at(position(index)) === otherLine.at(position(index))) index++;
      return length + index;
    }
    length += line.length;
  }
  return length;
}
