// What Python found in a problem, or why it refuses it, and one input with its answer.
import { useEffect } from "preact/hooks";
import { classes } from "../../dom/classes.js";
import { Button, CodeBlock, Facts } from "../../dom/controls.jsx";
import { explain, InputError } from "../../runtime/errors.js";
import * as pool from "../../runtime/runners/pool.js";
import { checkingOf } from "../../state/checking.js";
import { useApp } from "../../state/hooks.js";
import { abridged } from "../check/failure.jsx";
import { JobStatus } from "../check/job-status.jsx";
import { Notice } from "../messages.jsx";
import styles from "./found.module.css";

/** @typedef {ReturnType<typeof import("./hooks.js").useFacts>} Asked */

/** @param {{problem: string, facts: Asked, children: import("preact").ComponentChildren}} props the children say what to do next */
export function Found({ problem, facts, children }) {
  const { latest, error } = facts;
  if (error) return <Refusal facts={facts} />;
  if (!latest) return <progress aria-label="Reading the problem" />;
  const { title, programs, tests, scoring, limits, notes } = latest.summary;
  const groups = latest.points.map(([group, points]) => `${group}: ${points}`).join(" · ");
  return (
    <div class={classes("card", "stack", styles.found)} data-testid="problem-summary">
      <h3>{title}</h3>
      <Facts entries={[...programs, ["Tests", tests], ["Limits", limits]]} />
      {[`${scoring} ${groups}`, ...notes].map((note) => (
        <p class="note">{note}</p>
      ))}
      <div class="row">{children}</div>
      <Example problem={problem} />
    </div>
  );
}

/** In Check, above the report. @param {{facts: Asked}} props */
export function ProblemLine({ facts }) {
  const { go } = useApp();
  const summary = facts.reply?.summary;
  if (facts.error) return <Refusal facts={facts} action={["Go to the problem", () => go("problem")]} />;
  return (
    <p class={classes("note", styles.line)}>
      <span>
        <b>{summary?.title}</b> {summary && `has ${summary.tests}.`}
      </span>
      <Button class="link" onClick={() => go("problem")}>
        Change it
      </Button>
    </p>
  );
}

/** @param {{facts: Asked, action?: [string, () => void]}} props */
function Refusal({ facts: { error, retry }, action }) {
  const isRefused = error instanceof InputError;
  const text = isRefused ? `This problem cannot be used: ${error.message}` : explain(error);
  return (
    <div role="status" data-testid="problem-refusal">
      <Notice text={text} action={isRefused ? action : ["Retry", retry]} />
    </div>
  );
}

/** @param {{problem: string}} props */
function Example({ problem }) {
  const checking = checkingOf(useApp(), problem, pool);
  const [example, job] = [checking.example.value, checking.makingExample];
  useEffect(() => () => job.stop(), [job]);
  return (
    <div class={classes("stack", styles.example)} aria-live="polite">
      {(!example || example.fault) && (
        <div class="row">
          <Button isEnabled={!job.isRunning.value} onClick={() => checking.makeExample(problem)}>
            Show the first test
          </Button>
        </div>
      )}
      {job.interruption.value !== "stopped" && <JobStatus job={job} label="Making the first test" />}
      {example?.fault && <Notice text={example.fault} />}
      {example?.details && <CodeBlock label="What went wrong">{example.details}</CodeBlock>}
      {example && !example.fault && (
        <div class={styles.pair}>
          <p class="note">The first test</p>
          <p class="note">Its answer</p>
          <CodeBlock label="The first test">{abridged(example.input)}</CodeBlock>
          <CodeBlock label="Its answer">{abridged(example.answer)}</CodeBlock>
        </div>
      )}
    </div>
  );
}
