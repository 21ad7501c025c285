// A pick's four lines: drawing them, and dragging them.
import { clamp } from "../../grid.js";

/**
 * @typedef {import("../../board/viewport.js").Box} Lines each numbered by the cells before it
 * @typedef {import("../../board/board.js").Spot} Spot
 * @typedef {import("../../grid.js").Cell} Cell
 */

/**
 * @param {import("../../board/pen.js").Pen} pen
 * @param {Lines} lines
 * @param {string} [label]
 */
export function drawPick(pen, lines, label) {
  pen.spotlight(lines);
  pen.lines([lines.top, lines.bottom], [lines.left, lines.right]);
  pen.frame(lines);
  if (label) pen.label(label, lines);
}

/** @type {(one: Cell, other: Cell) => Lines} */
export const linesAround = (one, other) => ({
  top: Math.min(one[0], other[0]) - 1,
  bottom: Math.max(one[0], other[0]),
  left: Math.min(one[1], other[1]) - 1,
  right: Math.max(one[1], other[1]),
});

/**
 * Moves one line as far towards `position` as the board and the opposite line allow.
 * @param {Lines} lines
 * @param {keyof Lines} name
 * @param {number} position
 * @param {number} side
 * @returns {Lines}
 */
export function withLineAt(lines, name, position, side) {
  const [low, high] = {
    top: [0, lines.bottom - 1],
    bottom: [lines.top + 1, side],
    left: [0, lines.right - 1],
    right: [lines.left + 1, side],
  }[name];
  return { ...lines, [name]: clamp(Math.round(position), low, high) };
}

/**
 * The horizontal and the vertical line that a pointer could grab, if any.
 * @param {Lines} lines
 * @param {Spot} spot
 */
export function linesNear(lines, { x, y, reach }) {
  /** @type {(position: number, one: keyof Lines, other: keyof Lines) => keyof Lines | undefined} */
  const nearer = (position, one, other) => {
    const name = position < (lines[one] + lines[other]) / 2 ? one : other;
    return Math.abs(position - lines[name]) <= reach ? name : undefined;
  };
  return { horizontal: nearer(y, "top", "bottom"), vertical: nearer(x, "left", "right") };
}
