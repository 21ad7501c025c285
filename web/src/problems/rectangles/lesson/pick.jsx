import { Conclusion, Takeaway } from "../../teaching/conclusion.jsx";
import { Figure, Illustration } from "../../teaching/figure.jsx";
import { Displayed, Formula, inked, M, Term, tex, tile } from "../../teaching/formulas.jsx";
import { useNumbers } from "../../teaching/numbers.js";
import { board, currentPick, PickedBoard, setPick } from "./board.jsx";
import styles from "./lesson.module.css";

export function OnePick() {
  return (
    <>
      <p>
        Start by playing one game. A pick is <Term ink="main">four lines</Term>, two across and two down. Count the
        cells of each value between them: <M>c_v</M> cells of the value <M>v</M> score <M>{tex`v \cdot c_v^2`}</M>.
      </p>
      <Score />
      <Conclusion>
        <p>
          Stretch the rectangle, and watch which terms change. Another 1 changes the term for ones and no other, but by
          more and more: the fifth 1 is worth far more than the first.
        </p>
        <Takeaway>The values never mix. We can solve the problem for one value, do that five times, and add.</Takeaway>
      </Conclusion>
    </>
  );
}

const usePick = () => useNumbers("rectangles.pick", { grid: board.grid.value, ...currentPick() }, "all");

export function PickIllustration() {
  const [{ terms, score }, status] = usePick();
  const products = terms
    ?.filter(({ count }) => count > 0)
    .map(({ value, count }) => tex`{${tile(board.values, value)} \cdot ${count}^2}`);
  return (
    <Illustration name="A board" status={status} picture={<PickedBoard lines={currentPick()} onSpan={setPick} />}>
      <Formula>{tex`S = ${products?.join("+")} = ${inked("main", score)}`}</Formula>
      Drag to pick another rectangle.
    </Illustration>
  );
}

function Score() {
  const [{ terms, score }, status] = usePick();
  return (
    <Figure
      name="One pick and its score"
      prompt="Drag across the board to pick a rectangle. By keyboard: Shift and the arrows."
      picture={<PickedBoard lines={currentPick()} onSpan={setPick} />}
      statuses={[status]}
      example={board}
    >
      <div class={styles.scores}>
        {board.values.map((value, index) => {
          const term = terms?.[index];
          const working = tex`\cdot ${term?.count}^2 = ${term?.score}`;
          return (
            <div>
              <small>
                {term?.count ?? "?"} {term?.count === 1 ? "cell" : "cells"}
              </small>
              <M>{tile(board.values, value) + (term?.count ? working : inked("faint", working))}</M>
            </div>
          );
        })}
      </div>
      <Displayed>{tex`S = ${(terms ?? board.values.map(() => null)).map((term) => tex`${term?.score}`).join("+")} = ${inked("main", score)}`}</Displayed>
    </Figure>
  );
}
