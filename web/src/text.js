// Text is held as CodeMirror's immutable rope, so that undo steps share what they have in common.
import { catalogue } from "gridlens:build";
import { Text } from "@codemirror/state";
import { rowOf } from "./grid.js";
import { InputError } from "./python/client.js";

/** @typedef {import("./grid.js").Grid} Grid */

// The same line ends as in py/gridlens/reading/characters.py, so that both count lines alike.
const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const ZERO = "0".charCodeAt(0);
const decoder = new TextDecoder();

/** @param {number} size in bytes or characters */
export function requireModest(size) {
  const limit = catalogue.limits.input;
  if (size > limit) throw new InputError({ message: `It is over the limit of ${limit / 2 ** 20} MiB.` });
}

/**
 * Refuses what would freeze the editor before the reader could refuse it.
 * @param {string} string
 */
export function toText(string) {
  requireModest(string.length);
  const limit = catalogue.limits.lines;
  const lines = string.split(LINE_END, limit + 2);
  if (lines.length > limit + 1) throw new InputError({ message: `It is over the limit of ${limit} lines.` });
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
