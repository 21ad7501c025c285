// The failing input of a report, drawn or as text, with what was expected and why. Also a hint's figure.
import { catalogue } from "#bridge";
import { Board } from "../../board/board.jsx";
import { CodeBlock } from "../../dom/controls.jsx";
import { PROBLEMS } from "../../problems/index.js";
import { pictureOf } from "../../state/checking.js";
import { OnDemand } from "../on-demand.jsx";
import styles from "./failure.module.css";

/**
 * @import { Failure, Figure } from "#bridge"
 * @import { ComponentChildren as Children } from "preact"
 */

const MOST_BYTES_SHOWN = 4000;

/** @param {Uint8Array} bytes */
export function abridged(bytes) {
  const text = new TextDecoder().decode(bytes.subarray(0, MOST_BYTES_SHOWN));
  return bytes.length > MOST_BYTES_SHOWN ? `${text}\n…` : text;
}

/** @param {{problem: string, failure: Failure, isHidden: boolean}} props */
export function FailingInput({ problem, failure, isHidden }) {
  const picture = pictureOf(failure);
  if (!picture) {
    return (
      <Comparison failure={failure} isHidden={isHidden} words={failure.explanation_lines.map((line) => <p>{line}</p>)}>
        <div class={styles.input}>
          <p class="note">Input, {failure.dimensions}</p>
          <CodeBlock label="The failing input">{abridged(failure.input)}</CodeBlock>
        </div>
      </Comparison>
    );
  }
  const { grid, explanation } = picture;
  return (
    <OnDemand what="The explanation" class={styles.awaited} load={PROBLEMS[problem].loadExplanation}>
      {({ explain }) => {
        const explained = isHidden ? null : explain(explanation);
        return (
          <Comparison failure={failure} isHidden={isHidden} words={explained?.words}>
            <Board
              grid={grid}
              values={catalogue.problems[problem].values}
              overlay={explained?.overlay}
              label={`The failing grid, ${grid.rows} × ${grid.columns}`}
            />
          </Comparison>
        );
      }}
    </OnDemand>
  );
}

/** @param {{failure: Failure, isHidden: boolean, words: Children, children: Children}} props the children show the input */
function Comparison({ failure: { expected, ending, got }, isHidden, words, children }) {
  return (
    <div class={styles.comparison}>
      {children}
      <div class={styles.outputs}>
        <Output label="Expected" text={isHidden ? "Hidden" : expected} />
        <Output
          label={ending === "timed-out" ? "Your output before time ran out" : "Your output"}
          text={got || "(nothing)"}
        />
      </div>
      <div class={styles.explanation}>
        {isHidden ? (
          <p class="note">Hide covers the expected output, its explanation, the highlights and any hint.</p>
        ) : (
          words
        )}
      </div>
    </div>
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
        label="An example grid for the hint"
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
