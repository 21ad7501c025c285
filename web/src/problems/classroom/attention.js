// Every seat's attention, and one seat's sum.
import { facts, h, note, stack } from "../../ui/dom.js";
import { amount, place, plain } from "../../ui/numbers.js";
import { inspecting } from "../inspecting.js";
import { chip, heatLayer, result } from "../parts.js";

/** @typedef {import("../../grid.js").Cell} Cell */

/**
 * @param {import("../../ui/explorer.js").ViewContext} context
 * @returns {import("../../ui/explorer.js").View}
 */
export function attentionView(context) {
  const ask = context.channel();
  const [ofSeat, ofClass] = [result(), result()];
  const layer = heatLayer(context, "Attention");
  /** @type {{seat: Cell, digit: number}[]} */
  let around = [];

  /** @param {Cell} cell */
  function describe(cell) {
    ask("seat", { cell }, ({ digit, neighbours, differences, attention }) => {
      around = neighbours;
      const others = around.flatMap((neighbour) => [" ", chip("classroom", neighbour.digit)]);
      const sum = around.length > 0 ? `(${differences.join(" + ")})/${differences.length} = ` : "Attention = ";
      ofSeat.show(
        h(
          "p",
          {},
          "The ",
          chip("classroom", digit),
          ` at ${place(cell)} sits ${around.length > 0 ? "by" : "alone."}`,
          ...others,
        ),
        h("p", { class: "formula" }, sum, h("b", {}, plain(attention))),
      );
    });
  }
  const inspected = inspecting(describe);

  return {
    label: "Attention",
    element: stack(
      note("Attention is the mean difference from the neighbours. Point at a seat, or select it."),
      ofSeat,
      ofClass,
    ),
    show({ summary }) {
      ofClass.show(facts(["Total of all seats", amount(summary.before)]));
      describe(inspected.cell());
      layer.load("attention_map");
    },
    forget(isResized) {
      layer.forget(isResized);
      if (!isResized) return;
      inspected.reset();
      around = [];
    },
    heat: layer.heat,
    overlay(pen) {
      for (const { seat } of around) pen.outline(seat);
      pen.ring(inspected.cell());
    },
    tool: inspected.tool,
  };
}
