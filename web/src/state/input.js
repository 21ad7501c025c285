// One problem's input: its text, and the last grid that could be read from it. Inputs are immutable.
import { ChangeSet } from "@codemirror/state";
import { contestText, rowText } from "./text.js";

/**
 * @import { Text } from "@codemirror/state"
 * @import { Grid } from "#bridge"
 *
 * @typedef {object} Input
 * @property {Text} text
 * @property {Grid} grid the last grid that could be read
 * @property {Text} gridText the text of that grid; `text` differs from it until Python has read it
 * @property {boolean} isContestText whether `gridText` has the exact contest format
 * @property {boolean} isOwn whether the user made it. A sample or a link's grid can be had again.
 * @property {symbol} lineage stays through edits, and changes when the input is replaced
 * @property {boolean} [isPasted] pasted text may move to the problem that it is for; typed text rarely does
 * @property {Input} [replaced] what comes back if the text moves to another problem
 */

/**
 * @param {string} problem
 * @param {Grid} grid
 * @param {boolean} isOwn
 * @param {symbol} [lineage]
 * @returns {Input}
 */
export function inputOf(problem, grid, isOwn, lineage = Symbol()) {
  const text = contestText(problem, grid);
  return { text, grid, gridText: text, isContestText: true, isOwn, lineage };
}

/** @type {(input: Input) => Grid | null} null while the text is unread or unreadable */
export const gridOf = ({ text, gridText, grid }) => (text === gridText ? grid : null);

/**
 * The input after drawing. Contest text changes in those rows only, which keeps strokes quick on a large grid.
 * @param {string} problem
 * @param {Input} input
 * @param {Grid} grid
 * @param {number[]} rows the ones that changed
 * @returns {Input}
 */
export function withRows(problem, input, grid, rows) {
  if (!input.isContestText) return inputOf(problem, grid, true, input.lineage);
  const lines = rows.map((row) => {
    const { from, to } = input.text.line(row + 1);
    return { from, to, insert: rowText(problem, grid, row) };
  });
  const text = ChangeSet.of(lines, input.text.length).apply(input.text);
  return { text, grid, gridText: text, isContestText: true, isOwn: true, lineage: input.lineage };
}

/**
 * The input without its link to the one before, so that those do not form an endless chain.
 * @param {Input} input
 * @returns {Input}
 */
export const detached = ({ replaced, ...input }) => input;
