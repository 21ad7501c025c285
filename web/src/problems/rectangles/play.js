// The game itself: deal picks, and watch their mean find the exact value.
import { button, facts, field, h, note, prefersStillness, row, stack } from "../../ui/dom.js";
import { amount, grouped, inDecimal, randomSeed, signed, signOf } from "../../ui/numbers.js";
import { result, secret } from "../parts.js";
import { drawPick } from "./lines.js";

/**
 * @typedef {import("../../solving.js").Exact} Exact
 * @typedef {{dealt: number, total: string, mean: Exact, pick: import("./lines.js").Lines, score: string}} Standing
 * @typedef {{from: string, to: string, count: number}} Bar
 */

const DEALS = [1, 100, 5000];
// Small boards deal faster than the eye can follow.
const PAUSE_MS = 30;

/**
 * @param {import("../../ui/explorer.js").ViewContext} context
 * @returns {import("../../ui/explorer.js").View}
 */
export function playView(context) {
  const [askDeals, askSpread, askProfit] = [context.channel(), context.channel(), context.channel()];
  const [numbers, spread, profit] = [result(), result(), result()];
  const chart = h("div", { role: "img", "aria-label": "The running mean of the scores dealt", hidden: true });
  const wager = h("input", { inputmode: "decimal", placeholder: "such as 12.5", oninput: showProfit });
  const stop = button("Stop", stopDealing, { hidden: true });
  /** @type {import("../../solving.js").Solved | null} */
  let solved = null;
  /** @type {Standing | null} */
  let standing = null;
  /** @type {[number, number][]} */
  let points = [];

  /** @param {number} count */
  function deal(count) {
    if (!solved) return;
    stop.hidden = count === 1;
    /** @param {Standing & {points: [number, number][]}} event */
    const onEvent = async (event) => {
      standing = event;
      points.push(...event.points);
      showStanding();
      context.redraw();
      if (!prefersStillness()) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    };
    askDeals("play", { seed: randomSeed(), count, dealt: standing?.dealt, total: standing?.total }, stopDealing, {
      onEvent,
    });
  }

  function stopDealing() {
    askDeals.cancel();
    stop.hidden = true;
  }

  async function showStanding() {
    if (!solved) return;
    const exact = context.isConcealed() ? null : Number(solved.value.decimal);
    const mean = standing ? inDecimal(standing.mean) : "–";
    numbers.show(
      facts(
        ["Picks dealt", h("b", {}, grouped(standing?.dealt ?? 0))],
        ["Their mean, an estimate", h("b", {}, mean)],
        ["Exact expected score", secret(context, amount(solved.value))],
      ),
    );
    chart.hidden = points.length === 0;
    if (chart.hidden) return;
    try {
      (await import("./plot.js")).plotMean(chart, points, exact);
    } catch {
      chart.textContent = "The plot could not be loaded. Reload the page to try again.";
    }
  }

  function showProfit() {
    askProfit.cancel();
    if (!solved || !wager.value.trim()) return profit.show(note("The house keeps the wager and pays out the score."));
    /** @param {Exact} value */
    const show = (value) => {
      const verdict = ["The player has the edge.", "A fair game.", "The house has the edge."][signOf(value) + 1];
      profit.show(
        facts(["House's expected profit", secret(context, amount(value, signed))]),
        !context.isConcealed() && note(verdict),
      );
    };
    askProfit("profit", { wager: wager.value, expected: solved.answer }, show, {
      onRefusal: (message) => profit.show(h("p", { class: "message error" }, message)),
    });
  }

  /** @param {{exact: boolean, picks: number, bars: Bar[]}} distribution */
  function showSpread({ exact, picks, bars }) {
    const tallest = Math.max(...bars.map(({ count }) => count));
    /** @param {Bar} bar */
    const said = ({ from, to, count }) => `${from === to ? from : `${from} to ${to}`}: ${count} of ${picks}`;
    const description = `Picks by score. ${bars
      .filter(({ count }) => count)
      .map(said)
      .join("; ")}`;
    const columns = bars.map((bar) => h("div", { title: said(bar), style: `height: ${(100 * bar.count) / tallest}%` }));
    spread.show(
      h(
        "h3",
        {},
        "Scores ",
        h("small", {}, exact ? `exact, over all ${grouped(picks)} picks` : `sampled, from ${picks} picks`),
      ),
      h(
        "div",
        {},
        h("div", { class: "histogram", role: "img", "aria-label": description }, ...columns),
        h(
          "p",
          { class: "ends note" },
          h("span", {}, grouped(bars[0].from)),
          h("span", {}, grouped(bars[bars.length - 1].to)),
        ),
      ),
    );
  }

  return {
    label: "Play",
    element: stack(
      row(...DEALS.map((count) => button(`Deal ${count}`, () => deal(count))), stop),
      numbers,
      chart,
      spread,
      field("Wager", wager),
      profit,
    ),
    show(present) {
      solved = present;
      stopDealing();
      showStanding();
      showProfit();
      askSpread("distribution", {}, showSpread);
    },
    forget() {
      [solved, standing, points, chart.hidden] = [null, null, [], true];
      stopDealing();
    },
    overlay: (pen) => standing && drawPick(pen, standing.pick, `scores ${grouped(standing.score)}`),
    tool: { choose: () => deal(1) },
  };
}
