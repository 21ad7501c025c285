// The canvas. It draws a scene and hands gestures to a tool, and knows neither problem.
import { clamp, valueAt } from "../state/grid.js";
import { announce } from "../dom/page.js";
import { cellName } from "../state/grid.js";
import { themeColour } from "../dom/theme.js";
import { Bitmap, paintCells, paintRulers } from "./cells.js";
import { listenToKeys } from "./keyboard.js";
import { Pen, QUIET_MARK } from "./pen.js";
import { listenToPointers, mayPan } from "./pointer.js";
import { Viewport } from "./viewport.js";

/**
 * @typedef {import("../state/grid.js").Cell} Cell
 * @typedef {import("./cells.js").Content & {overlay?: (pen: Pen) => void}} Scene
 *
 * @typedef {object} Spot where a pointer is
 * @property {Cell} cell the nearest one
 * @property {boolean} isInside
 * @property {number} x in cells from the grid's left edge
 * @property {number} y
 * @property {number} reach how far, in cells, a pointer can grab
 *
 * @typedef {{move(spots: Spot[]): void, end?(): void, cancel?(): void}} Drag
 *
 * @typedef {object} Tool
 * @property {(spot: Spot) => Drag | undefined} [press] without this, dragging pans
 * @property {(cell: Cell) => void} [choose] Enter, or a click where the tool has no `press`
 * @property {(cell: Cell | null) => void} [hover] the pointer or the cursor has moved
 * @property {(spot: Spot) => string} [cursorAt] a CSS cursor
 * @property {() => void} [dismiss] Escape
 *
 * @typedef {object} Owner
 * @property {() => Scene} scene
 * @property {() => Tool} tool
 * @property {(cell: Cell, digit: number) => void} onDigit
 * @property {(cell: Cell | null) => void} onHover
 */

// Marks may reach a little past the cells.
const BLEED = 10;

export class Board {
  /** @type {Cell} */
  cursor = [1, 1];
  showsCursor = false;
  #bitmap = new Bitmap();
  #isScheduled = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Owner} owner
   */
  constructor(canvas, owner) {
    this.canvas = canvas;
    this.owner = owner;
    this.viewport = new Viewport(
      canvas,
      () => this.#schedule(),
      (event) => mayPan(event, owner.tool()),
    );
    listenToPointers(this);
    listenToKeys(this);
    new ResizeObserver(() => this.draw()).observe(canvas);
    document.fonts.addEventListener("loadingdone", () => this.redraw());
    this.#followDensity();
  }

  /** The scene has changed. Geometry follows at once, and pixels at the next frame. */
  redraw() {
    const { grid } = this.owner.scene();
    if (this.cursor[0] > grid.rows || this.cursor[1] > grid.columns) this.cursor = [1, 1];
    this.viewport.measure(grid);
    this.#schedule();
  }

  /** @param {Cell} cell which may be outside the grid */
  moveCursor([row, column]) {
    const { grid } = this.owner.scene();
    this.cursor = [clamp(row, 1, grid.rows), clamp(column, 1, grid.columns)];
    this.showsCursor = true;
    this.viewport.reveal(this.cursor);
    this.hover(this.cursor);
    announce(`${cellName(this.cursor)}: ${valueAt(grid, this.cursor)}`);
    this.redraw();
  }

  /** @param {Cell | null} cell */
  hover(cell) {
    this.owner.onHover(cell);
    this.owner.tool().hover?.(cell);
  }

  draw() {
    const { canvas } = this;
    const scene = this.owner.scene();
    this.viewport.measure(scene.grid);
    const { frame } = this.viewport;
    const cursor = this.showsCursor && document.activeElement === canvas ? this.cursor : null;
    paintScene(canvas, scene, this.#bitmap, frame, cursor);
    // Lets tests find a cell on the canvas.
    canvas.dataset.frame = [frame.x, frame.y, frame.cellWidth, frame.cellHeight].join(" ");
  }

  #schedule() {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    requestAnimationFrame(() => {
      this.#isScheduled = false;
      this.draw();
    });
  }

  /** Moving to another screen changes the density without changing the size. */
  #followDensity() {
    const follow = () => {
      this.#schedule();
      this.#followDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", follow, { once: true });
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {Bitmap} bitmap
 * @param {import("./viewport.js").Frame} frame
 * @param {Cell | null} [cursor]
 */
export function paintScene(canvas, scene, bitmap, frame, cursor) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const paper = themeColour("surface");
  context.resetTransform();
  context.fillStyle = paper;
  context.fillRect(0, 0, width, height);
  context.scale(devicePixelRatio, devicePixelRatio);

  /** @type {(bleed: number, paint: () => void) => void} */
  const clipped = (bleed, paint) => {
    const { left, top, right, bottom } = frame.area;
    context.save();
    context.beginPath();
    context.rect(left - bleed, top - bleed, right - left + 2 * bleed, bottom - top + 2 * bleed);
    context.clip();
    paint();
    context.restore();
  };
  bitmap.update(scene);
  clipped(0, () => paintCells(context, scene.grid, bitmap, frame, paper));
  paintRulers(context, scene.grid, frame, themeColour("muted"));
  clipped(BLEED, () => {
    const pen = new Pen(context, frame, scene.grid, paper);
    scene.overlay?.(pen);
    if (cursor) pen.ring(cursor, QUIET_MARK, 2.5);
  });
}
