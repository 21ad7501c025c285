// What a check has to say: its progress, and then the verdict with its reasons.
import { catalogue } from "#bridge";
import { Button, CodeBlock } from "../../dom/controls.jsx";
import { grouped } from "../../dom/numbers.jsx";
import { AssetError, causeOf, explain } from "../../runtime/errors.js";
import { Notice } from "../messages.jsx";
import { SEARCH_SECONDS } from "./checker.js";
import { Commands } from "./commands.jsx";
import { Failure } from "./failure.jsx";

/** @import { Checker, Result, Solution, Subject } from "./checker.js" */

/**
 * @param {object} props
 * @param {Checker} props.checker
 * @param {string | null} props.change what has changed since the verdict
 * @param {string} props.refusal why the last check could not start
 * @param {Solution} props.now
 * @param {() => void} props.onSearch
 */
export function Report({ checker, change, refusal, now, onSearch }) {
  const [result, interruption, isRunning] = [checker.result.value, checker.interruption.value, checker.isRunning.value];
  const tone = change || result?.isLimit ? "neutral" : result?.report.verdict;
  const isSearchable = result?.report.verdict === "accepted" && !result.subject.grid && !change;
  return (
    <div class="report">
      <div class="row outcome" role="status">
        <p class={`verdict ${tone}`} data-testid="verdict">
          {result?.report.name}
        </p>
        {result?.isLimit && <b class="tag">A limit of the browser</b>}
        {change && <b class="tag">Out of date: the {change} has changed</b>}
        {result && !change && <span class="note">{scopeOf(result.subject)}</span>}
        {interruption === "stopped" && <p>Stopped.</p>}
      </div>
      {refusal && <p role="alert">{refusal}</p>}
      {interruption && interruption !== "stopped" && <Trouble error={interruption.error} />}
      {result && <Reasons result={result} />}
      {isSearchable && (
        <div class="row">
          <Button isEnabled={!isRunning} onClick={onSearch}>
            Keep searching
          </Button>
          <span class="note">Tries fresh grids for {SEARCH_SECONDS} seconds.</span>
        </div>
      )}
      <Progress checker={checker} />
      {!result && !isRunning && !now.language.runner && <NoRunner subject={now} />}
      {!result && !isRunning && now.language.runner && !refusal && !interruption && <Introduction subject={now} />}
    </div>
  );
}

/**
 * @param {Result} result
 * @param {boolean} isHidden a sanitizer's finding is a hint, unlike a compiler's or a traceback's line
 */
export function markedLine({ report, fault, isLimit }, isHidden) {
  const isTold = fault && fault !== "awaited" && (isLimit || !isHidden);
  return isTold ? fault.line : report.line;
}

/** @param {Subject} subject */
function scopeOf({ problem, language, grid, isDecimal }) {
  const scope = language ? `${language.name}${grid ? ", the current grid only" : ""}` : "your pasted output";
  return `${catalogue.problems[problem].title}, ${scope}${isDecimal ? ", decimal answers" : ""}`;
}

/** @param {{result: Result}} props */
function Reasons({ result }) {
  const { subject, report, isLimit, searched, fault } = result;
  const { verdict, tests, notes, stderr, failure } = report;
  const isFromSanitizer = fault && fault !== "awaited" && fault.isLimit;
  const errors = stderr && (
    <CodeBlock label={failure ? "Its error output" : "The compiler's message"}>{stderr}</CodeBlock>
  );
  return (
    <>
      {verdict === "accepted" && (
        <p>
          {tests} {tests === 1 ? "test" : "tests"} passed
          {searched > 0 && `, and then ${grouped(searched)} fresh ${searched === 1 ? "grid" : "grids"}`}.
        </p>
      )}
      {failure && !isLimit && (
        <Failure result={result} failure={failure}>
          {errors}
        </Failure>
      )}
      {isFromSanitizer ? (
        <p>{fault.text}</p>
      ) : (
        notes.length > 0 && <p class={isLimit || !failure ? "" : "note"}>{notes.join(" ")}</p>
      )}
      {(isLimit || !failure) && errors}
      {(isLimit || verdict === "time-limit") && <Commands subject={subject} />}
    </>
  );
}

/** @param {{checker: Checker}} props */
function Progress({ checker }) {
  const progress = checker.progress.value;
  if (!progress) return null;
  return (
    <div class="stack working">
      <p class="note">{progress.text}</p>
      {progress.portion === null ? (
        <progress key="endless" aria-label="Checking" />
      ) : (
        <progress aria-label="Checking" value={progress.portion} />
      )}
    </div>
  );
}

/** @param {{error: unknown}} props */
function Trouble({ error }) {
  const isDownload = error instanceof AssetError;
  const cause = isDownload ? explain(error) : `The check could not finish: ${causeOf(error)}. Try again.`;
  return (
    <div role="alert">
      <Notice
        text={`${cause} Your code is kept.`}
        action={isDownload && error.isOutdated ? ["Reload the page", () => location.reload()] : undefined}
      />
    </div>
  );
}

/** @param {{subject: Solution}} props */
function Introduction({ subject }) {
  const { contest_seconds, contest_memory_mib } = catalogue.problems[subject.problem];
  return (
    <>
      <p>
        Samples and edge cases run first, then small random grids, then the largest. A failing grid is shrunk until you
        can read it, and drawn here with the likely cause.
      </p>
      <p class="note">
        Your code stays in this browser, and runs only when you ask. The contest allowed {contest_seconds} s and{" "}
        {contest_memory_mib} MiB. {subject.language.remark}
      </p>
    </>
  );
}

/** @param {{subject: Solution}} props */
function NoRunner({ subject }) {
  return (
    <>
      <p role="alert">
        This page cannot run {subject.language.name}. {subject.language.remark}
      </p>
      <Commands subject={subject} />
    </>
  );
}
