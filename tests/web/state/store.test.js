import assert from "node:assert/strict";
import { test } from "node:test";
import { inputOf } from "../../../web/src/state/input.js";
import { Store } from "../../../web/src/state/store.js";
import { toText } from "../../../web/src/state/text.js";

const grid = (rows, columns, ...cells) => ({ rows, columns, cells: Uint8Array.from(cells) });
const textOf = (store) => store.input.value.text.toString();
const displacedTexts = (store) => store.keeper.queue.value.map(({ problem, inputs }) => `${inputs[problem].text}`);

function newStore() {
  const rectangles = inputOf("rectangles", grid(2, 2, 1, 1, 1, 2), false);
  return new Store({
    problem: "classroom",
    inputs: { rectangles, classroom: inputOf("classroom", grid(1, 3, 0, 0, 9), false) },
  });
}

test("a stroke is one undo step, and rewrites the text", () => {
  const [store, stroke] = [newStore(), {}];
  store.setCells([[[1, 1], 5]], stroke);
  store.setCells([[[1, 2], 6]], stroke);
  assert.equal(textOf(store), "1 3\n569\n");
  store.undo();
  assert.deepEqual([textOf(store), store.canUndo.value], ["1 3\n009\n", false]);
  store.redo();
  assert.deepEqual([...store.grid.value.cells], [5, 6, 9]);
});

test("undo and redo show the problem that changes", () => {
  const store = newStore();
  store.setCells([[[1, 1], 5]]);
  for (const [step, text] of [
    ["undo", "1 3\n009\n"],
    ["redo", "1 3\n509\n"],
  ]) {
    store.select("rectangles");
    store[step]();
    assert.equal(textOf(store), text);
  }
});

test("a retracted gesture leaves redo as it was", () => {
  const [store, finger] = [newStore(), {}];
  store.setCells([[[1, 1], 5]]);
  store.undo();
  store.setCells([[[1, 3], 1]], finger);
  store.retract(finger);
  assert.equal(textOf(store), "1 3\n009\n");
  store.redo();
  assert.equal(textOf(store), "1 3\n509\n");
});

test("undo and redo put the caret where the change was", () => {
  const store = newStore();
  store.setText(toText("1 3\n0009\n"), { isTyped: true, isReplacement: false, tool: "type", carets: [5, 6] });
  store.undo();
  assert.equal(store.caret.value, 5);
  store.redo();
  assert.equal(store.caret.value, 6);
});

test("unread text cannot be painted over", () => {
  const store = newStore();
  store.setText(toText("1 3\n00"));
  store.setCells([[[1, 1], 5]]);
  assert.deepEqual([store.grid.value, textOf(store)], [null, "1 3\n00"]);
});

test("only what the user made is kept", () => {
  const store = newStore();
  store.replaceGrid(grid(1, 2, 3, 4));
  store.setCells([[[1, 1], 5]]);
  assert.deepEqual(displacedTexts(store), []);
  store.setText(toText("pasted 1"));
  store.undo();
  assert.deepEqual(displacedTexts(store), ["1 2\n54\n", "pasted 1"]);
});

test("each problem has its own code", () => {
  const store = newStore();
  store.setCode("print(1)");
  store.select("rectangles");
  assert.equal(store.code.value, "");
  store.setCode("print(2)");
  store.select("classroom");
  assert.deepEqual([store.code.value, store.keeper.queue.value], ["print(1)", []]);
});

test("undo keeps 500 steps", () => {
  const store = newStore();
  for (let step = 0; step < 510; step++) store.setCells([[[1, 1], 1 + (step % 2)]]);
  let steps = 0;
  for (; store.canUndo.value; steps++) store.undo();
  assert.equal(steps, 500);
});
