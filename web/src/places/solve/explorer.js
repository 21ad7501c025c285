// The tabs of views beside the picture. It shows one view at a time, and only that one asks Python.
import { catalogue } from "gridlens:build";
import { isSameSize } from "../grid.js";
import { PROBLEMS } from "../problems/index.js";
import { button, byId, codeBlock, disclosure, fill, h } from "./dom.js";
import { clearMessage, explain, showMessage } from "./messages.js";

/**
 * @typedef {import("../grid.js").Cell} Cell
 * @typedef {import("../grid.js").Grid} Grid
 * @typedef {import("../solving.js").Solved} Solved
 * @typedef {import("../board/colours.js").Heat & {name: string, lowLabel: string, highLabel: string}} HeatMap
 *
 * @typedef {object} View
 * @property {string} label
 * @property {HTMLElement} element
 * @property {(solved: Solved) => void} show the answer for the present grid is known
 * @property {(isResized: boolean) => void} [forget] the grid has changed
 * @property {() => void} [leave]
 * @property {(cell: Cell) => void} [select] another view hands over a cell
 * @property {import("../board/board.js").Tool} tool
 * @property {(pen: import("../board/pen.js").Pen) => void} [overlay]
 * @property {() => HeatMap | null} [heat]
 * @property {() => Grid | null} [preview] a grid to draw in place of the stored one
 *
 * @typedef {{onEvent?: (event: any) => unknown, onRefusal?: (message: string) => void}} AskOptions
 * @typedef {(name: string, args: object, then: (value: any) => void, options?: AskOptions) => void} Ask
 *
 * @typedef {object} ViewContext
 * @property {import("../store.js").Store} store
 * @property {() => Ask & {cancel(): void}} channel a line to Python on which each question replaces the last
 * @property {() => boolean} isConcealed
 * @property {() => void} redraw
 * @property {(cells: Cell[]) => void} zoomTo
 * @property {(label: string, cell: Cell) => void} handOver
 */

export class Explorer {
  /** @type {Record<string, {views: View[], chosen: View, grid: Grid | null}>} */
  #problems = {};
  /** @type {Set<AbortController>} */
  #questions = new Set();
  #shownProblem = "";
  #app;
  #stage;

  /**
   * @param {import("../main.js").App} app
   * @param {{redraw(): void, zoomTo(cells: Cell[]): void, explore(): void}} stage
   */
  constructor(app, stage) {
    this.#app = app;
    this.#stage = stage;
    /** @type {ViewContext} */
    const context = {
      store: app.store,
      channel: () => this.#channel(),
      isConcealed: () => app.isConcealed.value,
      redraw: stage.redraw,
      zoomTo: stage.zoomTo,
      handOver: (label, cell) => {
        const view = this.#present.views.find((each) => each.label === label) ?? this.view;
        view.select?.(cell);
        this.#choose(view);
      },
    };
    for (const [name, problem] of Object.entries(PROBLEMS)) {
      const views = problem.views.map((make) => make(context));
      this.#problems[name] = { views, chosen: views[0], grid: null };
    }
    app.solving.subscribe(() => this.#refresh());
    app.isConcealed.watch(() => this.#shownProblem && this.#choose(this.view));
  }

  get #present() {
    return this.#problems[this.#app.store.problem];
  }

  get view() {
    return this.#present.chosen;
  }

  #refresh() {
    const { store, solving } = this.#app;
    for (const question of this.#questions) question.abort();
    clearMessage("view");
    if (store.problem !== this.#shownProblem) this.#showProblem();

    const present = this.#present;
    const { grid } = store.sheet;
    if (present.grid !== grid || !store.grid) {
      for (const view of present.views) view.forget?.(!present.grid || !isSameSize(present.grid, grid));
      for (const view of present.views) markStale(view);
      present.grid = grid;
    }
    if (solving.solved) this.view.show(solving.solved);
  }

  #showProblem() {
    const { problem } = this.#app.store;
    this.#problems[this.#shownProblem]?.chosen.leave?.();
    this.#shownProblem = problem;
    const { views } = this.#present;
    const tabs = views.map((view, index) => {
      /** @param {KeyboardEvent} event */
      const onkeydown = (event) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        const next = step && tabs.at((index + step) % tabs.length);
        if (next) {
          next.click();
          next.focus();
        }
      };
      const choose = () => {
        this.#stage.explore();
        this.#choose(view);
      };
      return button(view.label, choose, { role: "tab", id: `view-${index}`, "aria-controls": "view", onkeydown });
    });
    fill(byId("views"), ...tabs);
    this.#showChosen();

    const spoiler = disclosure(
      "Spoiler: a solution in plain loops",
      codeBlock(catalogue.problems[problem].plainSolution, "Solution"),
    );
    fill(byId("how"), disclosure("How it works", ...PROBLEMS[problem].how.map((text) => h("p", {}, text)), spoiler));
  }

  #showChosen() {
    const chosen = this.#present.views.indexOf(this.view);
    for (const [index, tab] of [...byId("views").children].entries()) {
      tab.setAttribute("aria-selected", String(index === chosen));
    }
    byId("view").setAttribute("aria-labelledby", `view-${chosen}`);
    fill(byId("view"), this.view.element);
  }

  /** @param {View} view */
  #choose(view) {
    if (view !== this.view) this.view.leave?.();
    this.#present.chosen = view;
    markStale(view);
    this.#showChosen();
    this.#refresh();
    this.#stage.redraw();
  }

  #channel() {
    let latest = new AbortController();
    /** @type {Ask} */
    const ask = (view, args, then, options) => {
      latest.abort();
      latest = new AbortController();
      this.#ask(view, args, then, options ?? {}, latest);
    };
    return Object.assign(ask, { cancel: () => latest.abort() });
  }

  /**
   * @param {string} view
   * @param {object} args
   * @param {(value: any) => void} then
   * @param {AskOptions} options
   * @param {AbortController} question
   */
  async #ask(view, args, then, { onEvent, onRefusal }, question) {
    const { store, python } = this.#app;
    const { problem, grid } = store;
    if (!grid) return;
    const { signal } = question;
    const bar = /** @type {HTMLProgressElement} */ (byId("view-progress"));
    let hasBar = false;
    /** @param {number} value */
    const onProgress = (value) => {
      hasBar = true;
      Object.assign(bar, { hidden: false, value });
    };
    this.#questions.add(question);
    try {
      const request = { problem, rows: grid.rows, columns: grid.columns, view, arguments: args };
      const value = await python.request("view", request, { data: grid.cells, signal, onProgress, onEvent });
      if (signal.aborted) return;
      then(value);
      this.#stage.redraw();
    } catch (error) {
      if (signal.aborted) return;
      if (onRefusal) onRefusal(explain(error));
      else showMessage("view", explain(error), { action: ["Retry", () => this.#refresh()] });
    } finally {
      this.#questions.delete(question);
      if (hasBar) bar.hidden = true;
    }
  }
}

/** @param {View} view whose results are hidden until they are shown anew */
function markStale(view) {
  for (const result of view.element.querySelectorAll(".result")) result.classList.add("stale");
}
