// The checker's right half: progress, then the verdict with its grid.
import { catalogue } from "gridlens:build";
import { paintScene } from "../board/board.js";
import { Bitmap } from "../board/cells.js";
import { Viewport } from "../board/viewport.js";
import { PROBLEMS } from "../problems/index.js";
import { button, byId, codeBlock, fill, h, note, row, stack } from "../ui/dom.js";
import { showMessage } from "../ui/messages.js";
import { isDark } from "../ui/theme.js";

/**
 * @typedef {object} Report as `gridlens.bridge` gives it; a failure has the fields from `expected` on
 * @property {string} problem
 * @property {string} verdict
 * @property {string} title
 * @property {string[]} notes
 * @property {string} stderr
 * @property {string} expected
 * @property {string} got
 * @property {string | null} hint
 * @property {string} ending
 * @property {number} rows
 * @property {number} columns
 * @property {Uint8Array} data the failing grid's cells
 */

/** @param {import("../main.js").App} app */
export function reportPane({ store, isConcealed }) {
  const verdict = h("p", { class: "verdict", "data-testid": "verdict", role: "status" });
  const body = stack(
    note(
      "Samples and edge cases run first, then small random grids, then the largest. A failing grid is shrunk until you can read it.",
    ),
  );
  const [bar, status] = [h("progress", { "aria-label": "Checking" }), note()];
  const element = h("div", { class: "report" }, verdict, body);
  const thumbnail = gridThumbnail();
  /** @type {{report: Report, subject: string} | null} */
  let shown = null;
  isConcealed.watch(showVerdict);

  /** @param {import("../ui/dom.js").Child[]} children */
  function showWithoutVerdict(...children) {
    shown = null;
    verdict.textContent = "";
    fill(body, ...children);
  }

  function showVerdict() {
    if (!shown) return;
    const { report, subject } = shown;
    const isLimited = report.ending === "unsupported";
    verdict.className = `verdict ${isLimited ? "limited" : report.verdict}`;
    verdict.textContent = isLimited ? `${report.title}: a limit of the browser` : report.title;
    fill(
      body,
      note(`${PROBLEMS[report.problem].title}, ${subject}`),
      report.notes.length > 0 && h("p", {}, report.notes.join(" ")),
      !isConcealed.value && report.hint && h("p", { class: "message" }, h("b", {}, "Hint: "), report.hint),
      report.verdict !== "accepted" && !isLimited && failure(report),
      report.stderr && codeBlock(report.stderr, "Its error output"),
    );
  }

  /** @param {Report} report */
  function failure({ problem, rows, columns, data, expected, got }) {
    const grid = { rows, columns, cells: data };
    const open = () => {
      store.setGrid(grid, problem);
      byId("board").focus({ preventScroll: true });
      scrollTo(0, 0);
      showMessage("outcome", "This is the grid that your solution fails on.", {
        tone: "notice",
        action: ["Undo", () => store.undo()],
      });
    };
    /** @type {(label: string, text: string) => HTMLElement} */
    const output = (label, text) => h("div", {}, note(label), codeBlock(text, label));
    return h(
      "div",
      { class: "comparison" },
      thumbnail(problem, grid),
      stack(
        output("Expected", isConcealed.value ? "Turn Hide off to see it." : expected),
        output("Your output", got || "(nothing)"),
        row(button("Open on the canvas", open)),
      ),
    );
  }

  return {
    element,
    /**
     * @param {string} text
     * @param {number} portion
     */
    showProgress(text, portion) {
      status.textContent = text;
      bar.value = portion;
      if (!bar.isConnected) showWithoutVerdict(status, bar);
    },
    /** @param {string} text */
    showRemark: (text) => showWithoutVerdict(h("p", { role: "alert" }, text)),
    /**
     * @param {Report} report
     * @param {string} subject what was checked
     */
    show(report, subject) {
      shown = { report, subject };
      showVerdict();
      element.scrollIntoView({ block: "nearest" });
    },
  };
}

/** A still picture, drawn as the board draws. */
function gridThumbnail() {
  const canvas = h("canvas", { role: "img", style: "pointer-events: none" });
  const bitmap = new Bitmap();
  const viewport = new Viewport(
    canvas,
    () => {},
    () => false,
  );
  /** @type {import("../board/board.js").Scene | null} */
  let scene = null;
  const draw = () => {
    if (!scene || !canvas.clientWidth) return;
    viewport.measure(scene.grid);
    paintScene(canvas, scene, bitmap, viewport.frame);
  };
  new ResizeObserver(draw).observe(canvas);
  isDark.watch(draw);

  /** @type {(problem: string, grid: import("../grid.js").Grid) => HTMLElement} */
  return (problem, grid) => {
    scene = { grid, values: catalogue.problems[problem].values, heat: null };
    canvas.setAttribute("aria-label", `The failing grid, ${grid.rows} × ${grid.columns}`);
    requestAnimationFrame(draw);
    return canvas;
  };
}
