// The grid at one pixel a cell. A large one is painted over several frames, so that the page stays responsive.
import { differingRows, isSameSize } from "../state/grid.js";
import { cellPixels } from "./colours.js";

/** @import { Scene } from "./controller.js" */

const CELLS_A_FRAME = 1_000_000;

export class Bitmap {
  canvas = document.createElement("canvas");
  /** @type {(index: number) => number} */
  pixelAt = () => 0;
  /** @type {Scene | null} */
  #scene = null;
  /** @type {[first: number, last: number] | null} */
  #unpainted = null;

  /**
   * @param {Scene} scene
   * @returns {boolean} whether all of it is painted now
   */
  catchUp(scene) {
    this.#noteChanges(scene);
    if (!this.#unpainted) return true;
    const { columns } = scene.grid;
    const [first, last] = this.#unpainted;
    const rows = Math.min(last - first + 1, Math.ceil(CELLS_A_FRAME / columns));
    const band = new ImageData(columns, rows);
    const pixels = new Uint32Array(band.data.buffer);
    const [start, pixelAt] = [(first - 1) * columns, this.pixelAt];
    for (let index = 0; index < pixels.length; index++) pixels[index] = pixelAt(start + index);
    this.canvas.getContext("2d")?.putImageData(band, 0, first - 1);
    this.#unpainted = first + rows > last ? null : [first + rows, last];
    return !this.#unpainted;
  }

  /** @param {Scene} scene */
  #noteChanges(scene) {
    const { grid, values, heat } = scene;
    const old = this.#scene && isSameSize(this.#scene.grid, grid) ? this.#scene : null;
    this.#scene = scene;
    if (!old) Object.assign(this.canvas, { width: grid.columns, height: grid.rows });
    const isColouredAlike = old && old.values === values && old.heat === heat;
    if (isColouredAlike && old.grid === grid) return;

    this.pixelAt = cellPixels(grid, values, heat);
    const rows = isColouredAlike
      ? [...(differingRows(old.grid, grid) ?? []), ...(this.#unpainted ?? [])]
      : [1, grid.rows];
    this.#unpainted = rows.length > 0 ? [Math.min(...rows), Math.max(...rows)] : null;
  }
}
