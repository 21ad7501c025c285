import assert from "node:assert/strict";
import { test } from "node:test";
import { Bitmap } from "../../../web/src/board/bitmap.js";
import { uniform, withValues } from "../../../web/src/state/grid.js";

const values = [1, 2, 3, 4, 5];

/** A bitmap on a stand-in canvas, which keeps each row's first pixel and the height of each band. */
function watched() {
  const [firstPixels, bands] = [[], []];
  globalThis.ImageData = function (width, height) {
    Object.assign(this, { width, height, data: new Uint8ClampedArray(4 * width * height) });
  };
  function putImageData({ width, height, data }, _, top) {
    const pixels = new Uint32Array(data.buffer);
    for (let row = 0; row < height; row++) firstPixels[top + row] = pixels[row * width];
    bands.push(height);
  }
  globalThis.document = { createElement: () => ({ getContext: () => ({ putImageData }) }) };
  const bitmap = new Bitmap();
  function finish(scene) {
    while (!bitmap.catchUp(scene));
  }
  return { bitmap, firstPixels, bands, finish };
}

test("a large grid is painted in bands, and an edit on the way loses none of them", () => {
  const { bitmap, firstPixels, bands, finish } = watched();
  const grid = uniform(1500, 1500, 1);
  assert.equal(bitmap.catchUp({ grid, values }), false);
  finish({ grid: withValues(grid, [[[1, 1], 5]]), values });
  assert.ok(Math.max(...bands) < 750);
  assert.deepEqual(firstPixels.slice(1), Array(1499).fill(firstPixels[1]));
  assert.notEqual(firstPixels[0], firstPixels[1]);
});

test("a stroke repaints only its rows", () => {
  const { bands, finish } = watched();
  const grid = uniform(50, 50, 1);
  finish({ grid, values });
  finish({ grid, values });
  finish({ grid: withValues(grid, [[[7, 7], 5]]), values });
  assert.deepEqual(bands, [50, 1]);
});

test("a map that is still arriving colours its rows, and leaves the rest their values", () => {
  const { firstPixels, finish } = watched();
  const grid = uniform(3, 2, 1);
  finish({ grid, values });
  const [ofValue] = firstPixels;
  finish({ grid, values, heat: { levels: Float32Array.of(0, 0, 9, 9), low: 0, high: 9, isSigned: false } });
  assert.equal(new Set(firstPixels).size, 3);
  assert.equal(firstPixels[2], ofValue);
});
