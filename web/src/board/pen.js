// What overlays draw with. Places are in cells and sizes in pixels, so marks stay visible at any zoom.
import { clamp } from "../state/grid.js";
import { doubleArrow } from "./arrow.js";
import { FONT, SMALLEST_CELL_WITH_DIGIT, visibleLines } from "./cells.js";

/**
 * @typedef {import("../state/grid.js").Cell} Cell
 * @typedef {import("./arrow.js").Point} Point
 * @typedef {import("./viewport.js").Box} Box here in lines, each numbered by the cells before it
 */

const MARK = "#e0186c";
export const QUIET_MARK = "#1b1d26";
const HALO = "#fff";
const SMALLEST_MARK = 18;
const OVERHANG = 6;

export class Pen {
  #context;
  #placement;
  #grid;
  #paper;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import("./viewport.js").Placement} placement
   * @param {import("../state/grid.js").Grid} grid
   * @param {string} paper the background's colour
   */
  constructor(context, placement, grid, paper) {
    this.#context = context;
    this.#placement = placement;
    this.#grid = grid;
    this.#paper = paper;
  }

  /** @param {number} line */
  #x(line) {
    return this.#placement.x + line * this.#placement.cellWidth;
  }

  /** @param {number} line */
  #y(line) {
    return this.#placement.y + line * this.#placement.cellHeight;
  }

  /**
   * @param {Cell} cell
   * @returns {Point}
   */
  #middle([row, column]) {
    return [this.#x(column - 0.5), this.#y(row - 0.5)];
  }

  /**
   * @param {Box} box
   * @returns {[number, number, number, number]}
   */
  #rectangle({ left, top, right, bottom }) {
    return [this.#x(left), this.#y(top), this.#x(right) - this.#x(left), this.#y(bottom) - this.#y(top)];
  }

  get #cellSide() {
    return Math.min(this.#placement.cellWidth, this.#placement.cellHeight);
  }

  /**
   * The halo makes a line stand out on every colour of cell.
   * @param {Path2D} path
   * @param {string} colour
   * @param {number} width
   */
  #stroke(path, colour, width) {
    Object.assign(this.#context, { lineCap: "round", lineJoin: "round", strokeStyle: HALO, lineWidth: width + 3 });
    this.#context.stroke(path);
    Object.assign(this.#context, { strokeStyle: colour, lineWidth: width });
    this.#context.stroke(path);
  }

  /**
   * @param {Cell} cell
   * @param {string} [colour]
   * @param {number} [width]
   */
  ring(cell, colour = MARK, width = clamp(this.#cellSide / 20, 2.5, 5)) {
    const [x, y] = this.#middle(cell);
    const [across, down] = [this.#placement.cellWidth, this.#placement.cellHeight].map((side) =>
      Math.max(SMALLEST_MARK, side - width),
    );
    const path = new Path2D();
    const radius = this.#cellSide < SMALLEST_MARK ? SMALLEST_MARK / 2 : this.#cellSide / 9;
    path.roundRect(x - across / 2, y - down / 2, across, down, radius);
    this.#stroke(path, colour, width);
  }

  /**
   * A thin ring that belongs to the cell, and so is left out where cells are tiny.
   * @param {Cell} cell
   */
  outline(cell) {
    if (this.#cellSide >= SMALLEST_MARK) this.ring(cell, QUIET_MARK, 1.5);
  }

  /**
   * An arrow with two heads. It passes behind the digits on its way.
   * @param {Cell} from
   * @param {Cell} to
   */
  exchange(from, to) {
    const { left, right, top, bottom } = this.#placement.area;
    const width = clamp(this.#cellSide / 22, 2, 5);
    const clearance = Math.max(SMALLEST_MARK / 2 + 4, this.#cellSide * 0.3);
    const centre = /** @type {Point} */ ([(left + right) / 2, (top + bottom) / 2]);
    this.#context.save();
    if (this.#cellSide >= SMALLEST_CELL_WITH_DIGIT) this.#context.clip(this.#allButDigits(), "evenodd");
    this.#stroke(doubleArrow(this.#middle(from), this.#middle(to), centre, clearance, 3 * width), MARK, width);
    this.#context.restore();
  }

  #allButDigits() {
    const { left, right, top, bottom } = visibleLines(this.#grid, this.#placement);
    const radius = Math.min(this.#cellSide * 0.3, 4 + this.#cellSide * 0.14);
    const path = new Path2D();
    path.rect(0, 0, this.#context.canvas.clientWidth, this.#context.canvas.clientHeight);
    for (let row = top + 1; row <= bottom; row++) {
      for (let column = left + 1; column <= right; column++) {
        const [x, y] = this.#middle([row, column]);
        path.roundRect(x - 0.8 * radius, y - radius, 1.6 * radius, 2 * radius, radius / 2);
      }
    }
    return path;
  }

  /**
   * A small sign in a cell's corner, where the cell has room for one.
   * @param {Cell} cell
   * @param {string} text
   */
  badge([row, column], text) {
    if (this.#cellSide < 28) return;
    const context = this.#context;
    const radius = clamp(this.#cellSide / 7, 5.5, 11);
    const inset = radius + clamp(this.#cellSide / 14, 2, 7);
    const [x, y] = [this.#x(column) - inset, this.#y(row - 1) + inset];
    context.fillStyle = HALO;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
    Object.assign(context, { font: `700 ${radius * 1.8}px ${FONT}`, fillStyle: QUIET_MARK, textAlign: "center" });
    context.fillText(text, x, y + radius * 0.52);
  }

  /**
   * Lines right across the grid.
   * @param {number[]} horizontal
   * @param {number[]} vertical
   * @param {string} [colour]
   */
  lines(horizontal, vertical, colour = MARK) {
    const path = new Path2D();
    for (const line of horizontal) {
      path.moveTo(this.#x(0) - OVERHANG, this.#y(line));
      path.lineTo(this.#x(this.#grid.columns) + OVERHANG, this.#y(line));
    }
    for (const line of vertical) {
      path.moveTo(this.#x(line), this.#y(0) - OVERHANG);
      path.lineTo(this.#x(line), this.#y(this.#grid.rows) + OVERHANG);
    }
    this.#stroke(path, colour, 1.5);
  }

  /**
   * Fades all of the grid but a box.
   * @param {Box} box
   */
  spotlight(box) {
    const path = new Path2D();
    path.rect(...this.#rectangle({ left: 0, top: 0, right: this.#grid.columns, bottom: this.#grid.rows }));
    path.rect(...this.#rectangle(box));
    Object.assign(this.#context, { fillStyle: this.#paper, globalAlpha: 0.45 });
    this.#context.fill(path, "evenodd");
    this.#context.globalAlpha = 1;
  }

  /** @param {Box} box */
  box(box) {
    const path = new Path2D();
    path.rect(...this.#rectangle(box));
    this.#stroke(path, MARK, clamp(this.#cellSide / 10, 2.5, 4));
  }
}
