// The solution checker. The engine runs in the page's Python, and the solution in the runner's.
import { causeOf } from "../python/client.js";
import { contestText } from "../text.js";
import { button, field, fill, h, note, row, setEnabled, stack, toggle } from "../ui/dom.js";
import { fileText } from "../ui/input.js";
import { codeEditor } from "./code.js";
import { otherLanguages, testPacks } from "./elsewhere.js";
import { reportPane } from "./report.js";
import { Runner } from "./runner.js";

/** @typedef {import("./runner.js").Outcome} Outcome */

const DEFAULT_SECONDS = 15;

/**
 * @param {import("../main.js").App} app
 * @param {HTMLElement} section
 * @returns {() => void} focuses the editor
 */
export function mountChecker(app, section) {
  const { store, python, solution, isDecimal } = app;
  const runner = new Runner();
  const report = reportPane(app);
  const editor = codeEditor(app, checkAll);
  const seconds = h("input", {
    type: "number",
    min: 0.1,
    max: 3600,
    step: "any",
    value: DEFAULT_SECONDS,
    required: true,
  });
  const maxSize = h("input", { type: "number", min: 1, placeholder: "no limit" });
  const picker = h("input", { type: "file", "aria-label": "Solution file", hidden: true, onchange: openFile });
  const checkButton = button("Check", checkAll, { class: "primary", "data-testid": "check" });
  const onceButton = button("Run on the current grid", runOnce);
  const stopButton = button("Stop", stop, { hidden: true });
  /** @type {AbortController | null} */
  let running = null;

  /**
   * @param {string} subject
   * @param {(run: (input: Uint8Array) => Promise<Outcome>, signal: AbortSignal) => Promise<any>} work
   */
  async function withSolution(subject, work) {
    if (running) return;
    const [source, limit] = [solution.value, seconds.valueAsNumber];
    if (!source.trim()) return report.showRemark("Paste or open a Python solution first.");
    if (!seconds.validity.valid) return report.showRemark("The time limit must be from 0.1 to 3600 seconds.");
    if (!maxSize.validity.valid) return report.showRemark("The maximum size must be a whole number from 1, or empty.");
    const job = new AbortController();
    setRunning(job);
    report.showProgress("Starting Python…", 0);
    try {
      await runner.warmUp();
      job.signal.throwIfAborted();
      report.show(await work((input) => runner.run(source, input, limit), job.signal), subject);
    } catch (error) {
      if (!job.signal.aborted)
        report.showRemark(`The check could not finish: ${causeOf(error)}. Your code is kept. Try again.`);
    }
    if (running === job) setRunning(null);
  }

  /** @param {AbortController | null} job */
  function setRunning(job) {
    running = job;
    if (!job && document.activeElement === stopButton) checkButton.focus();
    stopButton.hidden = !job;
    for (const each of [checkButton, onceButton]) setEnabled(each, !job);
    if (job) return;
    runner.discard();
    runner.warmUp();
  }

  function stop() {
    running?.abort();
    setRunning(null);
    report.showRemark("Stopped.");
  }

  function checkAll() {
    const args = { problem: store.problem, decimal: isDecimal.value, max_size: maxSize.valueAsNumber || null };
    withSolution("all tests", (run, signal) => {
      /** @param {{data: Uint8Array, stage: string, done: number, planned: number, size: number[]}} trial */
      const onEvent = ({ data, stage, done, planned, size }) => {
        const doing = stage === "testing" ? `Test ${done + 1} of ${planned}` : "Found a failure. Shrinking it";
        report.showProgress(`${doing}: ${size.join(" × ")}`, done / planned);
        return run(data);
      };
      return python.request("check", args, { signal, onEvent });
    });
  }

  /**
   * Judges outcomes against the grid as it is now, or says why there is none.
   * @returns {{input: () => Uint8Array, judge: (outcome: Outcome, signal?: AbortSignal) => Promise<any>} | null}
   */
  function currentGrid() {
    const { problem, grid } = store;
    if (!grid) {
      report.showRemark("The input above has not been read, so there is no current grid.");
      return null;
    }
    const args = { problem, rows: grid.rows, columns: grid.columns, decimal: isDecimal.value };
    return {
      input: () => new TextEncoder().encode(contestText(problem, grid).toString()),
      judge: (outcome, signal) => python.request("judge", { ...args, outcome }, { data: grid.cells, signal }),
    };
  }

  function runOnce() {
    const current = !running && currentGrid();
    if (current)
      withSolution("the current grid only", async (run, signal) => current.judge(await run(current.input()), signal));
  }

  /** @param {string} stdout */
  function judgeOutput(stdout) {
    if (running) stop();
    currentGrid()
      ?.judge({ ending: "finished", stdout })
      .then(
        (judged) => report.show(judged, "your pasted output for the current grid"),
        (error) => report.showRemark(`The output could not be judged: ${causeOf(error)}.`),
      );
  }

  async function openFile() {
    const file = picker.files?.[0];
    picker.value = "";
    try {
      if (file) editor.replace(await fileText(file, python));
    } catch (error) {
      report.showRemark(`${file?.name} was not opened: ${causeOf(error)}.`);
    }
  }

  const title = h("h2", { id: "checker-title" });
  store.watchProblem((problem) => fill(title, `Check my ${problem} solution`));
  fill(
    section,
    h("hgroup", {}, title, note("Your code stays in this browser, and runs only when you ask.")),
    stack(
      editor.element,
      row(
        checkButton,
        stopButton,
        onceButton,
        button("Open a .py file", () => picker.click(), { class: "quiet" }),
        picker,
      ),
      row(field("Time limit (s)", seconds), field("Maximum size", maxSize), toggle("Decimal answers", isDecimal)),
    ),
    stack(report.element, h("div", {}, otherLanguages(app, judgeOutput), testPacks(app))),
  );
  runner.warmUp();
  return editor.focus;
}
