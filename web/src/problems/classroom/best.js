// The best swap: before and after, applied once or until none helps.
import { exchange, withValues } from "../../grid.js";
import { button, facts, h, note, prefersStillness, row, setEnabled, setPressed, stack } from "../../ui/dom.js";
import { amount, signed } from "../../ui/numbers.js";
import { result, secret } from "../parts.js";
import { drawSwap, swapChanges, swapSentence } from "./swap.js";

// The first swaps of a climb are slow enough to follow, and then it gathers speed.
const FIRST_PAUSE_MS = 450;
const QUICKENING = 0.8;

/**
 * @param {import("../../ui/explorer.js").ViewContext} context
 * @returns {import("../../ui/explorer.js").View}
 */
export function bestSwapView(context) {
  const { store } = context;
  const [numbers, changes] = [result(), result()];
  const progress = h("p", { role: "status" });
  /** @type {import("./swap.js").Swap | null} */
  let swap = null;
  /** @type {import("../../grid.js").Grid | null} */
  let after = null;
  /** @type {{swaps: number, timer?: ReturnType<typeof setTimeout>} | null} also its one undo step */
  let climb = null;
  let isApplying = false;

  const beforeButton = button("Before", () => preview(false));
  const afterButton = button("After", () => preview(true));
  const showButton = button("Show me", () => swap && context.zoomTo(swap.seats));
  const applyButton = button("Apply", () => apply());
  const climbButton = button("Keep applying", () => (climb ? stopClimbing("Stopped") : startClimbing()));

  /** @param {boolean} isAfter */
  function preview(isAfter) {
    after = isAfter && swap && store.grid ? withValues(store.grid, exchange(store.grid, ...swap.seats)) : null;
    showButtons();
    context.redraw();
  }

  function showButtons() {
    setPressed(beforeButton, !after);
    setPressed(afterButton, Boolean(after));
    for (const each of [afterButton, showButton, applyButton]) setEnabled(each, Boolean(swap) && !climb);
    setEnabled(climbButton, Boolean(swap || climb));
    climbButton.textContent = climb ? "Stop" : "Keep applying";
  }

  function apply() {
    if (!swap || !store.grid) return;
    isApplying = true;
    store.setCells(exchange(store.grid, ...swap.seats), climb);
    isApplying = false;
  }

  function startClimbing() {
    if (!swap) return;
    climb = { swaps: 0 };
    climbOne();
  }

  function climbOne() {
    if (!climb) return;
    climb.swaps++;
    progress.textContent = `Applying swap ${climb.swaps}…`;
    apply();
  }

  /**
   * @param {string} outcome
   * @param {string} [remark]
   */
  function stopClimbing(outcome, remark = "") {
    if (!climb) return;
    clearTimeout(climb.timer);
    progress.textContent = `${outcome} after ${climb.swaps} ${climb.swaps === 1 ? "swap" : "swaps"}. ${remark}`;
    climb = null;
    showButtons();
  }

  return {
    label: "Best swap",
    element: stack(
      numbers,
      row(h("div", { class: "segments" }, beforeButton, afterButton), showButton),
      row(applyButton, climbButton),
      progress,
      changes,
      note("Select any seat to try a swap of your own."),
    ),
    show({ summary, value }) {
      swap = context.isConcealed() ? null : summary.swap;
      if (!swap) after = null;
      const noSwap = context.isConcealed()
        ? "Which two would you swap?"
        : "No swap helps: none raises the total attention.";
      numbers.show(
        swap ? swapSentence(swap) : h("p", {}, noSwap),
        facts(
          ["Total before", amount(summary.before)],
          ["Total after", secret(context, amount(summary.after))],
          ["Gain", secret(context, amount(value, signed))],
        ),
      );
      changes.show(swap && swapChanges(swap));
      if (climb && swap) {
        clearTimeout(climb.timer);
        climb.timer = setTimeout(climbOne, prefersStillness() ? 0 : FIRST_PAUSE_MS * QUICKENING ** climb.swaps);
      } else if (summary.swap) {
        stopClimbing("Stopped");
      } else {
        stopClimbing(
          "Reached a local optimum",
          "No single swap helps now, though another seating may still be better.",
        );
      }
      showButtons();
    },
    forget() {
      [swap, after] = [null, null];
      if (!isApplying) stopClimbing("Stopped");
      if (!climb) progress.textContent = "";
      showButtons();
    },
    leave: () => stopClimbing("Stopped"),
    preview: () => after,
    overlay: (pen) => swap && drawSwap(pen, swap.seats, swap.changes),
    tool: { choose: (cell) => context.handOver("Try a swap", cell) },
  };
}
