// Why a board's expected answer is right: each value's score over all picks, divided by their number.
import { catalogue } from "#bridge";
import { Chip } from "../../board/chip.jsx";
import { grouped, plain } from "../../dom/numbers.jsx";

/** @import { Explanations, HintIds } from "#bridge" */

/** @type {Partial<Record<HintIds["rectangles"], string>>} */
export const LESSON_STEPS = {};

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
