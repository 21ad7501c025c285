import assert from "node:assert/strict";
import { test } from "node:test";
import { uniform } from "../../../web/src/state/grid.js";
import { toText } from "../../../web/src/state/text.js";
import { Profile, TabState } from "../support/browser.js";
import { BOARD, CLASS, link, Tab } from "../support/tab.js";

const MINE = "1 3\n009\n";
const board = { rows: 1, columns: 1, cells: Uint8Array.of(3), text: null };
const seats = { rows: 1, columns: 3, cells: Uint8Array.of(0, 0, 9), text: "Input\n1 3\n009" };

// Each version of the format, written out: these must open in every release.
const STORED = {
  1: {
    "work:a": {
      version: 1,
      problem: "classroom",
      sheets: { rectangles: board, classroom: seats },
      solution: "print(1)",
    },
    "about:a": { version: 1, savedAt: 1, title: "classroom 1 × 3, with code" },
  },
  2: {
    "record:a": {
      version: 2,
      id: "a",
      kind: "tab",
      savedAt: 1,
      problem: "classroom",
      inputs: {
        rectangles: { rows: 1, columns: 1, isRead: true, preview: "3", fingerprint: "1.1", isOwn: true },
        classroom: { rows: 1, columns: 3, isRead: true, preview: "Input\n1 3\n009", fingerprint: "2.2", isOwn: true },
      },
      code: { classroom: "print(1)" },
      codeSavedAt: { classroom: 1 },
    },
    "input:a:rectangles": { rows: 1, columns: 1, cells: Uint8Array.of(3), lines: null },
    "input:a:classroom": { rows: 1, columns: 3, cells: Uint8Array.of(0, 0, 9), lines: ["Input", "1 3", "009"] },
  },
  3: {
    "record:a": {
      version: 3,
      id: "a",
      kind: "tab",
      savedAt: 1,
      problem: "classroom",
      inputs: {
        rectangles: { rows: 1, columns: 1, isRead: true, preview: "3", fingerprint: "1.1", isOwn: true },
        classroom: { rows: 1, columns: 3, isRead: true, preview: "Input\n1 3\n009", fingerprint: "2.2", isOwn: true },
      },
      code: { classroom: "print(1)" },
      codeSavedAt: { classroom: 1 },
      runInputs: { classroom: ["1 1\n7"] },
    },
    "input:a:rectangles": { rows: 1, columns: 1, cells: Uint8Array.of(3), lines: null },
    "input:a:classroom": { rows: 1, columns: 3, cells: Uint8Array.of(0, 0, 9), lines: ["Input", "1 3", "009"] },
    "record:checked-b": {
      version: 3,
      id: "checked-b",
      kind: "checked",
      savedAt: 0,
      problem: "classroom",
      inputs: {},
      code: { classroom: "int main() {}" },
      codeSavedAt: {},
      check: { language: "c", verdict: "wrong-answer", failingSize: { rows: 1, columns: 2 } },
    },
  },
  4: {
    "record:a": {
      version: 4,
      id: "a",
      kind: "tab",
      savedAt: 3,
      problem: "classroom",
      inputs: {
        rectangles: { rows: 1, columns: 1, isRead: true, preview: "3", fingerprint: "1.1", isOwn: true },
        classroom: { rows: 1, columns: 3, isRead: true, preview: "Input\n1 3\n009", fingerprint: "2.2", isOwn: true },
      },
      code: { classroom: "print(1)" },
      codeSavedAt: { classroom: 1 },
      runInputs: {},
    },
    "input:a:rectangles": { rows: 1, columns: 1, cells: Uint8Array.of(3), lines: null },
    "input:a:classroom": { rows: 1, columns: 3, cells: Uint8Array.of(0, 0, 9), lines: ["Input", "1 3", "009"] },
    "record:automatic-b": {
      version: 4,
      id: "automatic-b",
      kind: "automatic",
      savedAt: 2,
      problem: "classroom",
      inputs: { classroom: { rows: 1, columns: 2, isRead: true, preview: "47", fingerprint: "3.3", isOwn: true } },
      code: {},
      codeSavedAt: {},
    },
    "input:automatic-b:classroom": { rows: 1, columns: 2, cells: Uint8Array.of(4, 7), lines: null },
    "record:checked-c": {
      version: 4,
      id: "checked-c",
      kind: "checked",
      savedAt: 1,
      problem: "classroom",
      inputs: {},
      code: { classroom: "slow()" },
      codeSavedAt: {},
      check: { language: "python", verdict: "accepted", name: "Accepted up to 25 x 25", failingSize: null },
    },
  },
};

const holding = (...stored) => Object.assign(new Profile(), { entries: new Map(stored.flatMap(Object.entries)) });
const shown = (tab) => [tab.text, tab.textOf("rectangles"), tab.code];

for (const [version, stored] of Object.entries(STORED))
  test(`saved work of version ${version} opens whole, and stays after it is replaced`, async () => {
    const tab = await Tab.open(holding(stored));
    const whole = ["Input\n1 3\n009", "1\n3\n", "print(1)"];
    assert.deepEqual([...shown(tab), tab.answer], [...whole, "27/2"]);
    tab.pasteCode("print(2)");
    await tab.paste(BOARD);
    await (await tab.paste(CLASS)).rest();
    await tab.reload();
    await tab.savedWork.open(tab.earlier.find(({ id }) => id === "a"));
    assert.deepEqual(shown(tab), whole);
  });

test("version 3's checked versions and Run inputs open", async () => {
  const tab = await Tab.open(holding(STORED[3]));
  await tab.savedWork.open(tab.earlier.find(({ check }) => check));
  assert.deepEqual([tab.code, tab.app.settings.languages.value.classroom], ["int main() {}", "c"]);
  assert.deepEqual([tab.text, tab.store.runInputs.value], ["Input\n1 3\n009", ["1 1\n7"]]);
});

test("version 4's automatic versions open, and a partial Accepted is not a full one", async () => {
  const tab = await Tab.open(holding(STORED[4]));
  await tab.savedWork.open(tab.earlier.find(({ kind }) => kind === "automatic"));
  assert.equal(tab.text, "1 2\n47\n");
  for (const name of ["Accepted", "Accepted up to 9 x 9"])
    tab.store.recordCheck({ problem: "classroom", source: "slow()", language: "python", verdict: "accepted", name });
  const names = (await tab.rest()).earlier.flatMap(({ check }) => check?.name ?? []);
  assert.deepEqual(names, ["Accepted up to 9 x 9", "Accepted", "Accepted up to 25 x 25"]);
});

test("version 3's journal gives back a half-deleted text, and puts the whole one in History", async () => {
  const tab = Object.assign(new Tab(), { profile: new Profile() });
  const entry = (middle, code) => ({
    problem: "classroom",
    code: { classroom: code },
    patches: { classroom: { start: 0, middle, end: 0, bases: [], isOwn: true } },
    runInputs: {},
  });
  const journal = {
    version: 3,
    times: { savedAt: 1, codeSavedAt: {} },
    work: entry("1 3\n0", "pri"),
    displaced: [entry("1 1\n5\n", "old()")],
    wholes: entry(MINE, "print(1)"),
  };
  tab.state.session.set("gridlens.v2.journal", JSON.stringify(journal));
  await (await tab.load(true)).rest();
  assert.deepEqual([tab.text, tab.code], ["1 3\n0", "pri"]);
  assert.deepEqual(await tab.earlierTexts(), [MINE, "print(1)", "1 1\n5\n", "old()"]);
});

test("Run's inputs last over a reload, each problem's own", async () => {
  const tab = await Tab.open();
  const long = "9".repeat(100_000);
  tab.store.setRunInputs([long]);
  await tab.rest();
  tab.store.select("rectangles");
  tab.store.setRunInputs(["not yet in the database"]);
  await tab.reload();
  assert.deepEqual(tab.store.ownWork.value.runInputs, { classroom: [long], rectangles: ["not yet in the database"] });
});

test("a text that was saved before Python read it comes back with its own picture", async () => {
  const tab = await Tab.open();
  tab.store.setText(toText("[[0, 0, 9]]"));
  tab.browser.wake();
  await tab.rest();
  tab.browser.unload({});
  const saved = [...tab.profile.entries].find(([key]) => /^input:.*classroom$/.test(key))[1];
  assert.deepEqual([saved.lines, [...saved.cells]], [["[[0, 0, 9]]"], [0, 0, 9]]);
});

test("version 2's default time limit was never chosen, but any other was", async () => {
  for (const [stored, expected] of [
    [15, 0],
    [2.5, 2.5],
  ]) {
    const profile = new Profile();
    profile.local.set("gridlens.v2.settings", JSON.stringify({ isDecimal: true, timeLimitSeconds: stored }));
    const tab = await Tab.open(profile);
    assert.deepEqual([tab.app.settings.timeLimitSeconds.value, tab.app.settings.isDecimal.value], [expected, true]);
    tab.app.settings.timeLimitSeconds.value = 15;
    assert.equal((await Tab.open(profile)).app.settings.timeLimitSeconds.value, 15);
  }
});

test("a tab of version 1 gets its own record back, not the latest", async () => {
  const later = { "work:b": { ...STORED[1]["work:a"], solution: "later" }, "about:b": { version: 1, savedAt: 2 } };
  const tab = Object.assign(new Tab(), { profile: holding(STORED[1], later) });
  tab.state.entry.hash = link("classroom.1x3", [0, 0, 9]);
  tab.state.session.set("gridlens.v1.tab", JSON.stringify({ id: "a", address: tab.hash }));
  await tab.load(true);
  assert.equal(tab.text, "Input\n1 3\n009");
  assert.deepEqual([tab.code, tab.earlier.map(({ code }) => code)], ["print(1)", [{ classroom: "later" }]]);
});

test("what cannot be migrated or is of a later version is left alone", async () => {
  const strangers = { "work:x": { version: 1 }, "about:x": { version: 1 }, "record:y": { version: 5, savedAt: 9e9 } };
  const tab = await Tab.open(holding(STORED[1], strangers));
  await (await tab.paste(MINE)).rest();
  assert.equal(tab.code, "print(1)");
  for (const [key, value] of Object.entries(strangers)) assert.deepEqual(tab.profile.entries.get(key), value);
});

test("work of version 1 opens while storage is too full to migrate it", async () => {
  const tab = await Tab.open(Object.assign(holding(STORED[1]), { isFull: true }));
  assert.deepEqual(shown(tab), ["Input\n1 3\n009", "1\n3\n", "print(1)"]);
});

test("damaged work is named, and the page works", async () => {
  const tab = await Tab.open(holding(STORED[2], { "input:a:classroom": { rows: 2 } }));
  assert.match(tab.message, /could not be opened \(it is damaged\)/);
  assert.equal(tab.answer, "34/3");
});

test("settings last over a reload, each tab's own", async () => {
  const [tab, values] = [await Tab.open(), { isHidden: true, isDecimal: true, timeLimitSeconds: 2.5, maxSize: 30 }];
  for (const [name, value] of Object.entries(values)) tab.app.settings[name].value = value;
  (await Tab.open(tab.profile)).app.settings.isHidden.value = false;
  await tab.reload();
  for (const [name, value] of Object.entries(values)) assert.equal(tab.app.settings[name].value, value);
});

test("restored work is still there after a reload, and leaves the code alone", async () => {
  const tab = await (await Tab.open()).paste(MINE);
  await tab.paste("2 2\n09\n90\n");
  tab.pasteCode("print(1)");
  await tab.rest();
  await tab.savedWork.open(tab.earlier[0]);
  await (await tab.reload()).rest();
  assert.deepEqual([tab.text, tab.code, await tab.earlierTexts()], [MINE, "print(1)", ["2 2\n09\n90\n"]]);
});

test("neither an idle tab nor one that only draws hides another tab's code", async () => {
  const idle = await Tab.open();
  await (await idle.paste(MINE)).rest();
  const busy = await Tab.open(idle.profile);
  busy.pasteCode("written later");
  await (await busy.paste("2 2\n09\n90\n")).rest();
  assert.equal(idle.earlier.length > 0, true, "the list follows other tabs");

  idle.store.select("rectangles");
  await (await idle.reload()).rest();
  const visitor = await Tab.open(idle.profile);
  assert.deepEqual([visitor.text, visitor.code], ["2 2\n09\n90\n", "written later"]);
  idle.store.select("classroom");
  idle.store.setCells([[[1, 1], 5]]);
  await idle.rest();
  assert.equal((await Tab.open(idle.profile)).code, "written later");
});

test("a duplicated tab never writes to its original's record", async () => {
  const tab = await Tab.open();
  await (await tab.paste(MINE)).rest();
  const state = Object.assign(new TabState(), { session: new Map(tab.state.session) });
  const copy = await Object.assign(new Tab(), { profile: tab.profile, state }).load(false);
  await copy.reload();
  copy.store.setCells([[[1, 1], 5]]);
  await copy.rest();
  assert.deepEqual((await copy.earlierTexts()).includes(MINE), true);
});

test("copies are saved and listed once", async () => {
  const tab = await Tab.open();
  for (let round = 0; round < 4; round++) for (const text of [MINE, "1 1\n5\n"]) await (await tab.paste(text)).rest();
  assert.deepEqual(await tab.earlierTexts(), [MINE]);
  assert.equal([...tab.profile.entries.keys()].filter((key) => key.startsWith("record:")).length, 3);
});

for (const finishesWrites of [false, true])
  test(`the last keys are kept beside a huge grid, when a write ${finishesWrites ? "lands" : "is lost"}`, async () => {
    const tab = await Tab.open();
    tab.store.replaceGrid(uniform(1100, 1100, 1), { problem: "rectangles" });
    await tab.rest();
    tab.browser.isDiskPaused = true;
    tab.store.setCells([[[500, 2], 4]]);
    await tab.rest();
    tab.store.setCells([[[700, 1], 5]]);
    tab.typeCode("last keys");
    const text = tab.text;
    await tab.reload({ finishesWrites });
    assert.deepEqual([tab.text === text, tab.code], [true, "last keys"]);
    assert.ok(tab.state.session.get("gridlens.v2.journal").length < 1_000_000);
  });

test("a failure to save is known while it lasts, and loses nothing", async () => {
  const tab = await Tab.open(Object.assign(new Profile(), { isFull: true }));
  await tab.paste(MINE);
  await (await tab.paste("1 1\n5\n")).rest();
  assert.equal(tab.savedWork.isFailing.value, true);
  await tab.reload();
  tab.profile.isFull = false;
  await tab.rest();
  assert.deepEqual([tab.savedWork.isFailing.value, tab.text, await tab.earlierTexts()], [false, "1 1\n5\n", [MINE]]);
});

test("what the user chooses while storage opens stands", async () => {
  const tab = await Tab.open();
  await (await tab.paste(BOARD)).rest();
  tab.browser.unload({});
  await tab.load(true, () => {
    assert.equal(tab.problem, "rectangles");
    tab.store.select("classroom");
    tab.app.go("check");
  });
  assert.deepEqual([tab.problem, tab.app.route.value.place, tab.textOf("rectangles")], ["classroom", "check", BOARD]);
});

test("so does an edit, and the saved work becomes earlier work", async () => {
  const tab = await Tab.open();
  await (await tab.paste(MINE)).rest();
  tab.browser.unload({});
  await (await tab.load(true, () => tab.paste("1 1\n5\n"))).rest();
  assert.deepEqual([tab.text, (await tab.earlierTexts()).includes(MINE)], ["1 1\n5\n", true]);
});

test("that holds for work which only the journal has", async () => {
  const tab = await (await (await Tab.open()).paste(MINE)).paste("1 2\n47\n");
  tab.browser.unload({});
  await (await tab.load(true, () => tab.paste("1 1\n5\n"))).rest();
  const earlier = await tab.earlierTexts();
  assert.deepEqual([tab.text, earlier.includes(MINE), earlier.includes("1 2\n47\n")], ["1 1\n5\n", true, true]);
});
