// What runs a board's canvas: it paints the scene, and hands gestures to the tool.
import { announce } from "../dom/page.js";
import { themeColour } from "../dom/theme.js";
import { cellName, clamp, valueAt } from "../state/grid.js";
import { Bitmap } from "./bitmap.js";
import { paintCells, paintRulers } from "./cells.js";
import { listenToKeys } from "./keyboard.js";
import { Pen, QUIET_MARK } from "./pen.js";
import { listenToPointers, mayPan } from "./pointer.js";
import { Viewport } from "./viewport.js";

/**
 * @import { Cell, Grid } from "../state/grid.js"
 * @import { Tool } from "./pointer.js"
 *
 * @typedef {object} Scene
 * @property {Grid} grid
 * @property {number[]} values all that a cell can hold, in order. They choose its colour.
 * @property {import("./colours.js").Heat | null} [heat] colours the cells in place of their values
 * @property {(pen: Pen) => void} [overlay]
 *
 * @typedef {object} Handling
 * @property {Tool} [tool]
 * @property {(cell: Cell, digit: number) => void} [onDigit] a digit was typed at the cursor
 * @property {boolean} [isZoomable] the wheel and two fingers zoom it, rather than scroll the page
 */

// Marks may reach a little past the cells.
const BLEED = 11;
const SCENE = /** @type {const} */ (["grid", "values", "heat", "overlay"]);

export class Controller {
  /** @type {Cell} */
  cursor = [1, 1];
  showsCursor = false;
  #bitmap = new Bitmap();
  #nextPaint = 0;
  #listening = new AbortController();
  #resizes = new ResizeObserver(() => this.#paint());

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Scene & Handling} props
   */
  constructor(canvas, props) {
    this.canvas = canvas;
    this.props = props;
    this.viewport = new Viewport(
      canvas,
      () => this.repaint(),
      (event) => Boolean(this.props.isZoomable) && (event.type === "wheel" || mayPan(event, this.tool)),
    );
    listenToPointers(this);
    listenToKeys(this);
    this.#resizes.observe(canvas);
    document.fonts.addEventListener("loadingdone", () => this.repaint(), { signal: this.#listening.signal });
    this.#followDensity();
    this.viewport.measure(props.grid);
  }

  /** @returns {Tool} */
  get tool() {
    return this.props.tool ?? {};
  }

  /** @param {Scene & Handling} props geometry follows at once, and pixels at the next frame */
  update(props) {
    const isSameScene = SCENE.every((part) => props[part] === this.props[part]);
    this.props = props;
    if (isSameScene) return;
    if (this.cursor[0] > props.grid.rows || this.cursor[1] > props.grid.columns) this.cursor = [1, 1];
    this.viewport.measure(props.grid);
    this.repaint();
  }

  stop() {
    cancelAnimationFrame(this.#nextPaint);
    this.#resizes.disconnect();
    this.#listening.abort();
  }

  /** @param {Cell} cell which may be outside the grid */
  moveCursor([row, column]) {
    const { grid } = this.props;
    this.cursor = [clamp(row, 1, grid.rows), clamp(column, 1, grid.columns)];
    this.showsCursor = true;
    this.viewport.reveal(this.cursor);
    this.tool.hover?.(this.cursor);
    this.repaint();
    // By then, a digit that was just typed has reached the grid.
    requestAnimationFrame(() => announce(`${cellName(this.cursor)}: ${valueAt(this.props.grid, this.cursor)}`));
  }

  repaint() {
    this.#nextPaint ||= requestAnimationFrame(() => {
      this.#nextPaint = 0;
      this.#paint();
    });
  }

  #paint() {
    const { canvas, props } = this;
    this.viewport.measure(props.grid);
    const { placement } = this.viewport;
    const paper = themeColour("surface");
    const context = cleared(canvas, paper);

    /** @type {(bleed: number, paint: () => void) => void} */
    const clipped = (bleed, paint) => {
      const { left, top, right, bottom } = placement.area;
      context.save();
      context.beginPath();
      context.rect(left - bleed, top - bleed, right - left + 2 * bleed, bottom - top + 2 * bleed);
      context.clip();
      paint();
      context.restore();
    };
    if (!this.#bitmap.catchUp(props)) this.repaint();
    clipped(0, () => paintCells(context, props.grid, this.#bitmap, placement, paper));
    paintRulers(context, props.grid, placement, themeColour("muted"));
    clipped(BLEED, () => {
      const pen = new Pen(context, placement, props.grid, paper);
      props.overlay?.(pen);
      if (this.showsCursor && document.activeElement === canvas) pen.ring(this.cursor, QUIET_MARK, 2.5);
    });
    // Lets tests find a cell on the canvas.
    canvas.dataset.frame = [placement.x, placement.y, placement.cellWidth, placement.cellHeight].join(" ");
  }

  /** Moving to another screen changes the density without changing the size. */
  #followDensity() {
    const follow = () => {
      this.repaint();
      this.#followDensity();
    };
    const options = { once: true, signal: this.#listening.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", follow, options);
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} paper
 * @returns {CanvasRenderingContext2D} which measures in CSS pixels
 */
function cleared(canvas, paper) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.resetTransform();
  context.fillStyle = paper;
  context.fillRect(0, 0, width, height);
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}
