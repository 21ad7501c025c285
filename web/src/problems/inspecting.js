// The cell that a view describes: the one under the pointer or cursor, or else the one selected.
import { isSameCell } from "../grid.js";

/** @typedef {import("../grid.js").Cell} Cell */

/** @param {(cell: Cell) => void} describe */
export function inspecting(describe) {
  /** @type {Cell} */
  let selected = [1, 1];
  /** @type {Cell | null} */
  let hovered = null;
  const cell = () => hovered ?? selected;

  /** @param {() => void} change */
  function after(change) {
    const before = cell();
    change();
    if (!isSameCell(before, cell())) describe(cell());
  }

  return {
    cell,
    reset() {
      [selected, hovered] = [[1, 1], null];
    },
    /** @type {import("../board/board.js").Tool} */
    tool: {
      hover: (at) =>
        after(() => {
          hovered = at;
        }),
      choose: (at) =>
        after(() => {
          selected = at;
        }),
    },
  };
}
