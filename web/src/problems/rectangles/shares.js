// The answer, split by value and by cell.
import { facts, h, note, stack } from "../../ui/dom.js";
import { amount, place } from "../../ui/numbers.js";
import { inspecting } from "../inspecting.js";
import { chip, heatLayer, result, secret } from "../parts.js";

/** @typedef {{value: number, part: import("../../solving.js").Exact, portion: number}} Part */

/**
 * @param {import("../../ui/explorer.js").ViewContext} context
 * @returns {import("../../ui/explorer.js").View}
 */
export function sharesView(context) {
  const [askSplit, askShare] = [context.channel(), context.channel()];
  const [byValue, ofCell] = [result(), result()];
  const layer = heatLayer(context, "Share");

  /** @param {import("../../grid.js").Cell} cell */
  const describe = (cell) =>
    askShare("share", { cell }, (share) =>
      ofCell.show(facts([`Share of ${place(cell)}`, secret(context, amount(share))])),
    );
  const inspected = inspecting(describe);

  /** @param {Part} part */
  const line = ({ value, part, portion }) =>
    h(
      "div",
      { class: "part" },
      chip("rectangles", value),
      h("div", {}, secret(context, amount(part)), h("div", { class: "bar", style: `width: ${100 * portion}%` })),
    );

  return {
    label: "Shares",
    element: stack(
      note("A cell's share is what the pairs that it begins add to the answer. Point at a cell to see its own."),
      ofCell,
      byValue,
    ),
    show(solved) {
      describe(inspected.cell());
      layer.load("share_map");
      askSplit("split", {}, ({ parts }) => {
        const sum = facts(["All shares together", secret(context, amount(solved.value))]);
        byValue.show(h("h3", {}, "The answer by value"), ...parts.map(line), sum);
      });
    },
    forget(isResized) {
      layer.forget(isResized);
      if (isResized) inspected.reset();
    },
    heat: layer.heat,
    overlay: (pen) => pen.ring(inspected.cell()),
    tool: inspected.tool,
  };
}
