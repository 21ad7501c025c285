// A pick's four lines, and the ways to move them.
import { clamp } from "../../state/grid.js";

/**
 * @import { Spot, Tool } from "../../board/pointer.js"
 * @import { Cell } from "../../state/grid.js"
 * @typedef {import("#bridge").RectanglesLines} Lines each numbered by the cells before it
 */

const REACH_PIXELS = { touch: 16, other: 7 };
// The middle of a cell belongs to the cell, however near a line is.
const MOST_REACH_IN_A_CELL = 0.25;
// Nobody aims at the middle of a cell smaller than this.
const SMALLEST_AIMED_CELL = 6;

/** @type {(one: Cell, other: Cell) => Lines} */
export const linesAround = (one, other) => ({
  top: Math.min(one[0], other[0]) - 1,
  bottom: Math.max(one[0], other[0]),
  left: Math.min(one[1], other[1]) - 1,
  right: Math.max(one[1], other[1]),
});

/**
 * Puts one line at a position on the board. If the opposite line is in the way, it is pushed along.
 * @param {Lines} lines
 * @param {keyof Lines} name
 * @param {number} position
 * @param {number} side
 * @returns {Lines}
 */
export function withLineAt(lines, name, position, side) {
  /** @type {[keyof Lines, keyof Lines]} */
  const [first, last] = name === "top" || name === "bottom" ? ["top", "bottom"] : ["left", "right"];
  const at = Math.round(position);
  if (name === first) {
    const line = clamp(at, 0, side - 1);
    return { ...lines, [first]: line, [last]: Math.max(lines[last], line + 1) };
  }
  const line = clamp(at, 1, side);
  return { ...lines, [last]: line, [first]: Math.min(lines[first], line - 1) };
}

/**
 * The horizontal and the vertical line that a pointer would grab, if any.
 * @param {Lines} lines
 * @param {Spot} spot
 * @returns {{horizontal?: keyof Lines, vertical?: keyof Lines}}
 */
export function linesNear(lines, { x, y, cellSide, isInside, isTouch }) {
  const isTiny = cellSide < SMALLEST_AIMED_CELL;
  const full = (isTouch && !isInside ? REACH_PIXELS.touch : REACH_PIXELS.other) / cellSide;
  const reach = isInside && !isTiny ? Math.min(full, MOST_REACH_IN_A_CELL) : full;
  const isByTheRectangle = Math.max(lines.left - x, x - lines.right, lines.top - y, y - lines.bottom) <= reach;
  if (isInside && isTiny && !isByTheRectangle) return {};

  /** @type {(position: number, one: keyof Lines, other: keyof Lines) => keyof Lines | undefined} */
  const nearer = (position, one, other) => {
    const name = position < (lines[one] + lines[other]) / 2 ? one : other;
    return Math.abs(position - lines[name]) <= reach ? name : undefined;
  };
  return { horizontal: nearer(y, "top", "bottom"), vertical: nearer(x, "left", "right") };
}

/**
 * Dragging makes a rectangle or moves a line, and Enter sets one corner and then the other.
 * @param {Lines} lines
 * @param {number} side
 * @param {(lines: Lines) => void} onMove
 * @param {{current: Cell | null}} corner where the first corner waits for the second; a ref that outlasts the tool
 * @returns {Tool}
 */
export function pickTool(lines, side, onMove, corner) {
  const dropCorner = () => {
    corner.current = null;
  };
  return {
    press(start) {
      const { horizontal, vertical } = linesNear(lines, start);
      const isNew = !horizontal && !vertical;
      if (isNew && !start.isInside) return undefined;
      /** @param {Spot[]} spots */
      const move = (spots) => {
        const { x, y, cell } = spots[spots.length - 1];
        if (isNew) return onMove(linesAround(start.cell, cell));
        const moved = horizontal ? withLineAt(lines, horizontal, y, side) : lines;
        onMove(vertical ? withLineAt(moved, vertical, x, side) : moved);
      };
      if (isNew) move([start]);
      return { move, cancel: () => onMove(lines) };
    },
    choose(cell) {
      onMove(linesAround(corner.current ?? cell, cell));
      corner.current = corner.current ? null : cell;
    },
    hover: (cell) => corner.current && cell && onMove(linesAround(corner.current, cell)),
    dismiss: dropCorner,
    interrupt: dropCorner,
    cursorAt(spot) {
      const { horizontal, vertical } = linesNear(lines, spot);
      return horizontal && vertical ? "move" : horizontal ? "ns-resize" : vertical ? "ew-resize" : "crosshair";
    },
  };
}
