// Where the grid lies on the canvas, and zooming and panning it.
import { select } from "d3-selection";
import "d3-transition";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { prefersStillness } from "../dom/page.js";
import { clamp } from "../state/grid.js";

/**
 * @typedef {import("../state/grid.js").Cell} Cell
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 *
 * @typedef {object} Placement all in CSS pixels
 * @property {number} x of the grid's top left corner
 * @property {number} y
 * @property {number} cellWidth
 * @property {number} cellHeight
 * @property {Box} area the part of the canvas that shows cells; the rest is for rulers
 */

// Room for the rulers and for marks. The left one grows with the rows' numbers, and all grow on a roomy canvas.
const MARGIN = { left: 12, top: 21, right: 11, bottom: 11, digit: 7, roomy: 12 };
const ROOMY_CANVAS = 400;
const LARGEST_FITTED_CELL = 132;
const LARGEST_ZOOMED_CELL = 96;
// A 1 × 200 grid of square cells would be a hairline, so its cells are stretched.
const THINNEST_GRID = 36;
const COMFORTABLE_CELL = 56;
const SMALLEST_READABLE_CELL = 20;

export class Viewport {
  #rows = 1;
  #columns = 1;
  #fittedCell = 1;
  /** @type {Box} */
  #area = { left: 0, top: 0, right: 1, bottom: 1 };
  /** @type {import("d3-zoom").ZoomBehavior<HTMLCanvasElement, unknown>} */
  #zoom = zoom();
  #canvas;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onMove
   * @param {(event: MouseEvent) => boolean} mayMove
   */
  constructor(canvas, onMove, mayMove) {
    this.#canvas = canvas;
    this.#zoom.filter(mayMove).clickDistance(4).touchable(true).on("zoom", onMove);
    select(canvas).call(this.#zoom).on("dblclick.zoom", null);
  }

  /**
   * A new size of grid is shown whole. A new size of canvas keeps the zoom and the centre.
   * @param {{rows: number, columns: number}} grid
   */
  measure({ rows, columns }) {
    const { clientWidth, clientHeight } = this.#canvas;
    const extra = Math.min(clientWidth, clientHeight) < ROOMY_CANVAS ? 0 : MARGIN.roomy;
    const [left, top] = [MARGIN.left + MARGIN.digit * String(rows).length + extra, MARGIN.top + extra];
    const right = Math.max(left + 1, clientWidth - MARGIN.right - extra);
    const bottom = Math.max(top + 1, clientHeight - MARGIN.bottom - extra);
    const isSameGrid = rows === this.#rows && columns === this.#columns;
    if (isSameGrid && right === this.#area.right && bottom === this.#area.bottom) return;
    const [x, y] = this.toGrid(...this.#centre());

    [this.#rows, this.#columns, this.#area] = [rows, columns, { left, top, right, bottom }];
    this.#fittedCell = Math.min((right - left) / columns, (bottom - top) / rows, LARGEST_FITTED_CELL);
    this.#zoom
      .extent([
        [left, top],
        [right, bottom],
      ])
      .translateExtent([this.#fitted(0, 0), this.#fitted(columns, rows)])
      .scaleExtent([1, Math.max(2, LARGEST_ZOOMED_CELL / this.#fittedCell)]);
    this.#goTo(x, y, isSameGrid ? zoomTransform(this.#canvas).k : 1, false);
  }

  /** @returns {Placement} */
  get placement() {
    const transform = zoomTransform(this.#canvas);
    const cell = this.#fittedCell * transform.k;
    const [cellWidth, cellHeight] = [this.#columns, this.#rows].map((count) => Math.max(cell, THINNEST_GRID / count));
    const [middleX, middleY] = transform.apply(this.#centre());
    const [x, y] = [middleX - (cellWidth * this.#columns) / 2, middleY - (cellHeight * this.#rows) / 2];
    return { x, y, cellWidth, cellHeight, area: this.#area };
  }

  /** @returns {Box} the part of the grid that is in sight, in cells */
  get shown() {
    const [left, top] = this.toGrid(this.#area.left, this.#area.top);
    const [right, bottom] = this.toGrid(this.#area.right, this.#area.bottom);
    return {
      left: Math.max(left, 0),
      top: Math.max(top, 0),
      right: Math.min(right, this.#columns),
      bottom: Math.min(bottom, this.#rows),
    };
  }

  /**
   * From CSS pixels to cells from the grid's corner.
   * @param {number} canvasX
   * @param {number} canvasY
   */
  toGrid(canvasX, canvasY) {
    const { x, y, cellWidth, cellHeight } = this.placement;
    return [(canvasX - x) / cellWidth, (canvasY - y) / cellHeight];
  }

  fit() {
    this.#goTo(this.#columns / 2, this.#rows / 2, 1, true);
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.#zoom.scaleBy(select(this.#canvas), factor);
  }

  /**
   * @param {Cell[]} cells to be shown together, as large as is comfortable
   * @returns {boolean} false, and nothing moves, if they are too far apart to be read together
   */
  zoomTo(cells) {
    const [rows, columns] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
    const [top, bottom] = [Math.min(...rows) - 1, Math.max(...rows)];
    const [left, right] = [Math.min(...columns) - 1, Math.max(...columns)];
    const area = this.#area;
    const room = [(area.right - area.left) / (right - left + 3), (area.bottom - area.top) / (bottom - top + 3)];
    const side = Math.max(Math.min(...room, COMFORTABLE_CELL), this.#fittedCell);
    if (cells.length > 1 && side < SMALLEST_READABLE_CELL) return false;
    this.#goTo((left + right) / 2, (top + bottom) / 2, side / this.#fittedCell, true);
    return true;
  }

  /** @param {Cell} cell to be panned into sight */
  reveal([row, column]) {
    const { x, y, cellWidth, cellHeight, area } = this.placement;
    const [left, top] = [x + (column - 1) * cellWidth, y + (row - 1) * cellHeight];
    const across = clamp(left, area.left, area.right - cellWidth) - left;
    const down = clamp(top, area.top, area.bottom - cellHeight) - top;
    const { k } = zoomTransform(this.#canvas);
    this.#zoom.translateBy(select(this.#canvas), across / k, down / k);
  }

  /** @returns {[number, number]} */
  #centre() {
    const { left, top, right, bottom } = this.#area;
    return [(left + right) / 2, (top + bottom) / 2];
  }

  /**
   * Where a point of the grid lies when all of the grid is shown.
   * @param {number} x
   * @param {number} y
   * @returns {[number, number]}
   */
  #fitted(x, y) {
    const [middleX, middleY] = this.#centre();
    return [middleX + (x - this.#columns / 2) * this.#fittedCell, middleY + (y - this.#rows / 2) * this.#fittedCell];
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} scale
   * @param {boolean} isAnimated
   */
  #goTo(x, y, scale, isAnimated) {
    const [fittedX, fittedY] = this.#fitted(x, y);
    const wanted = zoomIdentity
      .translate(...this.#centre())
      .scale(clamp(scale, ...this.#zoom.scaleExtent()))
      .translate(-fittedX, -fittedY);
    const extent = this.#zoom.extent().call(this.#canvas, undefined);
    const target = this.#zoom.constrain()(wanted, extent, this.#zoom.translateExtent());
    const selection = select(this.#canvas);
    this.#zoom.transform(isAnimated && !prefersStillness() ? selection.transition().duration(450) : selection, target);
  }
}
