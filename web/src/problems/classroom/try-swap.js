// Any swap at all: one seat against every other, then against one.
import { exchange, isSameCell } from "../../grid.js";
import { button, h, row, setEnabled, stack } from "../../ui/dom.js";
import { place } from "../../ui/numbers.js";
import { heatLayer, result } from "../parts.js";
import { drawSwap, swapChanges, swapParts, swapSentence } from "./swap.js";

/** @typedef {import("../../grid.js").Cell} Cell */

/**
 * @param {import("../../ui/explorer.js").ViewContext} context
 * @returns {import("../../ui/explorer.js").View}
 */
export function trySwapView(context) {
  const { store } = context;
  const ask = context.channel();
  const [numbers, changes] = [result(), result()];
  const layer = heatLayer(context, "Gain", true);
  /** @type {Cell[]} */
  let seats = [];
  /** @type {import("./swap.js").Swap | null} */
  let swap = null;

  const applyButton = button("Apply", () => {
    const applied = swap;
    if (!applied || !store.grid) return;
    setSeats([]);
    store.setCells(exchange(store.grid, ...applied.seats));
  });
  const clearButton = button("Clear", () => setSeats([]));

  /** @param {Cell[]} chosen */
  function setSeats(chosen) {
    if (!isSameCell(chosen[0], seats[0])) layer.forget(true);
    seats = chosen;
    describe();
    context.redraw();
  }

  function describe() {
    const [first, second] = seats;
    swap = null;
    ask.cancel();
    setEnabled(applyButton, false);
    setEnabled(clearButton, Boolean(first));
    changes.show();
    if (!first)
      return numbers.show(h("p", {}, "Select a seat to colour all the others by what swapping with it would gain."));
    layer.load("swap_map", { cell: first });
    if (!second) {
      return numbers.show(
        h("p", {}, `Swapping with ${place(first)} gains at the orange seats and loses at the purple ones. Select one.`),
      );
    }
    ask("swap", { first, second }, (answer) => {
      swap = answer;
      numbers.show(swapSentence(answer), swapParts(answer));
      changes.show(swapChanges(answer));
      setEnabled(applyButton, true);
    });
  }

  return {
    label: "Try a swap",
    element: stack(numbers, row(applyButton, clearButton), changes),
    show: describe,
    select(cell) {
      layer.forget(true);
      seats = [cell];
    },
    forget(isResized) {
      swap = null;
      layer.forget(isResized);
      if (isResized) seats = [];
    },
    heat: layer.heat,
    overlay: (pen) => drawSwap(pen, seats, swap?.changes),
    tool: {
      choose(cell) {
        if (seats.length === 1) setSeats(isSameCell(cell, seats[0]) ? [] : [seats[0], cell]);
        else setSeats([cell]);
      },
      dismiss: () => setSeats([]),
    },
  };
}
