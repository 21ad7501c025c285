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
  assert.deepEqual([other.text, other.app.route.value], [tab.text, { place: "learn", step: "one-seat" }]);
});

test("an address that could not hold its grid says so to others, and not to its owner", async () => {
  const tab = await Tab.open();
  tab.store.replaceGrid(noise(400, [1, 2, 3, 4, 5]), { problem: "rectangles" });
  await tab.rest();
  assert.deepEqual([tab.hash, await tab.address.link()], ["#v1.rectangles.400x400", null]);
  assert.match((await Tab.open(new Profile(), tab.hash)).message, /could not hold its 400 × 400 grid/);
  assert.equal((await Tab.open(tab.profile, tab.hash)).message, "");
});

for (const [name, fragment, words] of [
  ["cut short", LINK_V1.slice(0, -6), /damaged/],
  ["altered", LINK_V1.replace("JlYW", "JlYX"), /damaged/],
  ["for no problem", "#v1.constructor", /damaged/],
  ["newer", "#v2.anything", /newer version/],
  ["with a bad value", link("rectangles.1x1", [6]), /damaged/],
  ["too large", link("rectangles.9999x9999", [1]), /limit of 3200/],
  ["that unpacks without end", link("classroom.1000x1000", new Uint8Array(7_000_000)), /unpacks past/],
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
      assert.ok((await tab.earlierTexts()).includes(MINE));
      tab.store.leaveLinks();
      assert.deepEqual([tab.text, tab.textOf("rectangles")], [MINE, "1\n5\n"]);
    });

test("Back moves between places, and never brings an old grid back", async () => {
  const tab = await (await Tab.open()).rest();
  tab.app.go("check");
  tab.app.go("solve");
  await (await tab.paste(BOARD)).rest();
  for (const [steps, place] of [
    [1, "check"],
    [1, "solve"],
    [-1, "check"],
  ]) {
    await tab.goBack(steps);
    assert.deepEqual([tab.app.route.value.place, tab.text, tab.store.beforeLinks.value], [place, BOARD, undefined]);
    assert.match(tab.hash, /^#v1\.rectangles\.3x3\./);
  }
  assert.equal(tab.state.history.length, 3);
});

test("Back after a link returns to my grid", async () => {
  const tab = await Tab.open();
  await (await tab.paste(MINE)).rest();
  await tab.enter(CLASS_LINK);
  await (await tab.rest()).goBack();
  assert.deepEqual([tab.text, tab.store.beforeLinks.value], [MINE, undefined]);
});

test("a pasted link is told from a grid", () => {
  for (const before of ["", "https://example.org/gridlens/", " file:///C:/My%20files/gridlens.html"])
    assert.equal(fragmentIn(`${before}${LINK_V1}\n`), LINK_V1);
  for (const text of [CLASS, `${LINK_V1}\n${CLASS}`, "#v1.2"]) assert.equal(fragmentIn(text), null);
});
