import { signal } from "@preact/signals-core";
import { Button } from "../../../dom/controls.jsx";
import { withMinus } from "../../teaching/cells.jsx";
import { Conclusion, Takeaway } from "../../teaching/conclusion.jsx";
import { Figure } from "../../teaching/figure.jsx";
import { Displayed, Formula, INKS, inked, M, tex, Working } from "../../teaching/formulas.jsx";
import { useNumbers } from "../../teaching/numbers.js";
import styles from "./lesson.module.css";
import { currentSeat, DIGITS, Link, Room, room, setSeat, withSign } from "./room.jsx";

const taken = signal(2);

export function OneSeat() {
  return (
    <>
      <p>
        A swap changes two seats at once. Try something easier first: one seat <M>p</M> takes a new digit <M>d</M> out
        of thin air. Only its own edges notice, and each changes by its weight times the change in its difference. Call
        their sum the <b>gain</b>:
      </p>
      <Displayed>{tex`\operatorname{gain}(p, d) = \sum_{\text{neighbours } q} {w \cdot \bigl(|d - x_q| - |x_p - x_q|\bigr)}`}</Displayed>
      <Gains />
      <Conclusion>
        <p>
          A gain may well be negative. Notice too what it does not depend on: who brought the new digit, or where they
          sat before.
        </p>
        <Takeaway>
          A seat has just ten gains, of at most four terms each. We can afford to work out all of them, for every seat.
        </Takeaway>
      </Conclusion>
    </>
  );
}

function Gains() {
  const [seat, digit] = [currentSeat(), taken.value];
  const [{ changes, gain, gains }, status] = useNumbers("classroom.one_seat", { grid: room.grid.value, seat, digit }, [
    "changes",
    "gain",
  ]);
  const terms = changes?.map(({ edge, new_difference: difference, change }, index) =>
    inked(INKS[index], tex`${edge.weight} \cdot (${difference} - ${edge.difference}) = ${change}`),
  );
  const sum = changes?.map(({ change }, index) => inked(INKS[index], index > 0 && change >= 0 ? `+${change}` : change));
  const picture = (
    <Room rings={[[seat, "main"]]} taken={[[seat, digit]]} onChoose={setSeat}>
      {changes?.map(({ edge, change }, index) => (
        <Link seats={edge.seats} ink={INKS[index]}>
          {withSign(change)}
        </Link>
      ))}
    </Room>
  );
  return (
    <Figure
      name="The gains of one seat"
      prompt="Tap a seat, then a new digit for it. Each bar is a digit's gain."
      picture={picture}
      statuses={[status]}
      example={room}
    >
      <GainBars gains={gains} />
      <div class={styles.edgeTerms}>
        <Working label="Weight · (new difference − old difference)">{terms ?? tex`${undefined}`}</Working>
      </div>
      <Formula>{tex`\operatorname{gain} = ${sum?.length === 0 ? 0 : sum?.join("")} = ${inked("main", gain)}`}</Formula>
    </Figure>
  );
}

/** @param {{gains?: number[]}} props */
function GainBars({ gains }) {
  const [low, high] = [Math.min(0, ...(gains ?? [])), Math.max(1, ...(gains ?? []))];
  /** @type {(gain: number) => string} */
  const share = (gain) => `${(100 * gain) / (high - low)}%`;
  return (
    <div class={styles.gainBars}>
      {DIGITS.map((digit) => {
        const gain = gains?.[digit] ?? 0;
        const text = withMinus(gains?.[digit] ?? "?");
        return (
          <Button
            aria-label={`${text} ${digit}: the gain from digit ${digit}`}
            aria-pressed={digit === taken.value}
            onClick={() => {
              taken.value = digit;
            }}
          >
            <small>{text}</small>{" "}
            <span class={styles.plot}>
              <span style={`bottom: ${share(Math.min(0, gain) - low)}; height: ${share(Math.abs(gain))}`} />
            </span>
            {digit}
          </Button>
        );
      })}
    </div>
  );
}
