// The grid at one pixel a cell. A large one is painted over several frames, so that the page stays responsive.
// It is cut into bands of rows, because changing a canvas that has been drawn from may copy all of it.
import { differingRows, isSameSize } from "../state/grid.js";
import { cellPixels } from "./colours.js";

/**
 * @import { Scene } from "./controller.js"
 * @typedef {{top: number, bottom: number, canvas?: HTMLCanvasElement, isStale: boolean}} Band between two lines
 */

const CELLS_A_BAND = 250_000;
const BANDS_A_FRAME = 4;

export class Bitmap {
  /** @type {Band[]} */
  bands = [];
  /** @type {(index: number) => number} */
  pixelAt = () => 0;
  /** @type {Scene | null} */
  #scene = null;

  /**
   * @param {Scene} scene
   * @returns {boolean} whether all of it is painted now
   */
  catchUp(scene) {
    this.#noteChanges(scene);
    const stale = this.bands.filter(({ isStale }) => isStale);
    for (const band of stale.slice(0, BANDS_A_FRAME)) this.#paint(band, scene.grid.columns);
    return stale.length <= BANDS_A_FRAME;
  }

  /** @param {Scene} scene */
  #noteChanges(scene) {
    const { grid, values, heat } = scene;
    const old = this.#scene && isSameSize(this.#scene.grid, grid) ? this.#scene : null;
    this.#scene = scene;
    if (!old) this.bands = bandsOf(grid);
    const isColouredAlike = old && old.values === values && old.heat === heat;
    if (isColouredAlike && old.grid === grid) return;

    this.pixelAt = cellPixels(grid, values, heat);
    const [first, last] = isColouredAlike ? (differingRows(old.grid, grid) ?? [0, 0]) : [1, grid.rows];
    for (const band of this.bands) band.isStale ||= band.top < last && band.bottom >= first;
  }

  /**
   * @param {Band} band
   * @param {number} width
   */
  #paint(band, width) {
    const image = new ImageData(width, band.bottom - band.top);
    const pixels = new Uint32Array(image.data.buffer);
    const [start, pixelAt] = [band.top * width, this.pixelAt];
    for (let index = 0; index < pixels.length; index++) pixels[index] = pixelAt(start + index);
    band.canvas ??= Object.assign(document.createElement("canvas"), { width, height: image.height });
    band.canvas.getContext("2d")?.putImageData(image, 0, 0);
    band.isStale = false;
  }
}

/**
 * @param {import("../state/grid.js").Size} size
 * @returns {Band[]}
 */
function bandsOf({ rows, columns }) {
  const count = Math.ceil((rows * columns) / CELLS_A_BAND);
  /** @param {number} index */
  const line = (index) => Math.round((rows * index) / count);
  return Array.from({ length: count }, (_, index) => ({ top: line(index), bottom: line(index + 1), isStale: true }));
}
