// Why a board's expected answer is right: each value's score over all picks, divided by their number.
import { catalogue } from "#bridge";
import { Chip } from "../../board/chip.jsx";
import { grouped, plain } from "../../dom/numbers.jsx";

/** @import { Explanations, HintIds } from "#bridge" */

/** @type {Partial<Record<HintIds["rectangles"], import("./lesson/index.jsx").StepId>>} */
export const LESSON_STEPS = {
  unreduced: "statement",
  "whole-number-format": "statement",
  "output-format": "statement",
  "input-format": "statement",
  "wrong-score": "pick",
  "value-weights": "pick",
  "value-left-out": "pick",
  "values-mixed": "pick",
  "wrong-pick-count": "all-picks",
  "misses-rectangles": "all-picks",
  "square-of-mean": "all-picks",
  "pairs-counted-once": "pairs",
  "pair-counting": "pairs",
  "rectangle-counting": "pairs",
  "too-slow": "one-row",
  "prefix-sums": "corners",
  overflow: "overflow",
  "overflow-32": "overflow",
  "overflow-64": "overflow",
  "overflow-in-gcd": "overflow",
  "overflow-in-denominator": "overflow",
  "lost-digits": "overflow",
  "floating-point": "overflow",
};

/** @param {Explanations["rectangles"]} explanation */
export function explain({ by_value, total, picks, answer }) {
  return {
    words: (
      <>
        <ul class="row" aria-label="What each value scores over all picks">
          {by_value.map(({ value, total }) => (
            <li>
              <Chip values={catalogue.problems.rectangles.values} value={value} />
              <span class="unseen"> scores</span> {grouped(total)}
            </li>
          ))}
        </ul>
        <p>
          In all, {grouped(total)} over {grouped(picks)} {picks === "1" ? "pick" : "picks"}, or <b>{plain(answer)}</b>.
        </p>
      </>
    ),
  };
}
