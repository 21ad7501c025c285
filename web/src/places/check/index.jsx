// Check: is my solution right, and if not, why?
import "./check.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button, FileButton } from "../../dom/controls.jsx";
import { randomSeed } from "../../dom/numbers.jsx";
import { useApp } from "../../state/hooks.js";
import { EarlierWork } from "../earlier-work.jsx";
import { Arrivals } from "./arrivals.js";
import { Checker, changeBetween } from "./checker.js";
import { CodeEditor } from "./editor.jsx";
import { chooseLanguage, LANGUAGES, languageOf } from "./languages.js";
import { limitsOf, Options } from "./options.jsx";
import { OtherLanguages } from "./other-languages.jsx";
import { recognise } from "./recognise.js";
import { markedLine, Report } from "./report.jsx";
import { TestPacks } from "./test-packs.jsx";

/** @import { Limits, Solution } from "./checker.js" */

const NO_GRID = "The input in Solve has not been read, so there is no current grid.";

export function Check() {
  const app = useApp();
  const { store, settings } = app;
  const [checker, arrivals] = useMemo(() => [new Checker(app.python), new Arrivals(app)], []);
  const [refusal, setRefusal] = useState("");
  const editor = useRef(/** @type {import("@codemirror/view").EditorView | null} */ (null));
  const findings = useRef(/** @type {HTMLDivElement | null} */ (null));

  const now = present(app);
  const result = checker.result.value;
  const change = result && changeBetween(result.subject, { ...now, grid: store.grid.value });
  const isRunning = checker.isRunning.value;
  const isShown = app.route.value.place === "check";

  useEffect(() => (isShown ? arrivals.listenToPage() : undefined), [isShown]);
  useEffect(() => {
    // On a touch screen, this would bring up a keyboard over the page.
    if (isShown && !now.source && matchMedia("(pointer: fine)").matches) editor.current?.focus();
  }, [isShown]);
  useEffect(() => void (isRunning || now.language.runner?.warmUp?.()), [isRunning, now.language]);
  useEffect(() => setRefusal(""), [now.problem, now.source, now.language]);

  /** @param {string | (() => void)} next why nothing can start, or what starts */
  function begin(next) {
    setRefusal(typeof next === "string" ? next : "");
    findings.current?.scrollTo(0, 0);
    if (typeof next === "string") checker.clear();
    else next();
  }

  /** @param {(solution: Solution, limits: Limits) => void} run */
  function withSolution(run) {
    if (checker.isRunning.peek()) return;
    const [solution, limits] = [present(app), limitsOf(settings)];
    if (!solution.source.trim()) return begin("Paste or open a solution first.");
    if (!solution.language.runner) return begin("");
    begin(typeof limits === "string" ? limits : () => run(solution, limits));
  }

  const check = () => withSolution((solution, limits) => checker.check(solution, limits));
  const search = () => withSolution((solution, limits) => checker.search(solution, limits, randomSeed()));

  function runOnGrid() {
    const grid = store.grid.peek();
    if (grid) withSolution((solution, limits) => checker.check({ ...solution, grid }, limits));
    else begin(NO_GRID);
  }

  /** @param {string} output */
  function judge(output) {
    const grid = store.grid.peek();
    begin(grid ? () => checker.judge({ problem: now.problem, isDecimal: now.isDecimal, grid }, output) : NO_GRID);
  }

  return (
    <section id="checker" class={result ? "judged" : ""} aria-labelledby="checker-title">
      <div class="workbench">
        <div class="row">
          <h2 id="checker-title">My solution</h2>
          <LanguageChoice />
          <FileButton label="Solution file" onFiles={(files) => arrivals.openFirst(files)}>
            Open a file
          </FileButton>
        </div>
        <CodeEditor
          grammar={now.language.grammar}
          markedLine={result && !change ? markedLine(result, settings.isHidden.value) : null}
          onSubmit={check}
          onEdit={(source, edit) => arrivals.setCode(source, edit)}
          viewRef={editor}
        />
        {/* No button ever moves, so the second half of a double click cannot land on another. */}
        <div class="row">
          <Button class="primary" data-testid="check" title="Ctrl+Enter" isEnabled={!isRunning} onClick={check}>
            Check
          </Button>
          <Button isEnabled={isRunning} onClick={() => checker.stop()}>
            Stop
          </Button>
          <Button isEnabled={!isRunning} onClick={runOnGrid}>
            Run on the current grid
          </Button>
        </div>
      </div>
      <div class="findings" ref={findings}>
        <Report checker={checker} change={change} refusal={refusal} now={now} onSearch={search} />
        <Options />
        <div>
          <OtherLanguages language={now.language} onJudge={judge} />
          <TestPacks />
          <EarlierWork />
        </div>
      </div>
    </section>
  );
}

/** @param {import("../../state/app.js").App} app */
function present(app) {
  const { store, settings } = app;
  return {
    problem: store.problem.value,
    source: store.code.value,
    language: languageOf(app),
    isDecimal: settings.isDecimal.value,
  };
}

function LanguageChoice() {
  const app = useApp();
  const source = app.store.code.value;
  return (
    <select
      aria-label="Language"
      value={app.settings.languages.value[app.store.problem.value] ?? ""}
      onChange={({ currentTarget }) => chooseLanguage(app, currentTarget.value)}
    >
      <option value="">{source.trim() ? `Auto: ${LANGUAGES[recognise(source)].name}` : "Auto"}</option>
      {Object.entries(LANGUAGES).map(([id, { name }]) => (
        <option value={id}>{name}</option>
      ))}
    </select>
  );
}
