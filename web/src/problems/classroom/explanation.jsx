// Why a class's expected answer is right: its best swap, beside the one that the solution found.
import { QUIET_MARK } from "../../board/pen.js";
import { plain, signed } from "../../dom/numbers.jsx";
import { drawSwap } from "./overlay.js";

/** @import { ClassroomExplainedSwap, Exact, Explanations, HintIds } from "#bridge" */

/** @type {Partial<Record<HintIds["classroom"], import("./lesson/index.jsx").StepId>>} */
export const LESSON_STEPS = {
  unreduced: "statement",
  "whole-number-format": "statement",
  "output-format": "statement",
  "input-format": "statement",
  "total-not-gain": "statement",
  "must-swap": "statement",
  "wrong-sign": "statement",
  "wrong-degree": "attention",
  "truncated-mean": "attention",
  "wrong-difference": "attention",
  "wraps-around": "attention",
  "diagonal-neighbours": "attention",
  "wrong-neighbours": "attention",
  "own-attention-only": "edges",
  "edge-weight": "edges",
  "counted-twice": "edges",
  "floating-point": "edges",
  "wrong-scoring": "edges",
  "broken-swap": "one-seat",
  "misses-swaps": "apart",
  "misses-digits": "apart",
  "misses-places": "apart",
  "misses-far-swaps": "apart",
  "neighbours-as-apart": "neighbours",
  "neighbour-scoring": "neighbours",
  "misses-neighbours": "neighbours",
  "too-slow": "cost",
};

/** @param {Explanations["classroom"]} explanation */
export function explain({ before, best, found }) {
  return {
    /** @param {import("../../board/pen.js").Pen} pen */
    overlay(pen) {
      for (const seat of found?.seats ?? []) pen.ring(seat, QUIET_MARK, 2);
      drawSwap(pen, best?.seats ?? []);
    },
    words: (
      <>
        {best ? (
          <Swap name="The best swap" colour="var(--accent)" swap={best} before={before} />
        ) : (
          <p>
            The total attention is <b>{plain(before)}</b>, and no swap raises it.
          </p>
        )}
        {found && <Swap name="Your output fits" colour={QUIET_MARK} swap={found} before={before} />}
      </>
    ),
  };
}

/** @param {{name: string, colour: string, swap: ClassroomExplainedSwap, before: Exact}} props */
function Swap({ name, colour, swap: { seats, after, gain }, before }) {
  const [first, second] = seats.map(([row, column]) => `(${row},\u00a0${column})`);
  return (
    <p>
      <span class="ring-key" style={{ borderColor: colour }} />
      {name}: {first} with {second}. The total goes from {plain(before)} to {plain(after)}, or <b>{signed(gain)}</b>.
    </p>
  );
}
