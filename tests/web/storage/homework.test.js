import assert from "node:assert/strict";
import { test } from "node:test";
import { asHomework } from "../../../web/src/state/homework.js";
import { versionsOfCode } from "../../../web/src/storage/history.js";
import { fragmentOf } from "../../../web/src/storage/link.js";
import { Profile } from "../support/browser.js";
import { BOARD, link, Tab } from "../support/tab.js";

const HOMEWORK = "#v1.rectangles/homework";
const MINE = "1 3\n009\n";

const stateOf = (tab) => [tab.hash, tab.where, tab.app.route.value.homework];

// Written out: they must open in every release.
for (const [hash, where, homework] of [
  ["#v1.rectangles/homework", "rectangles learn", "exact"],
  ["#v1.rectangles/homework/check", "rectangles check", "exact"],
  ["#v1.classroom/homework-decimal", "classroom learn", "decimal"],
  ["#v1.classroom/homework-decimal/check", "classroom check", "decimal"],
])
  test(`${hash} opens, and is the same after a reload`, async () => {
    const tab = await (await Tab.open(new Profile(), hash)).rest();
    assert.deepEqual(stateOf(tab), [hash, where, homework]);
    assert.deepEqual(stateOf(await (await tab.reload()).rest()), [hash, where, homework]);
  });

test("a homework link holds no grid and no step", () => {
  const shown = { problem: "rectangles", size: { rows: 1, columns: 1 }, data: "eJxjBQAABgAG", step: "solutions" };
  assert.equal(fragmentOf({ ...shown, place: "learn", homework: "exact" }), HOMEWORK);
});

test("no move leaves the homework, and Back does not either", async () => {
  const tab = await Tab.open(new Profile(), HOMEWORK);
  for (const move of [["solve"], ["grade"], ["learn", "solutions"]]) {
    tab.app.go("check");
    tab.app.go(...move);
    assert.deepEqual(stateOf(tab), [HOMEWORK, "rectangles learn", "exact"]);
  }
  for (const problem of ["classroom", "own"]) {
    tab.store.select(problem);
    assert.deepEqual([tab.store.selection.value, tab.hash], ["rectangles", HOMEWORK]);
  }
  await (await tab.reload()).goBack();
  assert.deepEqual(stateOf(tab), [`${HOMEWORK}/check`, "rectangles check", "exact"]);
});

test("a homework that is entered over a lesson does not resume it, and Back returns to it", async () => {
  const tab = await Tab.open(new Profile(), "#v1.rectangles/learn/solutions");
  await tab.enter(`${HOMEWORK}/check`);
  tab.app.go("learn");
  assert.deepEqual(stateOf(tab), [HOMEWORK, "rectangles learn", "exact"]);
  await tab.goBack(2);
  assert.deepEqual(stateOf(tab).slice(1), ["rectangles learn solutions", undefined]);
});

test("saved work stays whole, and another tab is an ordinary one with its own Decimal", async () => {
  const earlier = await (await (await Tab.open()).paste(BOARD)).paste(MINE);
  earlier.pasteCode("print('class')");
  await earlier.rest();
  const tab = await Tab.open(earlier.profile, `${HOMEWORK}-decimal/check`);
  assert.deepEqual(stateOf(tab), [`${HOMEWORK}-decimal/check`, "rectangles check", "decimal"]);
  assert.equal(asHomework(tab.app, "decimal").settings.isDecimal.value, true);
  tab.pasteCode("print('board')");
  await tab.rest();

  const other = await Tab.open(earlier.profile, "#v1.classroom/learn/solutions");
  assert.deepEqual(stateOf(other).slice(1), ["classroom learn solutions", undefined]);
  assert.equal(other.app.settings.isDecimal.value, false);
  assert.deepEqual([other.textOf("classroom"), other.textOf("rectangles")], [MINE, BOARD]);
  assert.deepEqual(other.store.shownWork.value.code, { classroom: "print('class')", rectangles: "print('board')" });
});

test("a homework's History restores this problem's code, and nothing else", async () => {
  const earlier = await (await Tab.open()).paste(BOARD);
  earlier.pasteCode("print('first')");
  (await earlier.paste(MINE)).pasteCode("print('class')");
  await earlier.rest();
  const tab = await Tab.open(earlier.profile, `${HOMEWORK}/check`);
  tab.pasteCode("print('second')");
  await tab.rest();
  const versions = versionsOfCode(tab.earlier, "rectangles", tab.code);
  assert.deepEqual(await tab.earlierTexts(versions), ["print('first')"]);
});

test("a homework link with a grid, a step or another problem is damaged", async () => {
  const grid = link("rectangles.1x1", [5]);
  for (const hash of [`${grid}/homework`, `${HOMEWORK}/learn/solutions`, `${HOMEWORK}/grade`, "#v1.own/homework"])
    assert.match((await Tab.open(new Profile(), hash)).message, /it is damaged/);
});
