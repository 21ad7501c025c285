// A small grid that a learner may edit. It lasts as long as the page, so leaving a step loses nothing.
import { computed, signal } from "@preact/signals-core";
import { catalogue } from "#bridge";
import { clamp, isSameGrid, withValues } from "../../state/grid.js";

/** @import { Cell, Grid } from "../../state/grid.js" */

/** A longer side would leave a phone no room for the numbers. */
export const LONGEST_SIDE = 8;

/** @type {(grid: Grid) => boolean} */
export const fitsDiagram = ({ rows, columns }) => Math.max(rows, columns) <= LONGEST_SIDE;

export class Example {
  /** The value that a tap paints, while the learner edits. */
  brush = signal(/** @type {number | null} */ (null));
  #failure = signal(/** @type {Grid | null} */ (null));
  #original;

  /**
   * @param {string} problem
   * @param {string} name of one of the GRIDS in its lesson.py
   * @param {{acceptsSolve?: boolean}} [options] whether the grid in Solve can take its place
   */
  constructor(problem, name, { acceptsSolve = true } = {}) {
    const grid = catalogue.problems[problem].lesson_grids[name];
    this.#original = { ...grid, cells: Uint8Array.from(grid.cells) };
    this.values = catalogue.problems[problem].values;
    this.acceptsSolve = acceptsSolve;
    this.grid = signal(/** @type {Grid} */ (this.#original));
    this.isChanged = computed(() => !isSameGrid(this.grid.value, this.#original));
    this.isFailure = computed(() => this.grid.value === this.#failure.value);
  }

  /** @param {Grid} grid one that the learner's solution fails on */
  showFailure(grid) {
    if (fitsDiagram(grid)) this.grid.value = this.#failure.value = grid;
  }

  /**
   * @param {Cell} cell
   * @param {number} value one that the problem does not have is ignored
   */
  paint(cell, value) {
    if (this.values.includes(value)) this.grid.value = withValues(this.grid.value, [[cell, value]]);
  }

  reset() {
    this.grid.value = this.#original;
  }

  /**
   * The nearest cell, as the grid may have shrunk since this one was chosen.
   * @param {Cell} cell
   * @returns {Cell}
   */
  nearest([row, column]) {
    const { rows, columns } = this.grid.value;
    return [clamp(row, 1, rows), clamp(column, 1, columns)];
  }
}

/** Two cells of an example. Choosing moves the first and the second in turn. */
export class TwoCells {
  #example;
  #cells;
  turn = signal(0);

  /**
   * @param {Example} example
   * @param {[Cell, Cell]} cells
   */
  constructor(example, cells) {
    this.#example = example;
    this.#cells = signal(cells);
  }

  /** @returns {[Cell, Cell]} */
  get cells() {
    const [first, second] = this.#cells.value;
    return [this.#example.nearest(first), this.#example.nearest(second)];
  }

  /** @param {Cell} cell */
  choose = (cell) => {
    const [first, second] = this.cells;
    this.#cells.value = this.turn.value === 0 ? [cell, second] : [first, cell];
    this.turn.value = 1 - this.turn.value;
  };
}
