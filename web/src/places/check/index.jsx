// Check: is my solution right, and if not, why?
import { useEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../dom/classes.js";
import { Button, FileButton, Switch } from "../../dom/controls.jsx";
import * as pool from "../../runtime/runners/pool.js";
import { changeBetween, checkingOf } from "../../state/checking.js";
import { chooseLanguage, LANGUAGES, languageOf, recognise } from "../../state/checking-languages.js";
import { sourceText } from "../../state/files.js";
import { useApp } from "../../state/hooks.js";
import { isOwnProblem } from "../../state/own-names.js";
import { useFileDrop, useFirstFile } from "../file-drop.js";
import { OpenHistory } from "../history/open.jsx";
import { ProblemLine } from "../own/found.jsx";
import { useFacts, useOwnProblems } from "../own/hooks.js";
import styles from "./check.module.css";
import { CodeEditor } from "./editor.jsx";
import { Findings } from "./findings.jsx";
import { faultIn, Options } from "./options.jsx";
import { OtherLanguages } from "./other-languages.jsx";
import { RunPanel, runOnChoice } from "./run.jsx";
import { TestPacks } from "./test-packs.jsx";

/**
 * @import { App } from "../../state/app.js"
 * @import { Checking, Solution } from "../../state/checking.js"
 */

const HINT = "Paste or drop a program in\nPython, C++ or C. It reads\nstandard input, and prints\nthe answer.";

export function Check() {
  const app = useApp();
  const { store, settings } = app;
  const [refusal, setRefusal] = useState("");
  const [fixLine, setFixLine] = useState(/** @type {number | null} */ (null));
  const editor = useRef(/** @type {import("@codemirror/view").EditorView | null} */ (null));
  const section = useRef(/** @type {HTMLElement | null} */ (null));

  const { selected } = useOwnProblems().own;
  const now = present(app, selected.value);
  const [isOwn, facts] = [isOwnProblem(now.problem), useFacts(now.problem)];
  const checking = checkingOf(app, now.problem, pool);
  const result = checking.result.value;
  const change = result && changeBetween(result.subject, { ...now, grid: store.grid.value });
  const isJudging = checking.judging.isRunning.value;
  const isRunning = checking.running.isRunning.value;
  const { place, homework } = app.route.value;
  const isShown = place === "check";

  /** @type {(source: string, edit?: Parameters<typeof store.setCode>[1]) => void} */
  function setCode(source, edit) {
    // A chosen language belongs to the code that it was chosen for.
    if (edit?.isReplacement ?? true) chooseLanguage(app, "");
    store.setCode(source, edit);
  }
  const openFirst = useFirstFile((file) => sourceText(file, app.python), setCode);
  useFileDrop("check", { onFiles: openFirst, onText: setCode });
  useEffect(() => {
    // Check may load late, when the user has moved on. On a touch screen, a keyboard would come up over the page.
    const isWaiting = document.activeElement?.matches("body, [data-testid=open-check], [inert] *");
    if (isShown && isWaiting && !now.source && matchMedia("(pointer: fine)").matches) editor.current?.focus();
  }, [isShown]);
  useEffect(() => pool.prepareFor(now.language), [isJudging, now.language]);
  // A check asks for the same files, and reports any fault.
  useEffect(() => {
    if (!isOwn) app.python.request("checking.warm_up", { problem: now.problem }).catch(() => {});
  }, [now.problem]);
  // Nothing would show the end of a check on a problem that has been changed.
  const lastOwn = useRef(isOwn ? checking : null);
  useEffect(() => {
    if (!isOwn) return;
    if (lastOwn.current !== checking) lastOwn.current?.stop();
    lastOwn.current = checking;
  }, [checking]);
  useEffect(() => setRefusal(""), [now.problem, now.source, now.language]);

  /** @type {(part: string) => void} */
  const reveal = (part) =>
    section.current?.querySelector(`[data-testid=${part}]`)?.scrollIntoView({ block: "nearest" });

  /**
   * @param {string} part the part of the page that will show the result
   * @param {(checking: Checking, solution: Solution) => unknown} start
   */
  function withSolution(part, start) {
    const solution = present(app, selected.peek());
    const fault = solution.source.trim() ? faultIn(settings, solution.problem) : "Paste or open a solution first.";
    setRefusal(fault);
    if (!fault) start(checkingOf(app, solution.problem, pool), solution);
    requestAnimationFrame(() => reveal(fault ? "report" : part));
  }
  const check = () => withSolution("report", (checking, solution) => checking.check(solution));
  const run = () => withSolution("console", (checking, solution) => runOnChoice(app, checking, solution));

  /** @param {string} output */
  function checkOutput(output) {
    const grid = store.grid.peek();
    setRefusal(grid ? "" : "The input in Solve is not a valid grid yet. Correct it there first.");
    if (grid) checking.checkOutput({ problem: now.problem, isDecimal: now.isDecimal, grid }, output);
    reveal("report");
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
    event.preventDefault();
    (event.shiftKey ? check : run)();
  }

  /** @type {(source: string, problem: string) => void} */
  function checkAs(source, problem) {
    store.select(problem);
    setCode(source);
    check();
  }

  return (
    <section class={styles.checker} aria-labelledby="checker-title" ref={section} onKeyDown={onKeyDown}>
      <div class={styles.workbench} data-testid="workbench">
        <div class={classes("row", styles.bar)}>
          <h2 id="checker-title" class={styles.title}>
            My solution
          </h2>
          <LanguageChoice />
          <FileButton label="Solution file" onFiles={openFirst}>
            Open a file
          </FileButton>
          <OpenHistory place="check" />
        </div>
        <CodeEditor
          id="solution"
          label="Solution"
          hint={HINT}
          class={styles.solution}
          name={store.selection.value}
          read={() => store.code.value}
          language={now.language}
          markedLine={fixLine ?? markedLine(checking, now, settings.isHidden.value)}
          onSubmit={run}
          onEdit={setCode}
          viewRef={editor}
        />
        {/* No button ever moves, so the second half of a double click cannot land on another. */}
        <div class={classes("row", styles.bar, styles.actions)}>
          <Button
            class="primary"
            data-testid="check"
            title="Ctrl+Shift+Enter"
            isEnabled={!isJudging || !!result}
            onClick={check}
          >
            Check
          </Button>
          <Button data-testid="run" title="Ctrl+Enter" isEnabled={!isRunning} onClick={run}>
            Run
          </Button>
          <Button isEnabled={isJudging || isRunning} onClick={() => checking.stop()}>
            Stop
          </Button>
          <Switch setting={settings.isHidden}>Hide answers</Switch>
        </div>
        <RunPanel checking={checking} now={now} />
      </div>
      <div class={styles.findings} data-testid="findings">
        {isOwn && <ProblemLine facts={facts} />}
        <Findings
          hasFreshInputs={!isOwn || Boolean(facts.reply?.generator)}
          checking={checking}
          change={change}
          refusal={refusal}
          now={now}
          onCheck={checkAs}
          onMark={setFixLine}
        />
        <div>
          <Options hasGrids={!isOwn} />
          {/* The command's package and the ICPC pack hold model solutions. */}
          {!homework && <OtherLanguages now={now} onJudge={checkOutput} />}
          {!homework && !isOwn && <TestPacks />}
        </div>
      </div>
    </section>
  );
}

/**
 * @param {App} app
 * @param {string} problem
 * @returns {Solution}
 */
function present(app, problem) {
  const { store, settings } = app;
  return {
    problem,
    source: store.code.value,
    language: languageOf(app),
    isDecimal: settings.isDecimal.value && !isOwnProblem(problem),
  };
}

/**
 * @param {Checking} checking
 * @param {Solution} now
 * @param {boolean} isHidden the line of a wrong answer is a hint, unlike a compiler's or a crash's
 */
function markedLine({ result: { value: result }, ran: { value: ran } }, now, isHidden) {
  if (ran?.outcome.line && !changeBetween(ran.subject, now)) return ran.outcome.line;
  if (!result || changeBetween(result.subject, now)) return null;
  const { verdict, line } = result.report;
  return isHidden && (verdict === "wrong-answer" || verdict === "time-limit") ? null : line;
}

function LanguageChoice() {
  const app = useApp();
  const source = app.store.code.value;
  return (
    <select
      aria-label="Language"
      value={app.settings.languages.value[app.store.selection.value] ?? ""}
      onChange={({ currentTarget }) => chooseLanguage(app, currentTarget.value)}
    >
      <option value="">{source.trim() ? `Auto: ${LANGUAGES[recognise(source)].name}` : "Auto"}</option>
      {Object.entries(LANGUAGES).map(([id, { name }]) => (
        <option value={id}>{name}</option>
      ))}
    </select>
  );
}
