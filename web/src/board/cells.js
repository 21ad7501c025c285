// Painting the cells and their rulers. The cost of a frame depends on the canvas, not on the grid.
import { clamp } from "../state/grid.js";
import { channelsOf, inkOn } from "./colours.js";

/**
 * @import { Grid } from "../state/grid.js"
 * @import { Placement } from "./viewport.js"
 */

export const FONT = '"Inter Variable", system-ui, sans-serif';
const SMALLEST_CELL_WITH_GAPS = 6;
export const SMALLEST_CELL_WITH_DIGIT = 13;
const SMALLEST_TILE = 24;

/**
 * The lines that bound the visible cells.
 * @param {Grid} grid
 * @param {Placement} placement
 */
export function visibleLines(grid, { x, y, cellWidth, cellHeight, area }) {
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
 * @param {import("./bitmap.js").Bitmap} bitmap
 * @param {Placement} placement
 * @param {string} paper the background's colour
 */
export function paintCells(context, grid, bitmap, placement, paper) {
  const { x, y, cellWidth, cellHeight } = placement;
  const { left, right, top, bottom } = visibleLines(grid, placement);
  const side = Math.min(cellWidth, cellHeight);
  const density = context.getTransform().a;
  const [boxX, boxY] = [x + left * cellWidth, y + top * cellHeight];
  const [boxWidth, boxHeight] = [(right - left) * cellWidth, (bottom - top) * cellHeight];
  /** @param {number} position */
  const snapped = (position) => Math.round(position * density) / density;

  if (side < SMALLEST_TILE) {
    // Blending keeps a cell smaller than a pixel from vanishing.
    context.imageSmoothingEnabled = Math.max(cellWidth, cellHeight) * density < 1;
    for (const band of bitmap.bands) {
      const [from, to] = [Math.max(top, band.top), Math.min(bottom, band.bottom)];
      // Bands meet between pixels, or their seams would show.
      const [fromY, toY] = [from, to].map((line) => snapped(y + line * cellHeight));
      if (band.canvas && from < to)
        context.drawImage(
          band.canvas,
          left,
          from - band.top,
          right - left,
          to - from,
          boxX,
          fromY,
          boxWidth,
          toY - fromY,
        );
    }
  }
  if (side >= SMALLEST_CELL_WITH_GAPS && side < SMALLEST_TILE) {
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
      const rgb = channelsOf(bitmap.pixelAt(index));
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
 * @param {Placement} placement
 * @param {string} colour
 */
export function paintRulers(context, grid, placement, colour) {
  const { x, y, cellWidth, cellHeight, area } = placement;
  const { left, right, top, bottom } = visibleLines(grid, placement);
  Object.assign(context, { font: `11px ${FONT}`, fillStyle: colour, textAlign: "center" });
  for (const column of ticks(left + 1, right, (14 + 8 * String(right).length) / cellWidth)) {
    const middle = x + (column - 0.5) * cellWidth;
    const furthest = area.right + 8 - context.measureText(String(column)).width / 2;
    if (middle >= area.left && middle <= area.right)
      context.fillText(String(column), Math.min(middle, furthest), Math.max(y, area.top) - 9);
  }
  context.textAlign = "right";
  for (const row of ticks(top + 1, bottom, 22 / cellHeight)) {
    const middle = y + (row - 0.5) * cellHeight;
    if (middle >= area.top && middle <= area.bottom)
      context.fillText(String(row), Math.max(x, area.left) - 9, middle + 4);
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
