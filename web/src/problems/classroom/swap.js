// One swap, drawn and itemised.
import { disclosure, facts, h } from "../../ui/dom.js";
import { amount, place, plain, signed } from "../../ui/numbers.js";
import { chip } from "../parts.js";

/**
 * @typedef {import("../../grid.js").Cell} Cell
 * @typedef {import("../../solving.js").Exact} Exact
 *
 * @typedef {object} Swap
 * @property {[Cell, Cell]} seats
 * @property {[number, number]} digits
 * @property {Exact} gain
 * @property {Exact} there the first seat's own gain
 * @property {Exact} back the second seat's
 * @property {Exact | null} extra for neighbours
 * @property {{seat: Cell, before: Exact, after: Exact, rises: boolean}[]} changes
 */

/**
 * @param {import("../../board/pen.js").Pen} pen
 * @param {Cell[]} seats one or two
 * @param {Swap["changes"]} [changes]
 */
export function drawSwap(pen, seats, changes = []) {
  for (const seat of seats) pen.ring(seat);
  for (const { seat, rises } of changes) pen.badge(seat, rises ? "+" : "−");
  if (seats.length === 2) pen.exchange(seats[0], seats[1]);
}

/** @param {Swap} swap */
export function swapSentence({ seats, digits }) {
  const [one, other] = digits.map((digit) => chip("classroom", digit));
  return h("p", {}, "Swap the ", one, ` at ${place(seats[0])} with the `, other, ` at ${place(seats[1])}.`);
}

/** @param {Swap} swap */
export function swapParts({ digits: [one, other], there, back, extra, gain }) {
  /** @type {[string, HTMLElement][]} */
  const correction = extra ? [["They are neighbours: their edge stays", amount(extra, signed)]] : [];
  return facts(
    [`The ${one}'s seat takes a ${other}`, amount(there, signed)],
    [`The ${other}'s seat takes a ${one}`, amount(back, signed)],
    ...correction,
    ["Gain", amount(gain, signed)],
  );
}

/** @param {Swap} swap */
export function swapChanges({ changes }) {
  /** @type {[string, string][]} */
  const lines = changes.map(({ seat, before, after }) => [place(seat), `${plain(before)} → ${plain(after)}`]);
  return changes.length > 0 && disclosure(`${changes.length} seats change attention (+, −)`, facts(...lines));
}
