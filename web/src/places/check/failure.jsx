// The pictures in a report: the failing grid with what was expected and why, and what the hint speaks of.
import { catalogue } from "#bridge";
import { Board } from "../../board/board.jsx";
import { CodeBlock } from "../../dom/controls.jsx";
import { PROBLEMS } from "../../problems/index.js";
import { OnDemand } from "../on-demand.jsx";
import styles from "./failure.module.css";

/** @import { Failure, Figure } from "#bridge" */

/** @param {{problem: string, failure: Failure, isHidden: boolean}} props */
export function FailingGrid({ problem, failure, isHidden }) {
  const { grid, ending, got } = failure;
  return (
    <OnDemand what="The explanation" class={styles.awaited} load={PROBLEMS[problem].loadExplanation}>
      {({ explain }) => {
        const explained = isHidden ? null : explain(failure.explanation);
        return (
          <div class={styles.comparison}>
            <Board
              grid={grid}
              values={catalogue.problems[problem].values}
              overlay={explained?.overlay}
              label={`The failing grid, ${grid.rows} × ${grid.columns}`}
            />
            <div class={styles.outputs}>
              <Output label="Expected" text={isHidden ? "Hidden" : failure.expected} />
              <Output label={ending === "timed-out" ? "Printed in time" : "Your output"} text={got || "(nothing)"} />
            </div>
            <div class={styles.explanation}>
              {explained?.words ?? (
                <p class="note">Hide covers the expected output, its explanation, the marks and any hint.</p>
              )}
            </div>
          </div>
        );
      }}
    </OnDemand>
  );
}

/** @param {{problem: string, figure: Figure}} props */
export function HintFigure({ problem, figure: { grid, cells, caption } }) {
  return (
    <figure class={styles.hintFigure}>
      <Board
        grid={grid}
        values={catalogue.problems[problem].values}
        overlay={(pen) => {
          for (const cell of cells) pen.ring(cell);
        }}
        label="What the hint speaks of"
      />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

/** @param {{label: string, text: string}} props */
function Output({ label, text }) {
  return (
    <div>
      <p class="note">{label}</p>
      <CodeBlock label={label} isBrief>
        {text}
      </CodeBlock>
    </div>
  );
}
