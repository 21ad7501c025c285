// Why a grid's expected answer is right: its best swap, beside the one that the solution found.
import accepted from "../../../../py/gridlens/grids/classroom/solutions/accepted.py?raw";
import { QUIET_MARK } from "../../board/pen.js";
import { plain, signed } from "../../dom/numbers.jsx";
import styles from "./explanation.module.css";
import { drawSwap } from "./overlay.js";

/** @import { ClassroomExplainedSwap, Exact, Explanations } from "#bridge" */

export const WRONG_SOLUTION = accepted.replace("2 * weight * abs(a - b)", "weight * abs(a - b)");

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
        {found && <Swap name="Your output matches this swap" colour={QUIET_MARK} swap={found} before={before} />}
      </>
    ),
  };
}

/** @param {{name: string, colour: string, swap: ClassroomExplainedSwap, before: Exact}} props */
function Swap({ name, colour, swap: { seats, after, gain }, before }) {
  const [first, second] = seats.map(([row, column]) => `(${row},\u00a0${column})`);
  return (
    <p>
      <span class={styles.ringKey} style={{ borderColor: colour }} />
      {name}: {first} with {second}. The total goes from {plain(before)} to {plain(after)}, a change of{" "}
      <b>{signed(gain)}</b>.
    </p>
  );
}
