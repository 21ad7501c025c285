import { signal } from "@preact/signals-core";
import { catalogue } from "#bridge";
import { classes } from "../../../dom/classes.js";
import { Conclusion, Takeaway } from "../../teaching/conclusion.jsx";
import { CostBars } from "../../teaching/costs.jsx";
import { Figure, Slider } from "../../teaching/figure.jsx";
import { fraction, inked, large, M, tex, Working } from "../../teaching/formulas.jsx";
import { INK } from "../../teaching/inks.js";
import { useNumbers } from "../../teaching/numbers.js";
import { board, PickedBoard } from "./board.jsx";
import styles from "./lesson.module.css";

const { contest_side: contestSide } = catalogue.problems.rectangles;
const reached = signal(57);
const side = signal(contestSide);

export function AllPicks() {
  return (
    <>
      <p>
        Every pick is equally likely, so the expected score is a plain average: score them all, add up, and divide by
        how many there are. On a small board we can do just that.
      </p>
      <EveryPick />
      <p>
        That program is worth writing: it is short, surely right, and will test the fast one. But it cannot pass. There
        are <M>{tex`N(N+1)/2`}</M> ways to choose two of the <M>N + 1</M> lines across, and as many for the lines down.
        Suppose, generously, that scoring a pick takes a single step, and that a computer takes <M>10^8</M> steps a
        second.
      </p>
      <Growth />
      <Conclusion>
        <Takeaway>
          We have time to visit each cell a few times, but not each rectangle. We need the total of all the scores
          without ever computing one of them.
        </Takeaway>
      </Conclusion>
    </>
  );
}

function EveryPick() {
  const [numbers, status] = useNumbers("rectangles.every_pick", { grid: board.grid.value }, ["picks"]);
  const { picks, scores, running_totals: totals, mean } = numbers;
  const index = Math.min(reached.value, picks?.length ?? reached.value) - 1;
  return (
    <Figure
      name="Every pick in turn"
      prompt="Slide through the picks. Each bar is one pick's score, and the dashed line is their average."
      picture={<PickedBoard lines={picks?.[index]} />}
      statuses={[status]}
      example={board}
    >
      <ScoreBars scores={scores ?? []} index={index} mean={Number(mean?.decimal ?? 0)} />
      <Slider label="Pick number" min={1} max={picks?.length ?? reached.value} chosen={reached} />
      <Working label="Total so far">
        {tex`${index > 0 ? large(totals?.[index - 1]) : 0} + ${inked("main", scores?.[index])} = ${inked("a", large(totals?.[index]))}`}
      </Working>
      <Working label="Expected score">
        {tex`\displaystyle \frac{\text{total}}{\text{picks}} = \frac{${large(totals?.at(-1))}}{${picks?.length}} = ${fraction(mean)}`}
      </Working>
    </Figure>
  );
}

/** @param {{scores: number[], index: number, mean: number}} props */
function ScoreBars({ scores, index, mean }) {
  const highest = Math.max(1, ...scores);
  /** @type {(from: number, to: number) => string} */
  const bars = (from, to) =>
    scores
      .slice(from, to)
      .map((score, offset) => `M${from + offset} 0h.8v${-score}h-.8z`)
      .join("");
  return (
    <svg
      class={styles.scoreBars}
      viewBox={`0 ${-highest} ${scores.length || 1} ${highest}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path class={INK.a} d={bars(0, index)} />
      <path class={styles.later} d={bars(index + 1, scores.length)} />
      <path class={classes(styles.present, INK.main)} d={bars(index, index + 1)} />
      <path class={styles.mean} d={`M0 ${-mean}H${scores.length}`} />
    </svg>
  );
}

function Growth() {
  const [{ line_pairs: pairs, picks, cells }, status] = useNumbers("rectangles.costs", { side: side.value }, [
    "line_pairs",
  ]);
  return (
    <Figure
      name="How the work grows"
      prompt="Change the size of the board. The bars have a logarithmic scale."
      picture={
        <CostBars
          methods={[
            ["A step for each pick", "b", picks],
            ["Five for each cell", "c", cells],
          ]}
        />
      }
      statuses={[status]}
    >
      <Slider label="Side of the board" min={1} max={contestSide} chosen={side} />
      <Working label="Picks">{tex`${large(pairs)}^2 = ${inked("b", large(picks?.steps))}`}</Working>
      <Working label="Cells, once for each value">{tex`5 \cdot ${side.value}^2 = ${inked("c", large(cells?.steps))}`}</Working>
    </Figure>
  );
}
