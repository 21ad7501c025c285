// Keeps the answer in step with the store. Between an edit and its answer, there is none.
import { catalogue } from "gridlens:build";

/**
 * @typedef {import("./grid.js").Grid} Grid
 * @typedef {{numerator: string, denominator: string, decimal: string, rounded: boolean}} Exact
 *
 * @typedef {object} Solved
 * @property {string} problem
 * @property {number} rows
 * @property {number} columns
 * @property {string} answer the judge's line
 * @property {string} decimal the judge's line in decimal mode
 * @property {Exact} value
 * @property {string[]} notices
 * @property {any} summary what the problem's first view shows
 */

/** @type {WeakMap<Grid, Solved>} */
const known = new WeakMap();

/**
 * An official sample. The build has solved it, so it needs no Python.
 * @param {string} problem
 * @param {number} index
 */
export function sampleGrid(problem, index) {
  const { cells, solved } = catalogue.problems[problem].samples[index];
  const grid = { rows: solved.rows, columns: solved.columns, cells: Uint8Array.from(cells) };
  known.set(grid, solved);
  return grid;
}

export class Solving {
  /** @type {Solved | null} */
  solved = null;
  /** @type {unknown} */
  error = null;
  #pending = new AbortController();
  /** @type {(() => void)[]} */
  #listeners = [];
  #store;
  #python;

  /**
   * @param {import("./store.js").Store} store
   * @param {import("./python/client.js").PythonClient} python
   */
  constructor(store, python) {
    this.#store = store;
    this.#python = python;
    store.subscribe(() => this.refresh());
  }

  /** @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
  }

  refresh() {
    this.#pending.abort();
    this.#pending = new AbortController();
    const { signal } = this.#pending;
    const { grid } = this.#store;
    this.#publish((grid && known.get(grid)) ?? null);
    if (this.solved) return;
    // A microtask later, so that a burst of edits makes one request.
    Promise.resolve()
      .then(() => (signal.aborted ? undefined : grid ? this.#solveCells(grid, signal) : this.#solveText(signal)))
      .catch((error) => signal.aborted || this.#publish(null, error));
  }

  /**
   * @param {Grid} grid
   * @param {AbortSignal} signal
   */
  async #solveCells(grid, signal) {
    const args = { problem: this.#store.problem, rows: grid.rows, columns: grid.columns };
    const solved = await this.#python.request("solveCells", args, { data: grid.cells, signal, isUrgent: true });
    signal.throwIfAborted();
    known.set(grid, solved);
    this.#publish(solved);
  }

  /** @param {AbortSignal} signal */
  async #solveText(signal) {
    const { problem, sheet } = this.#store;
    // Encoding a large text is work enough for a task of its own.
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    const data = new TextEncoder().encode(sheet.text.toString());
    const reply = await this.#python.request("solveText", { preferred: problem }, { data, signal, isUrgent: true });
    signal.throwIfAborted();
    const grid = { rows: reply.rows, columns: reply.columns, cells: reply.data };
    known.set(grid, reply);
    this.#store.acceptReading(reply.problem, grid, reply.isContestText);
  }

  /**
   * @param {Solved | null} solved
   * @param {unknown} [error]
   */
  #publish(solved, error = null) {
    this.solved = solved;
    this.error = error;
    for (const listener of this.#listeners) listener();
  }
}
