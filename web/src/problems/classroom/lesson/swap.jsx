// A swap as two gains, against what a recount of the class finds.
import { exchange, isSameCell } from "../../../state/grid.js";
import { Figure } from "../../teaching/figure.jsx";
import figure from "../../teaching/figure.module.css";
import { fraction, inked, tex, Working } from "../../teaching/formulas.jsx";
import { useNumbers } from "../../teaching/numbers.js";
import { Link, Room, withSign } from "./room.jsx";

/**
 * @import { Cell } from "../../../state/grid.js"
 * @import { Example, TwoCells } from "../../teaching/example.js"
 */

const SEAT_INKS = /** @type {const} */ (["a", "b"]);

/** @type {(seats: (Cell | undefined)[]) => [Cell, "a" | "b"][]} */
export const ringsOn = (seats) => seats.flatMap((seat, index) => (seat ? [[seat, SEAT_INKS[index]]] : []));

/** @type {(gains?: (number | undefined)[]) => string} */
export const twoGains = ([there, back] = []) =>
  `${inked("a", there)} + ${inked("b", back && back < 0 ? `(${back})` : back)}`;

/** @param {{name: string, example: Example, pair: TwoCells, isCorrected?: boolean}} props */
export function SwapFigure({ name, example, pair, isCorrected }) {
  const [grid, seats] = [example.grid.value, pair.cells];
  const [first, second] = seats;
  const [swap, status] = useNumbers("classroom.two_seats", { grid, first, second }, ["shared"]);
  const { shared } = swap;
  const isOneSeat = isSameCell(first, second);

  const picture = (
    <Room example={example} rings={ringsOn(seats)} taken={exchange(grid, first, second)} onChoose={pair.choose}>
      {!isOneSeat &&
        swap.changes?.flatMap((changes, index) =>
          changes.map(({ edge, change }) => {
            const isShared = seats.some((seat) => isSameCell(seat, edge.seats[1]));
            return (
              <Link seats={edge.seats} ink={SEAT_INKS[index]} isShared={isShared}>
                {withSign(change)}
              </Link>
            );
          }),
        )}
    </Room>
  );
  const extra = shared === null ? 0 : tex`2 \cdot ${shared?.weight} \cdot ${shared?.difference}`;
  return (
    <Figure
      name={name}
      prompt={pair.turn.value === 0 ? "Tap two seats to swap them." : "Now tap the second seat."}
      picture={picture}
      statuses={[status]}
      example={example}
    >
      <Working label="The two gains, each as if its seat changed alone">
        {tex`${twoGains(swap.gains)} = ${swap.as_if_apart}`}
      </Working>
      {isCorrected && (
        <Working
          label={shared === null ? "They share no edge, so nothing comes back" : "With the shared edge put back twice"}
        >
          {tex`${swap.as_if_apart} + ${inked("main", extra)} = ${swap.corrected}`}
        </Working>
      )}
      <Working label="The real change, by recounting the whole class">
        {tex`\displaystyle \frac{${swap.recounted}}{12} = ${fraction(swap.gain)}`}
      </Working>
      {!isCorrected && <p class={figure.remark}>{remarkOn(swap, isOneSeat)}</p>}
    </Figure>
  );
}

/** @type {(swap: Partial<import("#bridge").ClassroomTwoSeats>, isOneSeat: boolean) => string} */
function remarkOn({ shared, recounted }, isOneSeat) {
  if (recounted === undefined) return "";
  if (isOneSeat) return "That is one seat twice, so nothing changes.";
  if (!shared) return "These seats share no edge, so the two agree.";
  if (shared.difference === 0) return "These are neighbours, but with equal digits nothing changes.";
  return "These are neighbours, and the two disagree! The next step repairs that.";
}
