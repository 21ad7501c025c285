// Two cells, and the rectangles that hold both.
import { QUIET_MARK } from "../../board/pen.js";
import { facts, h, note, stack } from "../../ui/dom.js";
import { amount, grouped, place } from "../../ui/numbers.js";
import { chip, result, secret } from "../parts.js";
import { linesAround } from "./lines.js";

/** @typedef {import("../../grid.js").Cell} Cell */

const SIDES = ["above", "below", "left", "right"];
// More lines than this would run together.
const LARGEST_BOARD_WITH_LINES = 40;

/**
 * @param {import("../../ui/explorer.js").ViewContext} context
 * @returns {import("../../ui/explorer.js").View}
 */
export function pairsView(context) {
  const ask = context.channel();
  const numbers = result();
  /** @type {Cell[]} */
  let cells = [];

  function describe() {
    context.redraw();
    if (cells.length < 2) {
      ask.cancel();
      return numbers.show(h("p", {}, `The first cell is at ${place(cells[0])}. Now pick a second, or the same again.`));
    }
    const [first, second] = cells;
    ask("pair", { first, second }, ({ choices, holding, chance, values, orders, adds }) => {
      const factors = SIDES.flatMap((side, index) => [
        index > 0 && " × ",
        h("span", { class: "term" }, String(choices[index]), h("small", {}, ` ${side}`)),
      ]);
      const reason =
        values[0] !== values[1]
          ? "Their values differ, so this pair scores nothing."
          : orders === 1
            ? `A cell paired with itself scores ${values[0]} in each of those rectangles.`
            : `Equal values: the pair scores ${values[0]} in each of those rectangles, once in each order.`;
      numbers.show(
        h(
          "p",
          {},
          chip("rectangles", values[0]),
          ` at ${place(first)} and `,
          chip("rectangles", values[1]),
          ` at ${place(second)}`,
        ),
        h("p", { class: "formula" }, ...factors, " ", h("b", { class: "term" }, `= ${grouped(holding)}`)),
        facts(
          ["Rectangles that hold both", h("b", {}, grouped(holding))],
          ["Chance of that", amount(chance)],
          ["Added to the answer", secret(context, amount(adds))],
        ),
        h("p", {}, reason),
      );
    });
  }

  return {
    label: "Pairs",
    element: stack(
      note(
        "Pick two cells. A rectangle holds both if it takes one line from each side of them, and those four choices multiply.",
      ),
      numbers,
    ),
    show({ summary: { pick } }) {
      const { top, bottom, left, right } = pick.lines;
      if (cells.length === 0) {
        cells = [
          [top + 1, left + 1],
          [bottom, right],
        ];
      }
      describe();
    },
    forget(isResized) {
      if (isResized) cells = [];
    },
    overlay(pen) {
      if (cells.length === 2) {
        const side = context.store.sheet.grid.rows;
        const box = linesAround(cells[0], cells[1]);
        const all = side <= LARGEST_BOARD_WITH_LINES ? Array.from({ length: side + 1 }, (_, line) => line) : [];
        /** @type {(low: number, high: number) => number[]} */
        const outside = (low, high) => [low, high, ...all.filter((line) => line < low || line > high)];
        pen.spotlight(box);
        pen.lines(outside(box.top, box.bottom), outside(box.left, box.right), QUIET_MARK);
      }
      for (const cell of cells) pen.ring(cell);
    },
    tool: {
      choose(cell) {
        cells = cells.length === 1 ? [cells[0], cell] : [cell];
        describe();
      },
    },
  };
}
