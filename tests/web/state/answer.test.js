import assert from "node:assert/strict";
import { test } from "node:test";
import { effect } from "@preact/signals-core";
import { toText } from "../../../web/src/state/text.js";
import { BOARD, CLASS, Tab } from "../support/tab.js";

const MY_CLASS = "1 3\n009\n";

async function onRectangles() {
  const tab = await Tab.open();
  await tab.paste(MY_CLASS);
  await tab.paste(BOARD);
  return tab;
}

test("a paste goes to its problem, and the selected one keeps its grid", async () => {
  const tab = await onRectangles();
  assert.deepEqual([tab.problem, tab.answer, tab.textOf("classroom")], ["rectangles", "43/4", MY_CLASS]);
});

test("a half-typed board does not take over the class", async () => {
  const tab = await onRectangles();
  const problems = new Set();
  effect(() => void problems.add(tab.store.problem.value));
  await tab.typeOver("1 1 2\n2 3 4\n5 5 1");
  assert.deepEqual([[...problems], tab.store.grid.value.rows, tab.textOf("classroom")], [["rectangles"], 3, MY_CLASS]);
});

test("a Backspace in a class's size line only offers the other problem", async () => {
  const tab = await onRectangles();
  await tab.paste("3 3\n123\n345\n521\n");
  await tab.typeAt(2, 3, "");
  await (await tab.rest()).reload();
  assert.deepEqual([tab.problem, tab.answer, tab.textOf("rectangles")], ["classroom", undefined, BOARD]);

  tab.app.answer.accept(tab.app.answer.trouble.value.offer);
  assert.deepEqual([tab.problem, tab.text], ["rectangles", "3 \n123\n345\n521\n"]);
  assert.ok((await (await tab.rest()).earlierTexts()).includes(BOARD));
});

test("typed contest text moves, and what it displaces is earlier work", async () => {
  const tab = await onRectangles();
  await tab.typeOver(CLASS.trim());
  assert.deepEqual([tab.problem, tab.answer, tab.textOf("rectangles")], ["classroom", "34/3", BOARD]);
  assert.ok((await (await tab.rest()).earlierTexts()).includes(MY_CLASS));
});

test("a bare grid is the selected problem's", async () => {
  const tab = await Tab.open();
  for (const problem of ["rectangles", "classroom"]) {
    tab.store.select(problem);
    await tab.paste("1 2 5\n4 4 1\n3 2 2");
    assert.equal(tab.app.answer.solved.value.problem, problem);
  }
});

test("no answer or error is ever shown beside another text", async () => {
  const tab = await Tab.open();
  const right = { [CLASS]: "34/3", [BOARD]: "43/4", [MY_CLASS]: "27/2", "2 2\n1O\n23": "refused" };
  const seen = [];
  effect(() => void seen.push([tab.text, tab.answer ?? (tab.app.answer.trouble.value && "refused")]));
  for (const text of [...Object.keys(right), ...Object.keys(right).reverse()]) {
    tab.store.setText(toText("1 1\n0"));
    await new Promise((resolve) => setTimeout(resolve));
    await tab.paste(text);
    assert.deepEqual(seen.at(-1), [text, right[text]]);
  }
  for (const [text, shown] of seen) if (shown) assert.equal(shown, right[text] ?? "0");
});
