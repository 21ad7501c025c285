// What Solve's parts share: the tool, the view, and what that view adds to the board.
import { computed, effect, signal } from "@preact/signals-core";
import { catalogue } from "#bridge";
import { PROBLEMS } from "../../problems/index.js";
import { Memory } from "../../problems/views/memory.js";

/** @typedef {"explore" | "draw" | "flood" | "pan"} Mode */

export class SolveState {
  mode = signal(/** @type {Mode} */ ("explore"));
  picture = signal(/** @type {import("../../problems/views/view.js").Picture} */ ({}));
  viewportRef = { current: /** @type {import("../../board/viewport.js").Viewport | null} */ (null) };
  // Each problem has its own of these.
  #brushes = signal(/** @type {Record<string, number>} */ ({}));
  #viewIds = signal(/** @type {Record<string, string>} */ ({}));
  /** @type {Record<string, {size: string, memory: Memory}>} */
  #memories = {};
  #store;
  /** Whether a view has zoomed the board, perhaps to the answer. */
  #hasZoomed = false;

  isPainting = computed(() => this.mode.value === "draw" || this.mode.value === "flood");
  values = computed(() => catalogue.problems[this.#store.problem.value].values);
  /** The value that drawing and filling use. */
  brush = computed(() => this.#brushes.value[this.#store.problem.value] ?? Math.max(...this.values.value));
  view = computed(() => {
    const problem = this.#store.problem.value;
    const { views } = PROBLEMS[problem];
    return views.find(({ id }) => id === this.#viewIds.value[problem]) ?? views[0];
  });
  /** The last grid that could be read. */
  grid = computed(() => this.#store.input.value.grid);
  size = computed(() => `${this.grid.value.rows} × ${this.grid.value.columns}`);
  memory = computed(() => {
    const [problem, size] = [this.#store.problem.value, this.size.value];
    if (this.#memories[problem]?.size !== size) this.#memories[problem] = { size, memory: new Memory() };
    return this.#memories[problem].memory;
  });

  /** @param {import("../../state/app.js").App} app */
  constructor({ store, settings }) {
    this.#store = store;
    effect(() => {
      if (settings.isHidden.value) this.#clearSpoilers();
    });
  }

  #clearSpoilers() {
    for (const { memory } of Object.values(this.#memories)) memory.forgetUnsafe();
    if (this.#hasZoomed) this.viewportRef.current?.fit();
    this.#hasZoomed = false;
  }

  /** @param {import("../../state/grid.js").Cell[]} cells */
  zoomTo(cells) {
    this.#hasZoomed = true;
    return Boolean(this.viewportRef.current?.zoomTo(cells));
  }

  /** @param {Mode} mode */
  use(mode) {
    this.mode.value = mode;
  }

  /** @param {number} value */
  paintWith(value) {
    this.#brushes.value = { ...this.#brushes.value, [this.#store.problem.value]: value };
    if (!this.isPainting.value) this.use("draw");
  }

  /** @param {string} id */
  openView(id) {
    this.#viewIds.value = { ...this.#viewIds.value, [this.#store.problem.value]: id };
    this.use("explore");
  }
}
