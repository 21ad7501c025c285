// The 10 × 10 table that the solution rests on.
import { levelColour, styleOn } from "../../board/colours.js";
import { button, facts, h, note, row, setEnabled, setPressed, stack } from "../../ui/dom.js";
import { amount, place, plain, signed } from "../../ui/numbers.js";
import { chip, result, secret } from "../parts.js";
import { drawSwap, swapParts, swapSentence } from "./swap.js";

/**
 * @typedef {import("../../grid.js").Cell} Cell
 * @typedef {import("../../solving.js").Exact} Exact
 * @typedef {{gain: Exact, seat: Cell} | null} Entry
 * @typedef {{seats: [Cell, Cell], gain: Exact} | null} Best
 */

/**
 * @param {import("../../ui/explorer.js").ViewContext} context
 * @returns {import("../../ui/explorer.js").View}
 */
export function tableView(context) {
  const [askTable, askSwap] = [context.channel(), context.channel()];
  const [overview, detail, conclusion] = [result(), result(), result()];
  /** @type {Cell[]} */
  let seats = [];
  const showButton = button("Show me", () => seats.length > 0 && context.zoomTo(seats));

  /**
   * @param {Cell[]} chosen
   * @param {string[]} [entries] the table's entries that they stand for
   */
  function link(chosen, entries = []) {
    seats = chosen;
    setEnabled(showButton, seats.length > 0);
    for (const each of overview.querySelectorAll("td button"))
      setPressed(each, entries.includes(each.getAttribute("value") ?? ""));
    askSwap.cancel();
    const [first, second] = seats;
    if (second) askSwap("swap", { first, second }, (swap) => detail.show(swapSentence(swap), swapParts(swap)));
    else
      detail.show(
        first
          ? h("p", {}, `That seat is at ${place(first)}. Nobody holds the other digit, so there is no swap.`)
          : null,
      );
    context.redraw();
  }

  /** @param {Entry[][]} table */
  function tableOf(table) {
    const levels = table.flat().map((entry) => Number(entry?.gain.decimal ?? 0));
    const scale = { low: Math.min(...levels), high: Math.max(...levels), isSigned: true };
    /** @type {(entry: Entry, held: number, taken: number) => HTMLElement | null} */
    const cell = (entry, held, taken) => {
      if (!entry) return null;
      const mirror = table[taken][held];
      const text = plain(entry.gain);
      const choose = () =>
        link(mirror ? [entry.seat, mirror.seat] : [entry.seat], [`${held}${taken}`, `${taken}${held}`]);
      return button(text.length > 5 ? text.replace("/", "\n/") : text, choose, {
        value: `${held}${taken}`,
        style: styleOn(levelColour(scale, Number(entry.gain.decimal))),
        "aria-label": `${held} takes ${taken}: ${text}`,
      });
    };
    const head = h("tr", {}, h("td"), ...table.map((_, taken) => h("th", { scope: "col" }, chip("classroom", taken))));
    const rows = table.map((entries, held) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, chip("classroom", held)),
        ...entries.map((entry, taken) => h("td", {}, cell(entry, held, taken))),
      ),
    );
    return h("table", { class: "digit-table", "aria-label": "Best gain by digit held and digit taken" }, head, ...rows);
  }

  /**
   * @param {string} label
   * @param {Best} best
   * @returns {[import("../../ui/dom.js").Child, import("../../ui/dom.js").Child]}
   */
  function candidate(label, best) {
    if (!best) return [label, "none"];
    if (context.isConcealed()) return [label, secret(context, null)];
    return [button(label, () => link(best.seats)), amount(best.gain, signed)];
  }

  return {
    label: "Digit table",
    element: stack(
      note(
        "The most that a seat holding the row's digit gains by taking the column's. An entry and its mirror image make a swap: select one.",
      ),
      overview,
      detail,
      conclusion,
      row(showButton),
    ),
    show() {
      askTable("digit_table", {}, ({ table, apart, neighbours }) => {
        overview.show(tableOf(table));
        conclusion.show(
          facts(candidate("Best entry + mirror", apart), candidate("Best neighbours", neighbours)),
          note(
            "Neighbours gain more than the table says, so they are tried as well. The answer is the larger of the two, or 0.",
          ),
        );
        link([]);
      });
    },
    forget() {
      seats = [];
    },
    overlay: (pen) => drawSwap(pen, seats),
    tool: {},
  };
}
