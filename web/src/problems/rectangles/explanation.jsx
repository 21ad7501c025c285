// Why a board's expected answer is right: each value's score over all rectangles, divided by their number.
import { catalogue } from "#bridge";
import accepted from "../../../../py/gridlens/grids/rectangles/solutions/accepted.py?raw";
import { Chip } from "../../board/chip.jsx";
import { grouped, plain } from "../../dom/numbers.jsx";

/** @import { Explanations } from "#bridge" */

export const WRONG_SOLUTION = accepted.replace("range(1, 6)", "range(1, 5)");

/** @param {Explanations["rectangles"]} explanation */
export function explain({ by_value, total, picks, answer }) {
  return {
    words: (
      <>
        <p>Added up over {picks === "1" ? "the only rectangle" : `all ${grouped(picks)} rectangles`},</p>
        <ul>
          {by_value.map(({ value, total }) => (
            <li>
              cells of <Chip values={catalogue.problems.rectangles.values} value={value} /> score {grouped(total)},
            </li>
          ))}
        </ul>
        <p>
          so the average is {grouped(total)} ÷ {grouped(picks)} = <b>{plain(answer)}</b>.
        </p>
      </>
    ),
  };
}
