import assert from "node:assert/strict";
import { test } from "node:test";
import { drawTool } from "../../../../web/src/places/solve/painting.js";
import { uniform } from "../../../../web/src/state/grid.js";
import { inputOf } from "../../../../web/src/state/input.js";
import { Store } from "../../../../web/src/state/store.js";
import { spotAt, whole } from "../../support/spots.js";

const storeOf = (rows, columns) =>
  new Store({ problem: "classroom", inputs: { classroom: inputOf("classroom", uniform(rows, columns, 0), false) } });
const cellsOf = (store) => store.grid.value.cells.join("");

test("a stroke that leaves a zoomed picture paints no cell out of sight", () => {
  const [store, shown] = [storeOf(3, 9), { top: 0, bottom: 2, left: 1.9, right: 6.1 }];
  const path = [spotAt(0.5, 8.5, shown), spotAt(2.5, 8.5, shown), spotAt(2.5, 0.5, shown), spotAt(1.5, 0.5, shown)];
  const stroke = drawTool(store, 7).press(spotAt(0.5, 3.5, shown));
  stroke.move(path);
  stroke.move([spotAt(1.5, 2.5, shown)]);
  assert.equal(cellsOf(store), "000777000" + "007000000" + "000000000");
});

test("the sliver of a cell at the picture's edge can still be painted", () => {
  const [store, shown] = [storeOf(1, 4), { top: 0, bottom: 1, left: 0, right: 2.2 }];
  drawTool(store, 7).press(spotAt(0.5, 2.1, shown));
  assert.equal(cellsOf(store), "0070");
});

test("the first finger of a pinch leaves no paint, and Redo as it was", () => {
  const store = storeOf(1, 3);
  store.setCells([[[1, 1], 5]]);
  store.undo();
  const stroke = drawTool(store, 7).press(spotAt(0.5, 2.5, whole(1, 3)));
  assert.equal(cellsOf(store), "007");
  stroke.cancel();
  store.redo();
  assert.equal(cellsOf(store), "500");
});

test("a stroke stops when another size of grid comes under it", () => {
  const store = storeOf(1, 3);
  const stroke = drawTool(store, 7).press(spotAt(0.5, 0.5, whole(1, 3)));
  store.replaceGrid(uniform(2, 2, 1));
  stroke.move([spotAt(0.5, 2.5, whole(1, 3))]);
  assert.equal(cellsOf(store), "1111");
});
