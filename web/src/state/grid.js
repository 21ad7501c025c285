// Grids are never changed in place, so undo and caches can rely on their identity.

/** @typedef {import("#bridge").Grid} Grid */
/** @typedef {{rows: number, columns: number}} Size */
/** @typedef {[row: number, column: number]} Cell counted from 1 */

/** @type {(rows: number, columns: number, value: number) => Grid} */
export const uniform = (rows, columns, value) => ({ rows, columns, cells: new Uint8Array(rows * columns).fill(value) });

/** @type {(grid: Grid, cell: Cell) => number} */
export const indexOf = (grid, [row, column]) => (row - 1) * grid.columns + column - 1;

/** @type {(grid: Grid, cell: Cell) => number} */
export const valueAt = (grid, cell) => grid.cells[indexOf(grid, cell)];

/** @type {(grid: Grid, row: number) => Uint8Array} */
export const rowOf = (grid, row) => grid.cells.subarray((row - 1) * grid.columns, row * grid.columns);

/** @type {(one?: Cell | null, other?: Cell | null) => boolean} */
export const isSameCell = (one, other) => one?.[0] === other?.[0] && one?.[1] === other?.[1];

/** @type {(cell: Cell) => string} */
export const cellName = ([row, column]) => `row ${row}, column ${column}`;

/** @type {(one: Size, other: Size) => boolean} */
export const isSameSize = (one, other) => one.rows === other.rows && one.columns === other.columns;

/** @type {(one: Grid, other: Grid) => boolean} */
export const isSameGrid = (one, other) => isSameSize(one, other) && differingRows(one, other) === null;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/**
 * The first and last row in which two grids of one size differ.
 * @param {Grid} one
 * @param {Grid} other
 * @returns {[first: number, last: number] | null}
 */
export function differingRows({ cells, columns }, { cells: others }) {
  let [first, last] = [0, cells.length - 1];
  while (first <= last && cells[first] === others[first]) first++;
  if (first > last) return null;
  while (cells[last] === others[last]) last--;
  return [Math.floor(first / columns) + 1, Math.floor(last / columns) + 1];
}

/**
 * @param {Grid} grid
 * @param {[Cell, number][]} values
 * @returns {Grid}
 */
export function withValues(grid, values) {
  const cells = grid.cells.slice();
  for (const [cell, value] of values) cells[indexOf(grid, cell)] = value;
  return { ...grid, cells };
}

/** @type {(grid: Grid, one: Cell, other: Cell) => [Cell, number][]} */
export const exchange = (grid, one, other) => [
  [one, valueAt(grid, other)],
  [other, valueAt(grid, one)],
];

/**
 * Keeps what fits, and gives new cells the value.
 * @param {Grid} grid
 * @param {number} rows
 * @param {number} columns
 * @param {number} value
 */
export function resized(grid, rows, columns, value) {
  const result = uniform(rows, columns, value);
  for (let row = 1; row <= Math.min(rows, grid.rows); row++)
    rowOf(result, row).set(rowOf(grid, row).subarray(0, columns));
  return result;
}

/**
 * Gives the value to a cell and to every equal cell connected with it.
 * @param {Grid} grid
 * @param {Cell} cell
 * @param {number} value
 * @returns {Grid}
 */
export function flooded(grid, cell, value) {
  if (valueAt(grid, cell) === value) return grid;
  const { columns } = grid;
  const cells = grid.cells.slice();
  const old = valueAt(grid, cell);
  const seeds = [indexOf(grid, cell)];
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (cells[seed] !== old) continue;
    const rowStart = seed - (seed % columns);
    let [start, end] = [seed, seed];
    while (start > rowStart && cells[start - 1] === old) start--;
    while (end < rowStart + columns && cells[end] === old) end++;
    cells.fill(value, start, end);
    for (const step of [-columns, columns]) {
      for (let index = start + step; index < end + step; index++) {
        if (cells[index] === old && (index === start + step || cells[index - 1] !== old)) seeds.push(index);
      }
    }
  }
  return { ...grid, cells };
}

/**
 * The cells of a straight stroke, each touching the one before.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]}
 */
export function cellsBetween([row, column], [toRow, toColumn]) {
  const steps = Math.max(Math.abs(toRow - row), Math.abs(toColumn - column), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(row + ((toRow - row) * step) / steps),
    Math.round(column + ((toColumn - column) * step) / steps),
  ]);
}
