import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { OWN, OWN_GENERATOR, OWN_RIGHT } from "../../../web/src/state/own-names.js";
import { OwnProblems } from "../../../web/src/state/own-problems.js";
import { SavedProblems } from "../../../web/src/storage/own-problems.js";
import { Disk } from "../support/grades.js";
import { python } from "../support/python.js";
import { Tab } from "../support/tab.js";

const folder = (name, files) =>
  Object.entries(files).map(([path, text]) => ({ path: `${name}/${path}`, file: new Blob([text]) }));
const DOUBLE = { "1.in": "2\n", "1.out": "4\n", ".git/2.in": "3\n", ".git/2.out": "6\n" };

async function visit(disk = new Disk()) {
  const [tab, saved] = [await Tab.open(), new SavedProblems(disk.open())];
  await saved.started;
  return { tab, saved, own: new OwnProblems(tab.app, saved) };
}

async function factsOf(problem) {
  await python.sendProblem(problem);
  return python.request("own.facts", { problem });
}

test("the own problem has its own address, places and code, and Back returns to the grid", async () => {
  const tab = await (await Tab.open()).rest();
  tab.pasteCode("for the classroom");
  tab.store.select(OWN);
  await tab.rest();
  assert.deepEqual([tab.hash, tab.app.route.value.place, tab.code], ["#v1.own", "problem", ""]);
  tab.app.go("check");
  tab.pasteCode("for mine");
  await tab.reload();
  assert.deepEqual([tab.hash, tab.store.selection.value, tab.code], ["#v1.own/check", OWN, "for mine"]);
  await tab.goBack(2);
  assert.deepEqual([tab.where, tab.code], ["classroom solve", "for the classroom"]);
});

test("an address that gives the own problem a grid or a lesson is damaged", async () => {
  for (const hash of ["#v1.own.1x1.eJxjBAAAAgAC", "#v1.own/learn"])
    assert.match((await Tab.open(undefined, hash)).message, /it is damaged/);
});

test("a typed program lasts over a reload, and one that is replaced comes back from History", async () => {
  const tab = await Tab.open(undefined, "#v1.own");
  for (const source of ["first", "second"]) tab.store.setCode(source, {}, OWN_GENERATOR);
  await (await tab.reload()).rest();
  assert.equal(tab.store.ownWork.value.code[OWN_GENERATOR], "second");
  tab.store.select("rectangles");
  await tab.savedWork.open(tab.earlier[0]);
  assert.deepEqual([tab.store.selection.value, tab.store.ownWork.value.code[OWN_GENERATOR]], [OWN, "first"]);
});

test("an id follows the contents, and a replaced problem is still there after a reload", async () => {
  const disk = new Disk();
  const { own } = await visit(disk);
  const first = await own.open(folder("double", DOUBLE));
  assert.equal(await own.open(folder("double", DOUBLE).reverse()), first);
  const second = await own.open(folder("double", { ...DOUBLE, "1.out": "5\n" }));

  const { saved } = await visit(disk);
  assert.deepEqual(saved.all.value.map(({ id }) => id).sort(), [first, second].sort());
  assert.notEqual(first, second);
  assert.deepEqual(
    (await saved.contents(first)).files.map(({ path }) => path),
    ["double/1.in", "double/1.out"],
  );
});

test("a refused problem is not kept", async () => {
  const { own, saved } = await visit();
  await assert.rejects(own.open(folder("empty", { "notes.txt": "" })), /no tests were found/);
  await assert.rejects(own.open([{ path: "huge.zip", file: { size: 2 ** 28 + 1 } }]), /256 MiB/);
  assert.deepEqual(saved.all.value, []);
});

test("a typed problem that was kept for a class means the same after it is edited", async () => {
  const disk = new Disk();
  const { own, tab } = await visit(disk);
  tab.store.setCode("print(1)", {}, OWN_RIGHT);
  const marked = own.inUse.value;
  await own.keep(marked);
  tab.store.setCode("#include <iostream>\nint main() {}", {}, OWN_RIGHT);
  assert.equal((await factsOf(own.inUse.value)).right.name, "right.cpp");

  await visit(disk);
  assert.equal((await factsOf(marked)).right.text.trim(), "print(1)");
});

test("version 1 opens, and a later version is left alone", async () => {
  const id = "own:a.b:double";
  const file = (path, text) => ({ path, size: text.length, packed: Uint8Array.from(deflateSync(text)) });
  const { saved } = await visit(
    new Disk([
      [`problem:${id}`, { version: 1, id, savedAt: 5 }],
      [`files:${id}`, { version: 1, files: [file("1.in", "2\n"), file("1.out", "4\n")], archive: null }],
      ["problem:own:c.d:later", { version: 2 }],
    ]),
  );
  assert.equal(saved.all.value.length, 1);
  assert.equal((await factsOf(id)).summary.tests, "1 given test");
  await assert.rejects(factsOf("own:c.d:later"), /no longer has its files/);
});
