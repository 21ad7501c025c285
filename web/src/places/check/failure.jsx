// The failing grid, drawn, with what was expected, why, and the likely cause.
import { catalogue } from "#bridge";
import { Board } from "../../board/board.jsx";
import { Button, CodeBlock, CopyButton } from "../../dom/controls.jsx";
import { PROBLEMS } from "../../problems/index.js";
import { useApp } from "../../state/hooks.js";
import { OnDemand } from "../on-demand.jsx";

/**
 * @import { Explaining } from "../../problems/explaining.js"
 * @import { Result } from "./checker.js"
 * @typedef {{result: Result, failure: import("#bridge").Failure, children: import("preact").ComponentChildren}} Props
 */

/** @param {Props} props the children go under the hints */
export function Failure(props) {
  const { problem } = props.result.report;
  return (
    <OnDemand what="The explanation" load={PROBLEMS[problem].loadExplanation}>
      {(explaining) => <Explained {...props} explaining={explaining} />}
    </OnDemand>
  );
}

/** @param {Props & {explaining: Explaining}} props */
function Explained({ result, failure, explaining, children }) {
  const app = useApp();
  const { problem } = result.report;
  const { grid, input, ending, got } = failure;
  // All that gives the answer away is read from here.
  const spoilers = app.settings.isHidden.value ? null : { ...failure, fault: result.fault };
  const explained = spoilers?.explanation && explaining.explain(spoilers.explanation);
  const step = spoilers?.hint && explaining.LESSON_STEPS[spoilers.hint.id];

  function openGrid() {
    app.store.replaceGrid(grid, { problem });
    app.go("solve");
    // The keyboard's place would be lost with Check, once that is hidden.
    requestAnimationFrame(() => document.getElementById("board")?.focus({ preventScroll: true }));
    app.tell({
      text: "This is the grid that your solution fails on.",
      tone: "notice",
      action: ["Undo", () => app.store.undo()],
    });
  }

  /** @param {string} step */
  function openLesson(step) {
    app.store.select(problem);
    app.go("learn", step);
  }

  return (
    <>
      <div class="comparison">
        <Board
          grid={grid}
          values={catalogue.problems[problem].values}
          overlay={explained?.overlay}
          label={`The failing grid, ${grid.rows} × ${grid.columns}`}
        />
        <div class="outputs">
          <Output label="Expected" text={spoilers?.expected ?? "Hidden"} />
          <Output label={ending === "timed-out" ? "Printed in time" : "Your output"} text={got || "(nothing)"} />
        </div>
        <div class="explanation">
          {explained?.words ?? spoilers?.explanation_lines.map((line) => <p>{line}</p>)}
          {!spoilers && <p class="note">Hide covers the expected output, its explanation, the marks and any hint.</p>}
        </div>
      </div>
      <div class="hints" aria-live="polite">
        {spoilers?.fault && spoilers.fault !== "awaited" && <p class="message error fault">{spoilers.fault.text}</p>}
        {spoilers?.hint && (
          <p class="message hint">
            <b>Hint:</b> {spoilers.hint.text}{" "}
            {step && (
              <Button class="link" onClick={() => openLesson(step)}>
                See it in the lesson
              </Button>
            )}
          </p>
        )}
        {spoilers?.fault === "awaited" && <p class="note">Looking for a faulty line…</p>}
      </div>
      {children}
      <div class="row">
        <Button onClick={openGrid}>Open on the canvas</Button>
        <CopyButton text={() => new TextDecoder().decode(input)}>Copy the input</CopyButton>
      </div>
    </>
  );
}

/** @param {{label: string, text: string}} props */
function Output({ label, text }) {
  return (
    <div>
      <p class="note">{label}</p>
      <CodeBlock label={label}>{text}</CodeBlock>
    </div>
  );
}
