import { cellsBetween, isSameCell } from "../state/grid.js";

/**
 * @import { Cell } from "../state/grid.js"
 * @import { Spot } from "./pointer.js"
 */

/**
 * The cells that a pointer passes on its way from one spot to the next, without those that are out of sight.
 * @param {Spot} from
 * @param {Spot} to
 */
export function cellsStroked(from, to) {
  /** @type {(spot: Spot) => Cell} */
  const under = ({ x, y }) => [Math.floor(y) + 1, Math.floor(x) + 1];
  const { left, top, right, bottom } = to.shown;
  /** @param {Cell} cell */
  const showsItsMiddle = ([row, column]) =>
    row - 0.5 >= top && row - 0.5 <= bottom && column - 0.5 >= left && column - 0.5 <= right;
  return cellsBetween(under(from), under(to)).filter(
    (cell) => showsItsMiddle(cell) || (to.isInside && isSameCell(cell, to.cell)),
  );
}
