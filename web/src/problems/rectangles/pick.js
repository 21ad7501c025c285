// One pick: its four lines, its counts and its score.
import { button, facts, field, h, note, row, stack } from "../../ui/dom.js";
import { amount, grouped, randomSeed } from "../../ui/numbers.js";
import { chip, result, secret } from "../parts.js";
import { drawPick, linesAround, linesNear, withLineAt } from "./lines.js";

/**
 * @typedef {import("./lines.js").Lines} Lines
 * @typedef {{lines: Lines, terms: {value: number, count: number, score: string}[], score: string}} Pick
 */

/** @type {[name: keyof Lines, label: string, offset: number][]} the first row or column is one past its line */
const INPUTS = [
  ["top", "First row", 1],
  ["bottom", "Last row", 0],
  ["left", "First column", 1],
  ["right", "Last column", 0],
];

/**
 * @param {import("../../ui/explorer.js").ViewContext} context
 * @returns {import("../../ui/explorer.js").View}
 */
export function pickView(context) {
  const ask = context.channel();
  const numbers = result();
  const side = () => context.store.sheet.grid.rows;
  /** @type {import("../../solving.js").Solved | null} */
  let solved = null;
  /** @type {Lines | null} */
  let lines = null;
  /** @type {import("../../grid.js").Cell | null} the first corner, when the keyboard sets two */
  let corner = null;
  let label = "";

  const inputs = INPUTS.map(([name, , offset]) => {
    const oninput = () => {
      if (lines && Number.isFinite(input.valueAsNumber))
        move(withLineAt(lines, name, input.valueAsNumber - offset, side()), input);
    };
    const input = h("input", { type: "number", min: 1, oninput, onblur: () => showLines() });
    return input;
  });

  /** @param {HTMLElement} [except] a field that is being typed in */
  function showLines(except) {
    for (const [index, [name, , offset]] of INPUTS.entries()) {
      if (lines && inputs[index] !== except) Object.assign(inputs[index], { max: side(), value: lines[name] + offset });
    }
  }

  /**
   * @param {Lines} moved
   * @param {HTMLElement} [source]
   */
  function move(moved, source) {
    if (JSON.stringify(moved) === JSON.stringify(lines)) return;
    [lines, label] = [moved, ""];
    showLines(source);
    ask("pick", moved, describe);
    context.redraw();
  }

  /** @param {Pick} pick */
  function take(pick) {
    lines = pick.lines;
    showLines();
    describe(pick);
  }

  /** @param {Pick} pick */
  function describe({ terms, score }) {
    if (!solved) return;
    const picks = grouped(solved.summary.picks);
    label = `one pick of ${picks}`;
    const products = terms
      .filter(({ count }) => count > 0)
      .flatMap(({ value, count }, index) => [
        index > 0 && " + ",
        h("span", { class: "term" }, chip("rectangles", value), `·${grouped(count)}²`),
      ]);
    numbers.show(
      h("p", { class: "formula" }, "S = ", ...products, " ", h("b", { class: "term" }, `= ${grouped(score)}`)),
      facts(
        [`Score of this one pick of ${picks}`, h("b", {}, grouped(score))],
        ["Expected score, the mean of all", secret(context, amount(solved.value))],
      ),
    );
  }

  return {
    label: "One pick",
    element: stack(
      numbers,
      row(button("Deal another", () => ask("deal", { seed: randomSeed() }, take))),
      row(...INPUTS.map(([, text], index) => field(text, inputs[index]))),
      note("Drag out a rectangle on the board, or drag one of its lines."),
    ),
    show(present) {
      solved = present;
      if (lines && JSON.stringify(lines) !== JSON.stringify(present.summary.pick.lines)) ask("pick", lines, describe);
      else take(present.summary.pick);
    },
    forget(isResized) {
      solved = null;
      if (isResized) [lines, corner, label] = [null, null, ""];
    },
    overlay: (pen) => lines && drawPick(pen, lines, label),
    tool: {
      press(start) {
        const { horizontal, vertical } = lines ? linesNear(lines, start) : {};
        if (!horizontal && !vertical && !start.isInside) return undefined;
        /** @param {import("./lines.js").Spot[]} spots */
        const follow = (spots) => {
          const { x, y, cell } = spots[spots.length - 1];
          if (!lines || (!horizontal && !vertical)) return move(linesAround(start.cell, cell));
          const moved = horizontal ? withLineAt(lines, horizontal, y, side()) : lines;
          move(vertical ? withLineAt(moved, vertical, x, side()) : moved);
        };
        const before = lines;
        if (!horizontal && !vertical) follow([start]);
        return { move: follow, cancel: () => before && move(before) };
      },
      choose(cell) {
        move(linesAround(corner ?? cell, cell));
        corner = corner ? null : cell;
      },
      hover: (cell) => corner && cell && move(linesAround(corner, cell)),
      dismiss() {
        corner = null;
      },
      cursorAt(spot) {
        const { horizontal, vertical } = lines ? linesNear(lines, spot) : {};
        return horizontal && vertical ? "move" : horizontal ? "ns-resize" : vertical ? "ew-resize" : "crosshair";
      },
    },
  };
}
