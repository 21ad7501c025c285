// What History keeps, and what it leaves out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { expired, folded } from "../../../web/src/storage/history.js";
import { BOARD, DELETIONS, link, Tab } from "../support/tab.js";

const FIRST = "4 5\n12345\n67890\n11223\n44556\n";
const SECOND = "4 5\n99999\n88888\n77777\n66666\n";
const CODE = "import sys\nrows = sys.stdin.read().split()\nprint(rows, file=sys.stderr)\nprint(len(rows))";

async function kept(tab) {
  await (await (await tab.rest()).reload()).rest();
  return (await tab.earlierTexts()).filter(Boolean).sort();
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
      await tab.type("2 2\n09\n90\n");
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

const WAYS_TO_LOSE = {
  "replaced row by row": async (tab) => {
    for (let from = 4; from < FIRST.length; from += 6) {
      await tab.typeAt(from, from + 5, SECOND[from]);
      for (let at = from + 1; at < from + 5; at++) await tab.typeAt(at, at, SECOND[at]);
    }
  },
  "pasted over row by row": async (tab) => {
    for (let from = 4; from < FIRST.length; from += 6)
      await tab.typeAt(from, from + 5, SECOND.slice(from, from + 5), { isPasted: true });
  },
  "deleted above a new one": async (tab) => {
    tab.pause();
    await tab.type(SECOND);
    for (const _ of FIRST) await tab.deleteText(0, 1);
  },
  "typed over": (tab) => tab.typeOver(SECOND),
  "drawn over": (tab) => tab.store.setCells([[[1, 1], 0]]),
  "half deleted before a reload": async (tab) => {
    while (tab.text.length > 10) await tab.deleteText(...DELETIONS.Backspace(tab.text));
    await tab.reload();
    await tab.type("1");
  },
};
for (const [way, lose] of Object.entries(WAYS_TO_LOSE))
  for (const arrival of ["paste", "typeOver"])
    test(`a grid from ${arrival} that is ${way} is in sight in History`, async () => {
      const tab = await Tab.open();
      await tab[arrival](FIRST);
      await lose(tab);
      await (await tab.reload()).rest();
      const inSight = folded(tab.earlier).flatMap(({ shown }) => shown);
      assert.ok((await tab.earlierTexts(inSight)).includes(FIRST));
    });

test("a 2 × 2 grid that is retyped at once is kept", async () => {
  const tab = await Tab.open();
  await tab.typeOver("2 2\n12\n34");
  for (const _ of "12\n34") await tab.deleteText(...DELETIONS.Backspace(tab.text));
  await tab.type("56\n78");
  assert.deepEqual(await kept(tab), ["2 2\n12\n34"]);
});

test("a drawing is kept before swaps, and slow swaps of one gesture are one burst", async () => {
  const [tab, climb] = [await Tab.open(), Symbol()];
  for (const column of [1, 2]) tab.store.setCells([[[1, column], 7]]);
  const drawn = tab.text;
  for (const column of [1, 2, 3]) {
    tab.store.swapCells([1, column], [2, 1], climb);
    tab.pause();
  }
  assert.deepEqual(await kept(tab), [drawn]);
});

test("each burst of edits keeps one version, and only old automatic ones are thinned", async () => {
  const tab = await Tab.open();
  tab.pasteCode(CODE);
  const versions = [];
  for (let burst = 0; burst < 60; burst++) {
    tab.pause();
    versions.unshift(tab.code);
    tab.typeCode(` + ${burst}`);
    await tab.rest();
  }
  const sources = tab.earlier.map(({ code }) => code.classroom);
  assert.deepEqual(sources, [...versions.slice(0, 50), `${CODE} + 0`, CODE]);
  const runs = folded(tab.earlier).map(({ all, shown }) => [all.length, shown.length]);
  assert.deepEqual(runs, [
    [51, 3],
    [1, 1],
  ]);
});

test("grids that were pasted go only when there is no room, after the automatic ones", () => {
  const grid = (kind, side) => ({ kind, problem: "p", inputs: { p: { rows: side, columns: side } }, code: {} });
  assert.deepEqual(expired(Array.from({ length: 500 }, () => grid("displaced", 10))), []);
  const records = [grid("automatic", 1000), ...Array.from({ length: 101 }, () => grid("displaced", 1000))];
  assert.deepEqual(
    expired(records).map((record) => records.indexOf(record)),
    [101, 0],
  );
});

test("one undo of typing a grid keeps that grid", async () => {
  const tab = await (await Tab.open()).paste(FIRST);
  await tab.typeOver("2 2\n09\n90");
  tab.store.undo();
  assert.deepEqual([tab.text, await kept(tab)], [FIRST, ["2 2\n09\n90"]]);
});

test("a sample can be had again, but a link's grid is kept once it is changed", async () => {
  const tab = await Tab.open();
  while (tab.text) await tab.deleteText(...DELETIONS.Backspace(tab.text));
  await tab.enter(link("classroom.2x4", [1, 2, 3, 4, 5, 6, 7, 8]));
  while (tab.text) await tab.deleteText(...DELETIONS.Backspace(tab.text));
  assert.deepEqual(await kept(tab), ["2 4\n1234\n5678\n"]);
});

test("a typed grid that is undone key by key is kept", async () => {
  const tab = await Tab.open();
  await tab.deleteText(0, tab.text.length);
  await tab.type(FIRST);
  while (tab.text) tab.store.undo();
  assert.deepEqual(await kept(tab), [FIRST]);
});

test("a deleted class comes back when what is typed in its place is a board", async () => {
  const tab = await (await Tab.open()).paste(FIRST);
  const gesture = {};
  while (tab.text) await tab.typeAt(...DELETIONS.Backspace(tab.text), "", { gesture });
  await tab.type(BOARD);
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
