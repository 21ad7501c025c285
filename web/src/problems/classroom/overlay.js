/** @import { Cell } from "../../state/grid.js" */

/**
 * Rings the seats of a swap, and marks those whose attention rises or falls.
 * @param {import("../../board/pen.js").Pen} pen
 * @param {Cell[]} seats none, one or two
 * @param {{seat: Cell, rises: boolean}[]} [changes]
 */
export function drawSwap(pen, seats, changes = []) {
  for (const seat of seats) pen.ring(seat);
  if (seats.length === 2) pen.exchange(seats[0], seats[1]);
  for (const { seat, rises } of changes) pen.badge(seat, rises ? "+" : "−");
}
