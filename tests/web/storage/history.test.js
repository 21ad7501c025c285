// What History keeps, and what it leaves out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { toText } from "../../../web/src/state/text.js";
import { BOARD, DELETIONS, link, Tab } from "../support/tab.js";

const FIRST = "4 5\n12345\n67890\n11223\n44556\n";
const CODE = "import sys\nrows = sys.stdin.read().split()\nprint(rows, file=sys.stderr)\nprint(len(rows))";

async function kept(tab) {
  await (await (await tab.rest()).reload()).rest();
  return (await tab.earlierTexts()).filter(Boolean).sort();
}

async function type(tab, keys) {
  for (const key of keys) await tab.typeAt(tab.text.length, tab.text.length, key);
}

function check(tab, source, verdict, failingSize = null) {
  tab.store.recordCheck({ problem: tab.problem, source, language: "python", verdict, failingSize });
  return tab.rest();
}

for (const [way, nextRange] of Object.entries(DELETIONS)) {
  // Without a size line, what is left can be read at every step.
  for (const text of [FIRST, "1 2 3 4 9\n6 7 8 9 0\n1 1 2 2 3\n4 4 5 5 6"])
    test(`${JSON.stringify(text)}, deleted with ${way}, is kept whole and alone`, async () => {
      const tab = await (await Tab.open()).paste(text);
      while (tab.text) await tab.deleteText(...nextRange(tab.text));
      await type(tab, "2 2\n09\n90\n");
      assert.deepEqual(await kept(tab), [text]);
    });

  test(`code that is deleted with ${way} is kept whole and alone`, async () => {
    const tab = await Tab.open();
    for (const key of CODE) tab.typeCode(key);
    while (tab.code) tab.deleteCode(...nextRange(tab.code));
    tab.pasteCode("print(2)");
    assert.deepEqual(await kept(tab), [CODE]);
  });
}

for (const left of [22, 16, 10])
  for (const [what, interrupt] of Object.entries({
    "a reload": (tab) => tab.reload(),
    "a slip of the hand": (tab) => type(tab, "]"),
    "a paste": (tab) => tab.paste("1 1\n5"),
  }))
    test(`${what}, with ${left} characters left to delete, loses nothing and keeps no scrap`, async () => {
      const tab = await (await Tab.open()).paste(FIRST);
      while (tab.text.length > left) await tab.deleteText(...DELETIONS.Backspace(tab.text));
      await interrupt(tab);
      while (tab.text) await tab.deleteText(...DELETIONS.Backspace(tab.text));
      assert.deepEqual(await kept(tab), [FIRST]);
    });

test("ordinary edits keep nothing, and count when the text goes", async () => {
  const tab = await Tab.open();
  tab.pasteCode(CODE);
  tab.deleteCode(CODE.indexOf("print"), CODE.lastIndexOf("print"));
  tab.typeCode("\nprint('done')");
  tab.deleteCode(0, 1);
  const edited = tab.code;
  assert.deepEqual(await kept(tab), []);
  tab.pasteCode("print(2)");
  assert.deepEqual(await kept(tab), [edited]);
});

test("a small fix is kept when all the code is then deleted at once", async () => {
  const tab = await Tab.open();
  tab.pasteCode(CODE);
  tab.deleteCode(CODE.length - 6, CODE.length);
  tab.typeCode("x))");
  const fixed = tab.code;
  tab.deleteCode(0, fixed.length);
  assert.deepEqual(await kept(tab), [fixed]);
});

test("one undo of deleting a grid and typing another keeps the other", async () => {
  const [tab, gesture] = [await (await Tab.open()).paste(FIRST), {}];
  const texts = [...FIRST].map((_, index) => FIRST.slice(0, -1 - index));
  for (const text of [...texts, "2 2\n09\n90"])
    tab.store.setText(toText(text), { isTyped: true, isReplacement: false, gesture });
  tab.store.undo();
  assert.deepEqual([tab.text, await kept(tab)], [FIRST, ["2 2\n09\n90"]]);
});

test("deleting a sample or a link's grid keeps nothing", async () => {
  const tab = await Tab.open();
  while (tab.text) await tab.deleteText(...DELETIONS.Backspace(tab.text));
  await tab.enter(link("classroom.2x4", [1, 2, 3, 4, 5, 6, 7, 8]));
  while (tab.text) await tab.deleteText(...DELETIONS.Backspace(tab.text));
  assert.deepEqual(await kept(tab), []);
});

test("a typed grid that is undone key by key is kept", async () => {
  const tab = await Tab.open();
  await tab.deleteText(0, tab.text.length);
  await type(tab, FIRST);
  while (tab.text) tab.store.undo();
  assert.deepEqual(await kept(tab), [FIRST]);
});

test("a deleted class comes back when what is typed in its place is a board", async () => {
  const tab = await (await Tab.open()).paste(FIRST);
  while (tab.text) await tab.deleteText(...DELETIONS.Backspace(tab.text));
  await type(tab, BOARD);
  assert.deepEqual([tab.problem, tab.text, tab.textOf("classroom")], ["rectangles", BOARD, FIRST]);
});

test("each check is listed once under its own problem, with its time, verdict and failing size", async () => {
  const tab = await (await Tab.open()).paste(FIRST);
  tab.pasteCode("wrong");
  await check(tab, "wrong", "wrong-answer", { rows: 9, columns: 9 });
  await check(tab, "wrong", "wrong-answer", { rows: 1, columns: 2, cells: [0, 9] });
  tab.pasteCode("right");
  const time = tab.profile.clock;
  await check(tab, "right", "accepted");
  await tab.reload();
  assert.deepEqual(
    tab.earlier.map(({ code, check, savedAt }) => [code.classroom, check.verdict, check.failingSize, savedAt >= time]),
    [
      ["right", "accepted", null, true],
      ["wrong", "wrong-answer", { rows: 1, columns: 2 }, false],
    ],
  );
  tab.store.select("rectangles");
  assert.deepEqual(
    tab.earlier.filter(({ check }) => check),
    [],
  );
});

test("restoring a version keeps the code that it replaces, and leaves the grid and its undo alone", async () => {
  const tab = await Tab.open();
  tab.pasteCode(CODE);
  await check(tab, CODE, "accepted");
  tab.typeCode(" + 1");
  await tab.savedWork.open(tab.earlier[0]);
  assert.deepEqual([tab.code, tab.store.canUndo.value], [CODE, false]);
  assert.deepEqual(await kept(tab), [CODE, `${CODE} + 1`]);
});

test("old checks go, but not the latest Accepted, the other problem's or any other work", async () => {
  const tab = await (await Tab.open()).paste(FIRST);
  await tab.paste("1 1\n5\n");
  await check(await tab.paste(BOARD), "the other problem's", "time-limit");
  tab.store.select("classroom");
  await check(tab, "older", "accepted");
  await check(tab, "latest", "accepted");
  for (let index = 0; index < 105; index++) await check(tab, `try ${index}`, "wrong-answer");
  const sources = tab.earlier.filter(({ check }) => check).map(({ code }) => code.classroom);
  assert.deepEqual([sources.length, sources[0], ...sources.slice(-2)], [101, "try 104", "try 5", "latest"]);
  tab.store.select("rectangles");
  assert.deepEqual(await kept(tab), [FIRST, "the other problem's"]);
});
