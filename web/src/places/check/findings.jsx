// What a check has to say: its progress, then the report, and what can be done next.
import { catalogue } from "#bridge";
import { classes } from "../../dom/classes.js";
import { Button, CopyButton } from "../../dom/controls.jsx";
import { grouped } from "../../dom/numbers.jsx";
import { PROBLEMS } from "../../problems/index.js";
import { compilerSize } from "../../runtime/runners/pool.js";
import { pictureOf, SEARCH_SECONDS } from "../../state/checking.js";
import { LANGUAGES } from "../../state/checking-languages.js";
import { useApp } from "../../state/hooks.js";
import { WRONG_SOLUTION } from "../../state/own-example.js";
import { isOwnProblem } from "../../state/own-names.js";
import { openLesson } from "../learn/open.js";
import { useOwnProblems } from "../own/hooks.js";
import { Commands } from "./commands.jsx";
import { FindFix } from "./fix.jsx";
import { JobStatus } from "./job-status.jsx";
import { ReportView, TestStrip, Verdict } from "./report.jsx";
import styles from "./report.module.css";

/**
 * @import { Checking, Result, Solution, Subject } from "../../state/checking.js"
 *
 * @typedef {object} Props
 * @property {Checking} checking
 * @property {string | null} change what has changed since the verdict
 * @property {string} refusal why the last check could not start
 * @property {Solution} now
 * @property {boolean} hasFreshInputs
 * @property {(source: string, problem: string) => void} onCheck puts this code in the editor, and checks it
 * @property {(line: number | null) => void} onMark
 */

/** @param {Props} props */
export function Findings(props) {
  const { checking, change, refusal, now } = props;
  const { judging } = checking;
  const result = checking.result.value;
  const isIdle = !result && !judging.isRunning.value && !judging.interruption.value;
  const Opening = isOwnProblem(now.problem) ? OwnIntroduction : Introduction;
  return (
    <div class={classes("card", styles.report)} data-testid="report">
      <div class={classes("row", styles.outcome)} role="status">
        <Verdict report={result?.report} isStale={Boolean(change)} testId="verdict" />
        {change && <b class={styles.tag}>Out of date: the {change} has changed</b>}
        {result && !change && <span class="note">{scopeOf(result)}</span>}
      </div>
      {refusal && <p role="alert">{refusal}</p>}
      {result && (
        <ReportView report={result.report}>
          <NextSteps {...props} result={result} />
        </ReportView>
      )}
      <Progress checking={checking} />
      {isIdle && <Opening now={now} onCheck={props.onCheck} />}
    </div>
  );
}

/** @param {string} problem */
const inputNoun = (problem) => (isOwnProblem(problem) ? "input" : "grid");

/** @param {Result} result */
function scopeOf({ subject: { problem, language, isDecimal }, report: { verdict, tests }, searched }) {
  const fresh =
    searched > 0 ? `, and then ${grouped(searched)} fresh ${inputNoun(problem)}${searched === 1 ? "" : "s"}` : "";
  return [
    language ? LANGUAGES[language].name : "Your pasted output",
    isDecimal && "decimal answers",
    language && verdict === "accepted" && `${tests} ${tests === 1 ? "test" : "tests"} passed${fresh}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {{checking: Checking}} props */
function Progress({ checking: { judging, groups, result } }) {
  const showsStrip = judging.isRunning.value && !result.value && groups.value.some(({ passed }) => passed > 0);
  return (
    <>
      {showsStrip && <TestStrip groups={groups.value} />}
      <JobStatus job={judging} label="Checking" hasBar={!showsStrip} />
    </>
  );
}

/** @param {Props & {result: Result}} props */
function NextSteps({ checking, result, change, now, hasFreshInputs, onCheck, onMark }) {
  const app = useApp();
  const { subject, report } = result;
  const { problem, verdict, failure, hint } = report;
  // Homework has no links to the lesson, the canvas, the other problem, a fix or the command.
  const leadsOn = !app.route.value.homework;
  const grid = leadsOn && pictureOf(failure)?.grid;
  const step = !app.settings.isHidden.value && hint?.step;
  const others =
    leadsOn && hint?.id === "other-problem" ? Object.keys(PROBLEMS).filter((name) => name !== problem) : [];

  /** @param {import("#bridge").Grid} grid */
  function openGrid(grid) {
    app.store.replaceGrid(grid, { problem });
    app.go("solve");
    // The focus would be lost once Check is hidden.
    requestAnimationFrame(() => document.getElementById("board")?.focus({ preventScroll: true }));
    app.tell({
      text: "This is the grid that your solution fails on.",
      tone: "notice",
      action: ["Undo", () => app.store.undo()],
    });
  }

  return (
    <>
      {verdict === "accepted" && subject.source && !change && hasFreshInputs && (
        <div class="row">
          <Button isEnabled={!checking.judging.isRunning.value} onClick={() => checking.search(now, result)}>
            Keep searching
          </Button>
          <span class="note">
            Tries fresh {inputNoun(now.problem)}s for {SEARCH_SECONDS} seconds.
          </span>
        </div>
      )}
      {failure && (
        <div class="row">
          {others.map((other) => (
            <Button class="primary" onClick={() => onCheck(now.source, other)}>
              Check it as {catalogue.problems[other].title}
            </Button>
          ))}
          {grid && step && <Button onClick={() => openLesson(app, step, grid)}>See it in the lesson</Button>}
          {grid && <Button onClick={() => openGrid(grid)}>Open on the canvas</Button>}
          <CopyButton text={() => new TextDecoder().decode(failure.input)}>Copy the input</CopyButton>
        </div>
      )}
      {leadsOn && <FindFix checking={checking} result={result} change={change} onCheck={onCheck} onMark={onMark} />}
      {leadsOn && (verdict === "not-judged" || (verdict === "time-limit" && hint?.id !== "endless-loop")) && (
        <Commands subject={subject} />
      )}
    </>
  );
}

/** @param {Pick<Props, "now" | "onCheck">} props */
function Introduction({ now, onCheck }) {
  const { route, tell } = useApp();
  const { problem, source, language } = now;
  const { contest_seconds, contest_memory_mib } = catalogue.problems[problem];
  const size = compilerSize();
  const tryOne = () =>
    PROBLEMS[problem].loadExplanation().then(
      (explaining) => onCheck(explaining.WRONG_SOLUTION, problem),
      () => tell({ text: "The example did not load. Check the connection, and reload the page." }),
    );
  return (
    <>
      <p>
        <b>Check</b> runs your solution on the samples, edge cases and ever larger grids. It shrinks a failing grid
        until you can read it, and draws it here with the likely cause. <b>Run</b> runs it once, on any input.
      </p>
      <p class="note">
        Your code stays in this browser, and runs only when you ask. The contest allowed {contest_seconds} s and{" "}
        {contest_memory_mib} MiB.{" "}
        {language.startsWith("c") && size && `The first check downloads a compiler of ${size}.`}
      </p>
      {!source.trim() && !route.value.homework && (
        <div class="row">
          <Button onClick={tryOne}>Try a wrong solution</Button>
          <span class="note">The lesson's solution, with one mistake added.</span>
        </div>
      )}
    </>
  );
}

/** @param {Pick<Props, "now" | "onCheck">} props */
function OwnIntroduction({ now: { problem, source }, onCheck }) {
  const { isExample } = useOwnProblems().own;
  return (
    <>
      <p>
        <b>Check</b> runs your solution on the problem's tests, from the smallest up. It shrinks a failing input as far
        as the problem allows, and shows it here with the likely cause. <b>Run</b> runs it once, on any input.
      </p>
      <p class="note">Your code and the problem stay in this browser, and run only when you ask.</p>
      {isExample.value && !source.trim() && (
        <div class="row">
          <Button onClick={() => onCheck(WRONG_SOLUTION, problem)}>Try a wrong solution</Button>
          <span class="note">A solution to the example problem, with one mistake.</span>
        </div>
      )}
    </>
  );
}
