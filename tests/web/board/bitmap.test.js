import assert from "node:assert/strict";
import { test } from "node:test";
import { Bitmap } from "../../../web/src/board/bitmap.js";
import { uniform, withValues } from "../../../web/src/state/grid.js";

const values = [1, 2, 3, 4, 5];

/** A bitmap on stand-in canvases, which keep their pixels. */
function watched() {
  const painted = [];
  globalThis.ImageData = function (width, height) {
    Object.assign(this, { height, data: new Uint8ClampedArray(4 * width * height) });
  };
  globalThis.document = {
    createElement: () => ({
      getContext() {
        return this;
      },
      putImageData({ data }) {
        this.pixels = new Uint32Array(data.buffer);
        painted.push(this.pixels.length);
      },
    }),
  };
  const bitmap = new Bitmap();
  /** @returns each row's first pixel */
  function finish(scene) {
    while (!bitmap.catchUp(scene));
    return bitmap.bands.flatMap(({ canvas }) =>
      Array.from({ length: canvas.height }, (_, row) => canvas.pixels[row * canvas.width]),
    );
  }
  return { bitmap, painted, finish };
}

test("a large grid is painted over several frames, and an edit on the way loses no row", () => {
  const { bitmap, finish } = watched();
  const grid = uniform(1500, 1500, 1);
  assert.equal(bitmap.catchUp({ grid, values }), false);
  const firstPixels = finish({ grid: withValues(grid, [[[1, 1], 5]]), values });
  assert.deepEqual(firstPixels.slice(1), Array(1499).fill(firstPixels[1]));
  assert.notEqual(firstPixels[0], firstPixels[1]);
});

test("an edit repaints only the band that holds its row, at a band's first and last row too", () => {
  const { painted, finish } = watched();
  let grid = uniform(1000, 500, 1);
  const [before] = finish({ grid, values });
  for (const row of [500, 501]) {
    painted.length = 0;
    grid = withValues(grid, [[[row, 1], 5]]);
    assert.notEqual(finish({ grid, values })[row - 1], before);
    assert.deepEqual(painted, [250_000]);
  }
});

test("a map that is still arriving colours its rows, and leaves the rest their values", () => {
  const { finish } = watched();
  const grid = uniform(3, 2, 1);
  const [ofValue] = finish({ grid, values });
  const firstPixels = finish({
    grid,
    values,
    heat: { levels: Int32Array.of(0, 0, 9, 9), low: 0, high: 9, isSigned: false },
  });
  assert.equal(new Set(firstPixels).size, 3);
  assert.equal(firstPixels[2], ofValue);
});
