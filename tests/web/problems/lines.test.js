import assert from "node:assert/strict";
import { test } from "node:test";
import { pickTool, withLineAt } from "../../../web/src/problems/rectangles/lines.js";
import { spotAt, whole } from "../support/spots.js";

const upTo = (count) => Array.from({ length: count }, (_, index) => index);

function toolOn(side, lines) {
  const moves = [];
  return { tool: pickTool(lines, side, (moved) => moves.push(moved), { current: null }), moves };
}

test("setting the four lines in turn gives those lines, wherever they were", () => {
  const wanted = { top: 4, bottom: 7, left: 3, right: 6 };
  for (const last of upTo(9))
    for (const first of upTo(last))
      for (const order of [Object.entries(wanted), Object.entries(wanted).reverse()]) {
        const start = { top: first, bottom: last, left: first, right: last };
        const end = order.reduce((lines, [name, position]) => withLineAt(lines, name, position, 8), start);
        assert.deepEqual(end, wanted);
      }
});

test("a line stops where the rectangle would leave the board or be empty", () => {
  const lines = { top: 2, bottom: 4, left: 2, right: 4 };
  assert.deepEqual(withLineAt(lines, "top", 99, 8), { ...lines, top: 7, bottom: 8 });
  assert.deepEqual(withLineAt(lines, "right", -5, 8), { ...lines, left: 0, right: 1 });
});

test("a drag from near a cell's centre makes a rectangle, by finger too and on small cells", () => {
  for (const cellSide of [6, 12, 24, 100])
    for (const row of upTo(8))
      for (const column of upTo(8)) {
        const { tool, moves } = toolOn(8, { top: 2, bottom: 6, left: 2, right: 7 });
        const at = (y, x) => spotAt(y, x, whole(8), { cellSide, isTouch: true });
        tool.press(at(row + 0.3, column + 0.7)).move([at(7.5, 7.5)]);
        assert.deepEqual(moves.at(-1), { top: row, bottom: 8, left: column, right: 8 });
      }
});

test("a line can be dragged, on cells of any size", () => {
  const lines = { top: 200, bottom: 600, left: 200, right: 700 };
  for (const [cellSide, miss] of [
    [40, 0.1],
    [0.3, 15],
  ]) {
    const { tool, moves } = toolOn(1000, lines);
    const at = (y, x) => spotAt(y, x, whole(1000), { cellSide });
    tool.press(at(400.5, 700 + miss)).move([at(410, 800)]);
    assert.deepEqual(moves, [{ ...lines, right: 800 }]);
  }
});

test("a second finger puts the rectangle back", () => {
  const lines = { top: 2, bottom: 6, left: 2, right: 7 };
  const { tool, moves } = toolOn(8, lines);
  tool.press(spotAt(0.5, 0.5, whole(8))).cancel();
  assert.deepEqual(moves, [{ top: 0, bottom: 1, left: 0, right: 1 }, lines]);
});
