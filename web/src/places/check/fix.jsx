// "Find a fix". It shows the line first, then the change, and only then the changed program.
import { useEffect, useRef } from "preact/hooks";
import { classes } from "../../dom/classes.js";
import { Button } from "../../dom/controls.jsx";
import * as pool from "../../runtime/runners/pool.js";
import { fixingOf } from "../../state/fixing.js";
import { useApp } from "../../state/hooks.js";
import styles from "./fix.module.css";
import { JobStatus } from "./job-status.jsx";

/** @import { Props } from "./findings.jsx" */

const LINE_KINDS = /** @type {const} */ ({ "-": ["del", "−"], "+": ["ins", "+"], " ": ["span", ""] });

/** @param {Pick<Props, "checking" | "change" | "onCheck" | "onMark"> & {result: import("../../state/checking.js").Result}} props */
export function FindFix({ checking, result, change, onCheck, onMark }) {
  const app = useApp();
  const fixing = fixingOf(app, checking, pool);
  const { job, showsChange } = fixing;
  const row = useRef(/** @type {HTMLDivElement | null} */ (null));
  const finding = job.isRunning.value ? null : fixing.finding.value;
  const isUnfinished = Boolean(fixing.finding.value?.more_seconds);
  const isCovered = app.settings.isHidden.value;
  const fix = isCovered || change ? null : finding?.fix;

  useEffect(() => {
    onMark(fix?.line ?? null);
    return () => onMark(null);
  }, [fix, onMark]);
  useEffect(() => {
    if (change) job.stop();
    if (isCovered) showsChange.value = false;
  }, [change, isCovered, job, showsChange]);

  if (change || !result.subject.source || !result.report.failure?.may_be_a_slip) return null;
  const stop = () => {
    row.current?.querySelector("button")?.focus();
    job.stop();
  };
  const offer = isUnfinished
    ? "Tries the edits again, with twice the time."
    : "Tries small edits, and tells you the line first.";
  const toggle = () => {
    showsChange.value = !showsChange.value;
  };
  return (
    <div class={classes("stack", styles.fix)} data-testid={finding ? "fix" : "fix-search"}>
      <p role="status" class={fix ? styles.found : undefined}>
        {finding &&
          (isCovered
            ? "The search has stopped. Turn Hide off to see what it found."
            : finding.text.replace(" x ", " × "))}
      </p>
      {(fix || !finding || isUnfinished) && (
        // One button goes from step to step, so that it keeps the focus.
        <div class="row" ref={row}>
          {fix ? (
            <Button aria-expanded={showsChange.value} onClick={toggle}>
              Show the change
            </Button>
          ) : (
            <Button
              data-testid="find-fix"
              isEnabled={!job.isRunning.value && !checking.judging.isRunning.value}
              onClick={() => fixing.find()}
            >
              {isUnfinished ? "Go on looking" : "Find a fix"}
            </Button>
          )}
          {job.isRunning.value ? (
            <Button onClick={stop}>Stop the search</Button>
          ) : (
            !showsChange.value && <span class="note">{fix ? "The line is marked. Look at it first." : offer}</span>
          )}
        </div>
      )}
      <JobStatus job={job} label="Looking for a fix" />
      {fix && showsChange.value && <Change fix={fix} onApply={() => onCheck(fix.source, result.subject.problem)} />}
    </div>
  );
}

/** @param {{fix: import("#bridge").Fix, onApply: () => void}} props */
function Change({ fix: { kinds, difference }, onApply }) {
  const applying = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => void applying.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <>
      <Difference lines={difference} />
      <p class="note">
        What changes: {kinds.join(", then ")}. Passing the tests does not prove it right, so make sure that you see why
        it works.
      </p>
      <div class="row" ref={applying}>
        <Button class="primary" onClick={onApply}>
          Apply it
        </Button>
        <span class="note">Your version stays in the history.</span>
      </div>
    </>
  );
}

/** @param {{lines: import("#bridge").DiffLine[]}} props */
export function Difference({ lines }) {
  // A narrow screen has no room for the indentation that all the lines share.
  const indent = Math.min(...lines.map(({ text }) => text.search(/\S/)).filter((column) => column >= 0));
  return (
    <figure class={styles.difference} aria-label="The change">
      {lines.map(({ sign, number, text }, place) => {
        const [Line, mark] = LINE_KINDS[sign];
        const other = lines[place + (sign === "-" ? 1 : -1)];
        const isRewritten = sign !== " " && other && other.sign !== " " && other.sign !== sign;
        const shown = text.slice(indent);
        return (
          <Line>
            <span class={styles.number}>{number}</span>
            <span>{mark}</span>
            <code>{isRewritten ? <Contrasted text={shown} other={other.text.slice(indent)} /> : shown}</code>
          </Line>
        );
      })}
    </figure>
  );
}

/**
 * Marks the part of a line that its other version lacks.
 * @param {{text: string, other: string}} props
 */
function Contrasted({ text, other }) {
  const shorter = Math.min(text.length, other.length);
  let [head, tail] = [0, 0];
  while (head < shorter && text[head] === other[head]) head++;
  while (head + tail < shorter && text.at(-1 - tail) === other.at(-1 - tail)) tail++;
  const end = text.length - tail;
  return (
    <>
      {text.slice(0, head)}
      <mark>{text.slice(head, end)}</mark>
      {text.slice(end)}
    </>
  );
}
