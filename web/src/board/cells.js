// Painting the cells and their rulers. The cost of a frame depends on the canvas, not on the grid.
import { clamp, differingRows, isSameSize } from "../state/grid.js";
import { cellPixels, inkOn } from "./colours.js";

/**
 * @typedef {import("../state/grid.js").Grid} Grid
 * @typedef {import("./viewport.js").Frame} Frame
 * @typedef {{grid: Grid, values: number[], heat: import("./colours.js").Heat | null}} Content
 */

export const FONT = '"Inter Variable", system-ui, sans-serif';
const SMALLEST_CELL_WITH_GAPS = 6;
const SMALLEST_CELL_WITH_DIGIT = 13;
const SMALLEST_TILE = 24;

/** The grid at one pixel a cell. */
export class Bitmap {
  canvas = document.createElement("canvas");
  image = new ImageData(1, 1);
  /** @type {Content | null} */
  #content = null;

  /** @param {Content} content */
  update(content) {
    const { grid, values, heat } = content;
    const old = this.#content;
    this.#content = content;
    if (!old || !isSameSize(old.grid, grid)) {
      this.image = new ImageData(grid.columns, grid.rows);
      Object.assign(this.canvas, { width: grid.columns, height: grid.rows });
    }
    const isLikeOld = old && isSameSize(old.grid, grid) && old.values === values && old.heat === heat;
    const rows = !isLikeOld ? [1, grid.rows] : old.grid === grid ? null : differingRows(old.grid, grid);
    if (!rows) return;

    const [first, last] = rows;
    const pixels = new Uint32Array(this.image.data.buffer);
    const pixelAt = cellPixels(grid, values, heat);
    for (let index = (first - 1) * grid.columns; index < last * grid.columns; index++) pixels[index] = pixelAt(index);
    this.canvas.getContext("2d")?.putImageData(this.image, 0, 0, 0, first - 1, grid.columns, last - first + 1);
  }
}

/**
 * The lines that bound the visible cells.
 * @param {Grid} grid
 * @param {Frame} frame
 */
function visibleLines(grid, { x, y, cellWidth, cellHeight, area }) {
  return {
    left: clamp(Math.floor((area.left - x) / cellWidth), 0, grid.columns),
    right: clamp(Math.ceil((area.right - x) / cellWidth), 0, grid.columns),
    top: clamp(Math.floor((area.top - y) / cellHeight), 0, grid.rows),
    bottom: clamp(Math.ceil((area.bottom - y) / cellHeight), 0, grid.rows),
  };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Grid} grid
 * @param {Bitmap} bitmap
 * @param {Frame} frame
 * @param {string} paper the background's colour
 */
export function paintCells(context, grid, bitmap, frame, paper) {
  const { x, y, cellWidth, cellHeight } = frame;
  const { left, right, top, bottom } = visibleLines(grid, frame);
  const side = Math.min(cellWidth, cellHeight);
  const density = context.getTransform().a;
  const [boxX, boxY] = [x + left * cellWidth, y + top * cellHeight];
  const [boxWidth, boxHeight] = [(right - left) * cellWidth, (bottom - top) * cellHeight];

  if (side < SMALLEST_TILE) {
    // Blending keeps a cell smaller than a pixel from vanishing.
    context.imageSmoothingEnabled = Math.max(cellWidth, cellHeight) * density < 1;
    context.drawImage(bitmap.canvas, left, top, right - left, bottom - top, boxX, boxY, boxWidth, boxHeight);
  }
  if (side >= SMALLEST_CELL_WITH_GAPS && side < SMALLEST_TILE) {
    /** @param {number} position */
    const snapped = (position) => Math.round(position * density) / density;
    const gap = side < SMALLEST_CELL_WITH_DIGIT ? 1 / density : snapped(1);
    context.fillStyle = paper;
    for (let line = left; line <= right; line++) context.fillRect(snapped(x + line * cellWidth), boxY, gap, boxHeight);
    for (let line = top; line <= bottom; line++) context.fillRect(boxX, snapped(y + line * cellHeight), boxWidth, gap);
  }
  if (side < SMALLEST_CELL_WITH_DIGIT) return;

  const inset = Math.min(3, side / 28);
  context.font = `500 ${Math.min(side * 0.66, 8 + side * 0.3)}px ${FONT}`;
  const digitHeight = context.measureText("0").actualBoundingBoxAscent;
  context.textAlign = "center";
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const index = row * grid.columns + column;
      const rgb = bitmap.image.data.subarray(4 * index, 4 * index + 3);
      const [cellX, cellY] = [x + column * cellWidth, y + row * cellHeight];
      if (side >= SMALLEST_TILE) {
        context.fillStyle = `rgb(${rgb.join()})`;
        context.beginPath();
        context.roundRect(cellX + inset, cellY + inset, cellWidth - 2 * inset, cellHeight - 2 * inset, side / 10);
        context.fill();
      }
      context.fillStyle = inkOn(rgb);
      context.fillText(String(grid.cells[index]), cellX + cellWidth / 2, cellY + (cellHeight + digitHeight) / 2);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Grid} grid
 * @param {Frame} frame
 * @param {string} colour
 */
export function paintRulers(context, grid, frame, colour) {
  const { x, y, cellWidth, cellHeight, area } = frame;
  const { left, right, top, bottom } = visibleLines(grid, frame);
  Object.assign(context, { font: `11px ${FONT}`, fillStyle: colour, textAlign: "center" });
  for (const column of ticks(left + 1, right, (14 + 8 * String(right).length) / cellWidth)) {
    const middle = x + (column - 0.5) * cellWidth;
    if (middle >= area.left && middle <= area.right)
      context.fillText(String(column), middle, Math.max(y, area.top) - 11);
  }
  context.textAlign = "right";
  for (const row of ticks(top + 1, bottom, 22 / cellHeight)) {
    const middle = y + (row - 0.5) * cellHeight;
    if (middle >= area.top && middle <= area.bottom)
      context.fillText(String(row), Math.max(x, area.left) - 10, middle + 4);
  }
}

/**
 * Round numbers from first to last, at least `spacing` apart.
 * @param {number} first
 * @param {number} last
 * @param {number} spacing
 */
function ticks(first, last, spacing) {
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((round) => round >= spacing) ?? 1000;
  const numbers = first === 1 && step - 1 >= spacing ? [1] : [];
  for (let number = Math.ceil(first / step) * step; number <= last; number += step) numbers.push(number);
  return numbers.length > 0 ? numbers : [first];
}
