// The input box and the console, for running the code once.
import { useEffect, useMemo, useReducer } from "preact/hooks";
import { catalogue } from "#bridge";
import { Board } from "../../board/board.jsx";
import { classes } from "../../dom/classes.js";
import { Button, CodeBlock } from "../../dom/controls.jsx";
import { sampleGrid } from "../../state/answer.js";
import { changeBetween } from "../../state/checking.js";
import { inputFile } from "../../state/files.js";
import { useApp, useRequest } from "../../state/hooks.js";
import { isOwnProblem, OWN } from "../../state/own-names.js";
import { contestText } from "../../state/text.js";
import { JobStatus } from "./job-status.jsx";
import styles from "./run.module.css";

/** @import { Checking, InputChoice, Solution } from "../../state/checking.js" */

// A text box takes seconds to lay out more than this.
const LONGEST_SHOWN = 400_000;
const REDRAW_MS = 250;
const OUTPUT_MIB = catalogue.limits.output_bytes / 2 ** 20;

/**
 * @param {import("../../state/app.js").App} app
 * @param {Checking} checking
 * @returns {{choice: InputChoice, text: string}}
 */
function chosenInput({ store }, { inputChoice, counterexample, example }) {
  const own = store.runInputs.value;
  const choice = inputChoice.value ?? own.length - 1;
  if (choice === "failing") return { choice, text: new TextDecoder().decode(counterexample.value?.input) };
  if (choice === "solve") return { choice, text: inputFile(store)[0] };
  if (choice !== "sample" && choice in own) return { choice, text: own[choice] };
  if (store.selection.value === OWN) return { choice: "sample", text: new TextDecoder().decode(example.value?.input) };
  const problem = store.problem.value;
  const samples = catalogue.problems[problem].samples;
  const largest = samples.reduce(
    (best, each, index) => (each.cells.length > samples[best].cells.length ? index : best),
    0,
  );
  return { choice: "sample", text: contestText(problem, sampleGrid(problem, largest)).toString() };
}

/**
 * An own problem's first test is made only now, since that may run its programs.
 * @param {import("../../state/app.js").App} app
 * @param {Checking} checking
 * @param {Solution} solution
 */
export async function runOnChoice(app, checking, solution) {
  const { choice, text } = chosenInput(app, checking);
  if (choice !== "sample" || !isOwnProblem(solution.problem) || text) return checking.run(solution, text);
  await checking.makeExample(solution.problem, checking.running);
  const input = checking.example.peek()?.input;
  if (input?.length) await checking.run(solution, new TextDecoder().decode(input));
}

/** @param {{checking: Checking, now: Solution}} props */
export function RunPanel({ checking, now }) {
  const app = useApp();
  const { store } = app;
  const [own, failure] = [store.runInputs.value, checking.counterexample.value];
  const subjects = [checking, checking.inputChoice.value, own, failure, store.input.value, checking.example.value];
  const hasGrids = !isOwnProblem(now.problem);
  const { choice, text } = useMemo(() => chosenInput(app, checking), subjects);
  const isTooLong = text.length > LONGEST_SHOWN;
  // Solve's text comes here as it is while it cannot be read, perhaps with an output in it.
  const shown = choice === "solve" && !store.grid.value && !isTooLong ? app.cover.shownText : text;

  /** @type {[InputChoice, string][]} */
  const choices = [["sample", hasGrids ? "Sample" : "First test"]];
  if (hasGrids && !app.route.value.homework) choices.push(["solve", "Solve's grid"]);
  for (const index of own.keys()) choices.push([index, own.length > 1 ? `Mine ${index + 1}` : "Mine"]);
  if (failure) choices.push(["failing", failure.picture ? "Failing grid" : "Failing input"]);

  /** @param {InputChoice} next an emptied input is removed when another is chosen */
  function choose(next) {
    const stays = own.map((each, index) => each !== "" || index === next);
    if (stays.includes(false)) store.setRunInputs(own.filter((_, index) => stays[index]));
    checking.inputChoice.value = typeof next === "number" ? stays.slice(0, next).filter(Boolean).length : next;
  }

  /** @param {string} typed an edit to any other text begins a new input, and so replaces none of the user's */
  function edit(typed) {
    const inputs = [...store.runInputs.peek()];
    const edited = chosenInput(app, checking).choice;
    const index = typeof edited === "number" ? edited : inputs.length;
    inputs[index] = typed;
    store.setRunInputs(inputs);
    checking.inputChoice.value = index;
  }

  return (
    <div class={styles.panel}>
      <fieldset class={classes("segments", styles.choices)} aria-label="Input to run on">
        {choices.map(([each, label]) => (
          <Button key={each} aria-pressed={each === choice} onClick={() => choose(each)}>
            {label}
          </Button>
        ))}
      </fieldset>
      <textarea
        data-testid="run-input"
        aria-label="Input for Run"
        value={isTooLong ? "" : shown}
        placeholder={
          isTooLong
            ? "Too long to show here. Run uses all of it."
            : hasGrids || choice !== "sample"
              ? "Any text"
              : "Type an input, or\npress Run to use\nthe first test."
        }
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        onInput={({ currentTarget }) => edit(currentTarget.value)}
      />
      {hasGrids ? (
        <Expected key={now.problem} problem={now.problem} text={text} />
      ) : (
        <OwnExpected checking={checking} text={text} />
      )}
      <Console checking={checking} now={now} input={text} />
    </div>
  );
}

/** @param {{problem: string, text: string}} props */
function Expected({ problem, text }) {
  const { isHidden, isDecimal } = useApp().settings;
  const bytes = useMemo(() => new TextEncoder().encode(text.replace(/[ \t]+$/gm, "").trimEnd()), [text]);
  const { reply, latest, error } = useRequest("solving.solve_text", {
    text: bytes,
    preferred: problem,
    required: problem,
  });
  if (error)
    return (
      <p class={classes(styles.expected, "note")} data-testid="run-expected">
        Not a grid of this problem, so there is no expected answer.
      </p>
    );
  if (!latest) return <div class={styles.expected} />;
  const { grid, solved, is_contest_text } = latest;
  const answer = isDecimal.value ? solved.decimal : solved.answer;
  return (
    <div class={styles.expected} data-testid="run-expected">
      <Board
        grid={grid}
        values={catalogue.problems[problem].values}
        label={`The input, ${grid.rows} × ${grid.columns}`}
      />
      <p class="note">
        Expected <b>{isHidden.value ? "(hidden)" : reply ? answer : "…"}</b>
        {!is_contest_text && ", but a judge would format this input differently"}
      </p>
    </div>
  );
}

/** @param {{checking: Checking, text: string}} props */
function OwnExpected({ checking, text }) {
  const { isHidden } = useApp().settings;
  const ran = checking.ran.value?.input === text ? checking.ran.value : null;
  const fault = ran?.fault || (text ? "" : checking.example.value?.fault);
  const isAnswered = ran && ran.is_right !== null;
  const unanswered =
    ran?.outcome.ending === "finished"
      ? "The problem has no answer for this input."
      : "Run shows the expected answer here.";
  return (
    <div class={classes(styles.answer, isAnswered && styles.stream)} data-name="expected" data-testid="run-expected">
      {isAnswered ? (
        <CodeBlock label="Expected">{isHidden.value ? "(hidden)" : ran.expected?.slice(0, LONGEST_SHOWN)}</CodeBlock>
      ) : (
        <p class="note">{fault || unanswered}</p>
      )}
    </div>
  );
}

/** @param {{checking: Checking, now: Solution, input: string}} props */
function Console({ checking: { ran: last, running, printed }, now, input }) {
  const ran = last.value;
  const isRunning = running.isRunning.value;
  const isBusy = isRunning || running.interruption.value;
  // Drawing at every line would freeze the page under a program that prints without end.
  const [, redraw] = useReducer((count) => count + 1, 0);
  useEffect(() => {
    const timer = isRunning ? setInterval(redraw, REDRAW_MS) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  // The last run's output stays until this one prints, so that a quick run does not blink.
  const isLive = running.interruption.value || (isRunning && (printed.stdout || printed.stderr));
  const { stdout = "", stderr = "" } = isLive ? printed : (ran?.outcome ?? {});
  const isStale = ran && (ran.input !== input || changeBetween(ran.subject, now));
  return (
    <div class={classes(styles.console, !isLive && (isStale || isRunning) && styles.stale)} data-testid="console">
      <div class={styles.ending} data-testid="run-ending" aria-live="polite">
        {isBusy ? (
          <JobStatus job={running} label="Running" hasBar={false} />
        ) : (
          ran && <Ending ran={ran} isStale={Boolean(isStale)} />
        )}
        {!isBusy && !ran && <p class="note">Ctrl+Enter runs your code once.</p>}
      </div>
      <div class={styles.stream} data-name="stdout" data-testid="run-stdout">
        <CodeBlock label="Standard output">{stdout}</CodeBlock>
      </div>
      <div class={styles.stream} data-name="stderr" data-testid="run-stderr">
        <CodeBlock label="Standard error">{stderr}</CodeBlock>
      </div>
    </div>
  );
}

/** @param {{ran: import("#bridge").Ran, isStale: boolean}} props */
function Ending({ ran: { outcome, is_right }, isStale }) {
  const { ending, cause, cpu_seconds } = outcome;
  const words = {
    finished: is_right === null ? "Finished" : is_right ? "Right" : "Wrong",
    "not-compiled": "Your program did not compile.",
    flooded: `Your program was stopped after printing ${OUTPUT_MIB} MiB.`,
  }[/** @type {string} */ (ending)];
  const tone = isStale || is_right === null ? "" : is_right ? styles.right : styles.wrong;
  return (
    <p class="note">
      <b class={tone}>{words ?? (cause || "Your program crashed.")}</b>
      {ending === "finished" && ` in ${(cpu_seconds ?? 0).toFixed(2)} s`}
      {isStale && " (before your last change)"}
    </p>
  );
}
