// What the coach adds to the marks: their own marks and comments, the class's mistakes, and fixes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";
import { joinStudents, setComment, setRemoved, setScore, undoJoin } from "../../../web/src/state/grading-class.js";
import { isOneEditAway } from "../../../web/src/state/grading-fixes.js";
import { VERSION_2 } from "../storage/marks-fixtures.js";
import { Disk, openTab, settled } from "../support/grades.js";
import { python } from "../support/python.js";

const { mark: WRONG, finding: FINDING } = VERSION_2[2][1];
const moodle = (name, id, file = "main.py") => `week/${name}_${id}_assignsubmission_file/${file}`;

/** It earns 45, for the samples, the edge cases and the small grids. */
const wrong = (cause) => ({
  mark: {
    ...WRONG,
    problem: "classroom",
    report: { ...WRONG.report, problem: "classroom", hint: cause ? { id: cause, text: "Why." } : null },
  },
  was_starved: false,
});

/** Takes each student's cause. */
async function markedClass(causes, disk = new Disk()) {
  const tab = await openTab(disk);
  await tab.drop(Object.fromEntries(Object.keys(causes).map((name, at) => [moodle(name, at + 1), `# ${name}`])));
  for (const { source, resolve } of tab.asked) {
    resolve(wrong(causes[source.text.slice(2).trim()]));
    await settled();
  }
  return tab;
}

const lastWords = async ({ grading }) =>
  (await grading.standings()).map(({ standing: { student, cells, comment } }) => [
    student,
    cells.classroom.score,
    comment,
  ]);

async function untilPythonRests() {
  do await settled();
  while (python.pending > 0);
}

/** The name and the text of a zip's first file. */
function firstIn(zip) {
  const bytes = Buffer.from(zip);
  const start = 30 + bytes.readUInt16LE(26);
  return [String(bytes.subarray(30, start)), String(inflateRawSync(bytes.subarray(start + bytes.readUInt16LE(28))))];
}

test("a mark by hand and a comment outlive a better try, marking again and a reload, until taken back", async () => {
  const disk = new Disk();
  const tab = await markedClass({ Ann: null }, disk);
  const { id } = tab.student("Ann").student;
  tab.grading.edit(setScore(id, "classroom", 0));
  tab.grading.edit(setComment(id, "Copied."));
  await tab.drop({ [moodle("Ann", 1)]: "# better" });
  tab.grading.markOn({ isDecimal: true });
  for (const { resolve } of tab.asked) resolve(wrong());
  await settled();

  const later = await openTab(disk);
  assert.deepEqual(await lastWords(later), [["Ann", 0, "Copied."]]);
  later.grading.edit(setScore(id, "classroom", null));
  assert.deepEqual(await lastWords(later), [["Ann", 45, "Copied."]]);
});

test("a photo's mark by hand reaches the sheet and the feedback, under Moodle's id", async () => {
  const { grading, drop, student } = await openTab();
  await drop({ [moodle("Ann", 7, "photo.jpg")]: "" });
  grading.edit(setScore(student("Ann").student.id, "classroom", 62.5));
  grading.edit(setComment(student("Ann").student.id, "Neat <3"));
  assert.match(new TextDecoder().decode(await grading.marksCsv()), /\nAnn,62.5,.*,7,,,classroom,Neat <3\r\n$/);
  const [name, page] = firstIn(await grading.feedbackZip());
  assert.match(name, /^Ann_7_assignsubmission_file/);
  assert.match(page, /62\.5/);
  assert.match(page, /Neat &lt;3/);
});

test("a join keeps both comments and the mark of the one who stays, and Undo parts them", async () => {
  const tab = await markedClass({ Ann: null, Annie: null, Bob: null });
  const { grading, student } = tab;
  for (const [name, score] of Object.entries({ Ann: 70, Annie: 80 })) {
    grading.edit(setScore(student(name).student.id, "classroom", score));
    grading.edit(setComment(student(name).student.id, `For ${name}.`));
  }
  const [apart, ann, annie] = [await lastWords(tab), student("Ann"), student("Annie")];
  grading.edit(joinStudents(annie.student.id, ann.student));
  assert.deepEqual((await lastWords(tab))[0], ["Ann", 70, "For Ann.\nFor Annie."]);
  grading.edit(undoJoin(annie.student, ann.student, [annie.files[0].id]));
  assert.deepEqual(await lastWords(tab), apart);
  grading.edit(joinStudents(annie.student.id, student("Bob").student));
  assert.deepEqual((await lastWords(tab))[1], ["Bob", 80, "For Annie."]);
});

test("one tab's mark and another's comment are both kept", async () => {
  const disk = new Disk();
  const one = await markedClass({ Ann: null }, disk);
  const other = await openTab(disk);
  const { id } = one.student("Ann").student;
  disk.isSilent = true;
  await one.grading.edit(setScore(id, "classroom", 90));
  await other.grading.edit(setComment(id, "Good."));
  assert.deepEqual(await lastWords(await openTab(disk)), [["Ann", 90, "Good."]]);
});

test("mistakes show before the runs, are kept after them, and follow a removal", async () => {
  const disk = new Disk();
  const tab = await markedClass({ Ann: "overflow", Bob: "unreduced", Cid: "unreduced" }, disk);
  const counts = ({ grading }) => grading.mistakes.groups.value.map(({ title, files }) => `${files.length} ${title}`);
  const refreshed = tab.grading.mistakes.refresh();
  await untilPythonRests();
  assert.deepEqual(counts(tab), ["2 Fraction is not reduced", "1 A number overflows"]);
  tab.comparisons[0].resolve([{ title: "Alike", members: [0, 1, 2] }]);
  await refreshed;

  const later = await openTab(disk);
  await later.grading.mistakes.refresh();
  assert.deepEqual([counts(later), later.comparisons], [["3 Alike"], []]);
  later.grading.edit(setRemoved([later.student("Ann").files[0].id], true));
  const failed = later.grading.mistakes.refresh();
  await untilPythonRests();
  later.comparisons[0].reject(new Error("offline"));
  await failed;
  assert.deepEqual(
    [counts(later), later.grading.mistakes.error.value.message],
    [["2 Fraction is not reduced"], "offline"],
  );
});

test("fixes are searched in turn, with the opened student next, and those found outlive Stop and a reload", async () => {
  const disk = new Disk();
  const { grading, searches, student } = await markedClass({ Ann: null, Bob: null, Cid: null }, disk);
  grading.fixes.find(grading.programs.value);
  grading.fixes.find(student("Cid").files);
  searches[0].resolve(FINDING);
  await settled();
  searches[1].resolve({ fix: null, text: "Not yet.", more_seconds: 240 });
  await settled();
  grading.fixes.stop();
  assert.deepEqual(
    [searches.map(({ source }) => source.text.trim()), searches[2].signal.aborted],
    [["# Ann", "# Cid", "# Bob"], true],
  );

  const later = await openTab(disk);
  assert.deepEqual(later.grading.programs.value.map(isOneEditAway), [true, false, false]);
  later.grading.fixes.find(later.grading.programs.value);
  later.searches[0].resolve(FINDING);
  await settled();
  assert.deepEqual(
    later.searches.map(({ seconds }) => seconds),
    [null, 240],
  );
});

test("a fix reaches the feedback only if the coach chooses so", async () => {
  const { grading } = await openTab(new Disk(VERSION_2));
  assert.doesNotMatch(firstIn(await grading.feedbackZip({ hasFixes: false }))[1], /print\(2\)/);
  assert.match(firstIn(await grading.feedbackZip({ hasFixes: true }))[1], /print\(2\)/);
});
