// Keeps the answer in step with the store. Between an edit and its answer, there is none.
import { computed, effect, signal, untracked } from "@preact/signals-core";
import { catalogue } from "#bridge";
import { InputError } from "../runtime/errors.js";
import { Task } from "./task.js";
import { utf8Of } from "./text.js";

/**
 * @import { Grid, Solved, SolvedText } from "#bridge"
 * @import { PythonClient } from "../runtime/client.js"
 * @import { Input } from "./input.js"
 * @import { Store } from "./store.js"
 *
 * @typedef {object} Trouble
 * @property {unknown} error
 * @property {SolvedText} [offer] how typed text would read as another problem's
 */

/** @type {WeakMap<Grid, Solved>} */
const known = new WeakMap();

/**
 * A sample or an example. The build has solved it, so it needs no Python.
 * @param {import("#bridge").Sample} sample
 * @returns {Grid}
 */
export function solvedGrid({ rows, columns, cells, solved }) {
  const grid = { rows, columns, cells: Uint8Array.from(cells) };
  known.set(grid, solved);
  return grid;
}

/** @type {(problem: string, index: number) => Grid} an official sample */
export const sampleGrid = (problem, index) => solvedGrid(catalogue.problems[problem].samples[index]);

export class Answer {
  /** What Python last said, and about which input. */
  #outcome = signal(/** @type {{input: Input, trouble?: Trouble} | null} */ (null));
  #task = new Task();
  #store;
  #python;

  solved = computed(() => {
    const grid = this.#store.grid.value;
    // `known` grows with each outcome.
    this.#outcome.value;
    return (grid && known.get(grid)) ?? null;
  });
  trouble = computed(() => {
    const outcome = this.#outcome.value;
    return (outcome?.input === this.#store.input.value && outcome.trouble) || null;
  });

  /**
   * @param {Store} store
   * @param {Pick<PythonClient, "request">} python
   */
  constructor(store, python) {
    this.#store = store;
    this.#python = python;
    effect(() => {
      store.input.value;
      untracked(() => this.refresh());
    });
  }

  refresh() {
    const [problem, input, grid] = [this.#store.problem.peek(), this.#store.input.peek(), this.#store.grid.peek()];
    this.#outcome.value = null;
    if (grid && known.has(grid)) return this.#task.cancel();
    /** @param {Trouble} [trouble] */
    const finish = (trouble) => {
      this.#outcome.value = { input, trouble };
    };
    this.#task.run(
      async (signal) => {
        // A burst of edits makes one request, and encoding a large text gets a task of its own.
        await (grid ? null : new Promise((resolve) => setTimeout(resolve)));
        signal.throwIfAborted();
        return grid ? this.#solveGrid(problem, grid, signal) : this.#solveText(problem, input, signal);
      },
      { onDone: finish, onError: (error) => finish({ error }) },
    );
  }

  /** @param {SolvedText} reading of the present text */
  accept({ solved, grid, is_contest_text }) {
    known.set(grid, solved);
    this.#store.acceptReading(solved.problem, grid, is_contest_text);
  }

  /**
   * @param {string} problem
   * @param {Grid} grid
   * @param {AbortSignal} signal
   * @returns {Promise<undefined>}
   */
  async #solveGrid(problem, grid, signal) {
    known.set(grid, await this.#python.request("solving.solve_grid", { problem, grid }, { signal, isUrgent: true }));
  }

  /**
   * Half-typed text often reads as the other problem's, so typed text moves only when it is exact contest text.
   * @param {string} selected
   * @param {Input} input
   * @param {AbortSignal} signal
   * @returns {Promise<Trouble | undefined>}
   */
  async #solveText(selected, input, signal) {
    const text = await utf8Of(input.text);
    /** @param {string | null} required */
    const read = (required) =>
      this.#python.request("solving.solve_text", { text, preferred: selected, required }, { signal, isUrgent: true });

    let reading = await read(null);
    if (!input.isPasted && !reading.is_contest_text && reading.solved.problem !== selected) {
      try {
        reading = await read(selected);
      } catch (error) {
        return { error, offer: error instanceof InputError ? reading : undefined };
      }
    }
    signal.throwIfAborted();
    this.accept(reading);
  }
}
