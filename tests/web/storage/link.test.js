import assert from "node:assert/strict";
import { test } from "node:test";
import { fragmentIn } from "../../../web/src/storage/link.js";
import { Profile } from "../support/browser.js";
import { BOARD, CLASS, link, Tab } from "../support/tab.js";

// Version 1, written out: it must open in every release.
const LINK_V1 = "#v1.rectangles.3x3.eJxjZGJlYWFkZmICAACEABk";
const CLASS_LINK = link("classroom.2x2", [0, 0, 9, 9]);
const MINE = "1 3\n009\n";

function noise(side, values) {
  let state = 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return values[state % values.length];
  };
  return { rows: side, columns: side, cells: Uint8Array.from({ length: side * side }, next) };
}

test("version 1 opens, with a grid or without", async () => {
  const tab = await Tab.open(new Profile(), LINK_V1);
  assert.deepEqual([tab.text, tab.answer, tab.app.route.value.place], [BOARD, "43/4", "solve"]);
  await tab.enter("#v1.classroom");
  assert.deepEqual([tab.text, tab.message], [CLASS, ""]);
});

test("the address holds the largest class, and its place", async () => {
  const tab = await Tab.open();
  tab.store.replaceGrid(noise(200, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]));
  tab.app.go("learn", "one-seat");
  await tab.rest();
  assert.match(tab.hash, /^#v1\.classroom\.200x200\.[\w-]+\/learn\/one-seat$/);
  const other = await Tab.open(new Profile(), tab.hash);
  assert.deepEqual([other.text, other.where], [tab.text, "classroom learn one-seat"]);
});

test("an address that could not hold its grid says so, unless the page holds that very grid", async () => {
  const [tab, other] = [await Tab.open(), await Tab.open()];
  for (const each of [tab, other]) each.store.replaceGrid(noise(400, [1, 2, 3, 4, 5]), { problem: "rectangles" });
  other.store.setCells([[[200, 200], 1 + (other.store.grid.value.cells[199 * 401] % 5)]]);
  for (const each of [tab, other]) await each.rest();
  assert.match(tab.hash, /^#v1\.rectangles\.400x400~[\w.]+$/);
  assert.equal(await tab.address.link(), null);
  assert.equal((await Tab.open(tab.profile, tab.hash)).message, "");

  const missing = /link's 400 × 400 grid is missing/;
  assert.match((await Tab.open(new Profile(), tab.hash)).message, missing);
  assert.match((await Tab.open(other.profile, tab.hash)).message, missing);
  assert.equal((await other.reload()).message, "");
  await other.enter("#v1.rectangles.400x400/learn");
  other.app.go("solve");
  assert.match(other.message, missing);
});

for (const side of [3, 400])
  test(`an address that lags behind a ${side} × ${side} grid is not taken for a link, if a reload cuts a write short`, async () => {
    const tab = await Tab.open();
    tab.store.replaceGrid(noise(side, [1, 2, 3, 4, 5]), { problem: "rectangles" });
    await tab.rest();
    tab.store.setCells([[[1, 1], 1 + (tab.store.grid.value.cells[0] % 5)]]);
    const text = tab.text;
    // A browser aborts the writes of a page that is going, and the page may still hear of it.
    tab.savedWork.isFailing.value = true;
    await tab.reload();
    assert.deepEqual([tab.message, tab.text === text], ["", true]);
  });

test("Back to an address of my own, from before an edit to a huge grid, misses nothing", async () => {
  const tab = await Tab.open();
  tab.store.replaceGrid(noise(400, [1, 2, 3, 4, 5]), { problem: "rectangles" });
  for (const place of ["check", "solve"]) (await tab.rest()).app.go(place);
  tab.store.setCells([[[1, 1], 1 + (tab.store.grid.value.cells[0] % 5)]]);
  await (await tab.rest()).goBack(2);
  assert.equal(tab.message, "");
});

for (const [name, fragment, words] of [
  ["cut short", LINK_V1.slice(0, -6), /damaged/],
  ["altered", LINK_V1.replace("JlYW", "JlYX"), /damaged/],
  ["for no problem", "#v1.constructor", /damaged/],
  ["newer", "#v2.anything", /newer version/],
  ["with a bad value", link("rectangles.1x1", [6]), /damaged/],
  ["too large", link("rectangles.9999x9999", [1]), /limit of 3200/],
  ["that unpacks without end", link("classroom.1000x1000", new Uint8Array(7_000_000)), /more cells than/],
])
  test(`a link ${name} is refused, until a good one comes`, async () => {
    const tab = await Tab.open(new Profile(), fragment);
    assert.match(tab.message, words);
    assert.equal(tab.text, CLASS);
    await tab.enter(CLASS_LINK);
    assert.deepEqual([tab.text, tab.message], ["2 2\n00\n99\n", ""]);
  });

for (const [name, links] of [
  ["a link for the same problem", [CLASS_LINK]],
  ["a link for the other problem", [LINK_V1]],
  ["links in a row", [CLASS_LINK, LINK_V1, link("rectangles.1x1", [4])]],
])
  for (const isReloaded of [false, true])
    test(`the way back leads to my problem and grid after ${name}${isReloaded ? " and a reload" : ""}`, async () => {
      const tab = await Tab.open();
      await tab.paste("1\n5\n");
      await tab.paste(MINE);
      for (const each of links) await (await tab.rest()).enter(each);
      const linked = tab.text;
      if (isReloaded) await (await tab.rest()).reload();
      assert.equal(tab.text, linked);
      assert.ok((await tab.earlierTexts()).includes(tab.problem === "classroom" ? MINE : "1\n5\n"));
      tab.store.leaveLinks();
      assert.deepEqual([tab.text, tab.textOf("rectangles")], [MINE, "1\n5\n"]);
    });

test("Back and Forward restore the problem, the place and the step, and never an old grid", async () => {
  const tab = await (await Tab.open(new Profile(), "#v1.rectangles/learn/one-row")).rest();
  const moves = [
    [() => tab.store.select("classroom"), "classroom learn"],
    [() => tab.app.go("learn", "solutions"), "classroom learn solutions"],
    [() => tab.store.select("rectangles"), "rectangles learn one-row"],
    [() => tab.app.go("check"), "rectangles check"],
    [() => [tab.store.select("classroom"), tab.app.go("learn", "swap")], "classroom learn swap"],
    [() => tab.app.go("solve"), "classroom solve"],
    [() => tab.paste(BOARD), "rectangles solve"],
    [() => tab.app.go("learn", "statement"), "rectangles learn statement"],
  ];
  const visited = ["rectangles learn one-row"];
  for (const [move, where] of moves) {
    await move();
    assert.equal((await tab.rest()).where, where);
    visited.push(where);
  }
  assert.equal(tab.state.history.length, visited.length);
  for (const steps of [1, 1, 1, 1, "reload", 1, 1, 1, 1, -1, -2, -5]) {
    await (steps === "reload" ? tab.reload() : tab.goBack(steps));
    await tab.rest();
    assert.equal(tab.where, visited[tab.state.position]);
    assert.equal(tab.hash.replace(/^#v1\.(\w+)[^/]*/, "$1").replaceAll("/", " "), tab.where.replace(" solve", ""));
    assert.deepEqual([tab.textOf("rectangles"), tab.store.isLinked.value], [BOARD, false]);
  }
  assert.equal(tab.state.history.length, visited.length);
});

test("each visit to a step has its own reading position, and a lesson resumes at its last", async () => {
  const tab = await (await Tab.open()).rest();
  const position = () => tab.app.navigation.readingPositions[tab.app.route.value.id];
  for (const [step, scrolled] of [
    ["swap", 300],
    ["cost", 50],
    ["swap", 700],
  ]) {
    tab.app.go("learn", step);
    assert.equal(position(), 0);
    tab.app.navigation.readingPositions[tab.app.route.value.id] = scrolled;
  }
  tab.app.go("solve");
  tab.app.go("learn");
  assert.deepEqual([tab.where, position()], ["classroom learn swap", 700]);
  await (await tab.reload()).goBack(4);
  assert.deepEqual([tab.where, position()], ["classroom learn swap", 300]);
});

test("a notice does not outlive its step", async () => {
  const tab = await Tab.open();
  tab.app.tell({ text: "About this step" });
  tab.app.go("learn", "swap");
  assert.equal(tab.message, "");
});

test("Back after a link returns to my grid", async () => {
  const tab = await Tab.open();
  await (await tab.paste(MINE)).rest();
  await tab.enter(CLASS_LINK);
  await (await tab.rest()).goBack();
  assert.deepEqual([tab.text, tab.store.isLinked.value], [MINE, false]);
});

for (const [name, open] of Object.entries({
  "on arrival": () => Tab.open(new Profile(), `${LINK_V1}/learn/all-picks`),
  "after an edit": async () => {
    const tab = await (await (await Tab.open()).paste(MINE)).rest();
    await tab.enter(LINK_V1);
    return tab;
  },
}))
  test(`a link that opens ${name} is nothing to undo, though an edit to its grid is`, async () => {
    const tab = await open();
    tab.app.go("solve");
    assert.equal(tab.store.canUndo.value, false);
    tab.store.undo();
    assert.deepEqual([tab.problem, tab.text], ["rectangles", BOARD]);
    tab.store.setCells([[[1, 1], 3]]);
    tab.store.undo();
    tab.store.undo();
    assert.deepEqual([tab.problem, tab.text], ["rectangles", BOARD]);
    tab.store.redo();
    assert.equal(tab.text, "3\n3 2 5\n4 4 1\n3 2 2\n");
  });

test("a link leaves the other problem's edits and their undo alone, and closing it is no edit either", async () => {
  const tab = await (await (await Tab.open()).paste("1\n5\n")).paste(MINE);
  await (await tab.rest()).enter(LINK_V1);
  tab.store.select("classroom");
  tab.store.setCells([[[1, 1], 3]]);
  tab.store.undo();
  assert.deepEqual([tab.text, tab.textOf("rectangles")], [MINE, BOARD]);
  tab.store.select("rectangles");
  tab.store.leaveLinks();
  tab.store.undo();
  assert.deepEqual([tab.textOf("classroom"), tab.textOf("rectangles")], [CLASS, "1\n5\n"]);
});

test("a pasted link is told from a grid", () => {
  for (const before of ["", "https://example.org/gridlens/", " file:///C:/My%20files/gridlens.html"])
    assert.equal(fragmentIn(`${before}${LINK_V1}\n`), LINK_V1);
  for (const text of [CLASS, `${LINK_V1}\n${CLASS}`, "#v1.2"]) assert.equal(fragmentIn(text), null);
});
