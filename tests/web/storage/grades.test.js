import assert from "node:assert/strict";
import { test } from "node:test";
import { newClass, renameClass, renameStudent } from "../../../web/src/state/grading-class.js";
import { Disk, marked, openTab, settled } from "../support/grades.js";
import { VERSION_1, VERSION_2 } from "./marks-fixtures.js";

const moodle = (top, name, id, file) => `${top}/${name}_${id}_assignsubmission_file/${file}`;
const sheetOf = async ({ grading }) => new TextDecoder().decode(await grading.marksCsv()).split("\r\n");

test("version 1 becomes the first class, once, with its marks and reports", async () => {
  const disk = new Disk(VERSION_1);
  const tabs = await Promise.all([openTab(disk), openTab(disk)]);
  for (const tab of [...tabs, await openTab(disk)]) {
    assert.equal(tab.saved.all.value.map(({ name }) => name).join(), "First class");
    assert.equal((await sheetOf(tab))[1], "Ann,62.5,a.pdf was not judged: this is no program.,,,ignores-input,,");
  }
  const { grading, student } = tabs[0];
  const { failure, largest_passed } = student("Ann").files[1].mark.report;
  assert.deepEqual([largest_passed, failure.dimensions, failure.may_be_a_slip], ["3 x 4", "1 x 3", true]);
  assert.deepEqual([[...failure.picture.grid.cells], failure.picture.explanation.before.decimal], [[0, 0, 9], "13.5"]);
  assert.deepEqual(grading.unfinished.value, student("Bob").files);
  assert.ok((await grading.feedbackZip()).length > 1000);
  assert.deepEqual(disk.records.get("student:Later"), { version: 99, name: "Later" });
});

test("version 1 opens on a full disk, and stays until it is saved anew", async () => {
  const disk = Object.assign(new Disk(VERSION_1), { isFull: true });
  const { saved, table } = await openTab(disk);
  assert.deepEqual([Object.keys(table()), saved.isFailing.value], [["Ann", "Bob"], true]);
  assert.deepEqual([...disk.records], VERSION_1);
});

test("after version 1, the same download adds nobody, and a namesake gets a row of her own", async () => {
  const { drop, table } = await openTab(new Disk(VERSION_1));
  await drop({
    [moodle("week (1)", "Ann", 7, "a.pdf")]: "",
    [moodle("week (1)", "Ann", 7, "a.py")]: "m = 1\nprint(m)\n",
    [moodle("week (1)", "Bob", 8, "b.py")]: "better",
  });
  await drop({ [moodle("other", "Ann", 9, "a.py")]: "hers" });
  assert.deepEqual(table(), {
    Ann: [undefined, "m = 1\nprint(m)\n"],
    "Ann (9)": ["hers"],
    Bob: ["print(2)\n", "better"],
  });
});

test("version 2 opens, and a later one is left alone", async () => {
  const disk = new Disk(VERSION_2);
  const tab = await openTab(disk);
  assert.deepEqual(await sheetOf(tab), [
    "student,rectangles,notes,id,late,cause,marked_by_hand,comment",
    "Ann Lee,50,,7,,,rectangles,Close.",
    "",
  ]);
  assert.ok((await tab.grading.feedbackZip()).length > 500);
  assert.equal((await tab.drop({ [moodle("again", "Ann", 7, "a.py")]: "print(1)\n" })).new_files, 0);
  assert.deepEqual([tab.saved.all.value.length, [...disk.records]], [1, VERSION_2]);
});

test("two tabs that have not heard of each other lose nothing, and add nothing twice", async () => {
  const disk = new Disk();
  const one = await openTab(disk);
  await one.drop({ "ann.py": "a" });
  const other = await openTab(disk);
  disk.isSilent = true;
  one.grading.edit(renameStudent(one.student("ann").student.id, "Ann"));
  await one.drop({ "bob.py": "b", "dee.py": "d" });
  await other.drop({ "cid.py": "c", "dee.py": "d" });
  other.grading.edit(renameClass("Monday"));
  one.asked[0].resolve(marked("Accepted"));
  await settled();

  const { table, student, grading } = await openTab(disk);
  assert.deepEqual(table(), { Ann: ["a"], bob: ["b"], cid: ["c"], dee: ["d"] });
  assert.deepEqual([grading.kept.value.name, student("Ann").files[0].mark.report.name], ["Monday", "Accepted"]);
});

test("a tab shows another's files and marks as they come", async () => {
  const disk = new Disk();
  const [one, other] = [await openTab(disk), await openTab(disk)];
  await one.drop({ "ann.py": "a" });
  assert.deepEqual([other.table(), other.grading.unfinished.value.length], [{ ann: ["a"] }, 1]);
  one.asked[0].resolve(marked("Accepted"));
  await settled();
  assert.equal(other.grading.unfinished.value.length, 0);
});

test("deleting a class leaves nothing of it, though another tab still marks it, and all of the others", async () => {
  const disk = new Disk();
  const one = await openTab(disk);
  await one.drop({ "ann.py": "a", "bob.py": "b" });
  one.asked[0].resolve(marked("Accepted"));
  const other = await openTab(disk);
  const second = newClass("Week 2", one.grading.kept.value.scheme);
  other.saved.add(second);
  disk.isSilent = true;
  await other.saved.delete(one.grading.id);
  one.asked[1].resolve(marked("Accepted"));
  await settled();
  assert.deepEqual([[...disk.records.keys()], one.table()], [[`class:${second.id}`], {}]);
});

test("what a full disk refused still shows, and is saved with the next change", async () => {
  const disk = Object.assign(new Disk(), { isFull: true });
  const { saved, grading, drop, table } = await openTab(disk);
  await drop({ "ann.py": "a" });
  assert.deepEqual([table(), saved.isFailing.value], [{ ann: ["a"] }, true]);
  disk.isFull = false;
  await grading.edit(renameClass("Monday"));
  assert.deepEqual([(await openTab(disk)).table(), saved.isFailing.value], [{ ann: ["a"] }, false]);
});

test("keys that are typed faster than the disk saves share a transaction, so a reload finds them all", async () => {
  const disk = new Disk();
  const { grading } = await openTab(disk);
  await settled();
  const before = disk.transactions;
  await Promise.all(["M", "Mo", "Mon"].map((name) => grading.edit(renameClass(name))));
  assert.deepEqual([disk.transactions - before, (await openTab(disk)).grading.kept.value.name], [1, "Mon"]);
});
