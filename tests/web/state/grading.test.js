import assert from "node:assert/strict";
import { test } from "node:test";
import { joinStudents, moveFile, renameStudent, setRemoved, undoJoin } from "../../../web/src/state/grading-class.js";
import { marked, openTab, settled } from "../support/grades.js";

const ALL_WRONG = Object.fromEntries(["edge-cases", "small", "medium", "large"].map((name) => [name, "wrong-answer"]));
const classOf = (...names) => Object.fromEntries(names.map((name) => [`week/${name}/main.py`, `print("${name}")`]));
const whose = (files) => files.map(({ path }) => path.split("/")[1]).join(" ");

async function tabWith(...names) {
  const tab = await openTab();
  await tab.drop(classOf(...names));
  return tab;
}

test("Stop keeps the marks so far, and finishing marks only the rest", async () => {
  const { grading, asked } = await tabWith("ann", "bob", "cid", "dee");
  assert.equal(asked.length, 2);
  asked[1].resolve(marked("Accepted"));
  await settled();
  grading.stop();
  assert.ok(asked.every(({ signal }) => signal.aborted));
  grading.resume();
  asked[0].resolve(marked("Accepted"));
  await settled();
  assert.equal(whose(grading.unfinished.value), "ann cid dee");
  assert.equal(whose(asked), "ann bob cid ann cid");
});

test("one call retries what failed and what a busy machine left, and nothing else", async () => {
  const { grading, asked } = await tabWith("ann", "bob", "cid");
  asked[0].reject(new Error("offline"));
  asked[1].resolve(marked("Not judged", true));
  await settled();
  asked[2].resolve(marked("Not judged"));
  await settled();
  assert.deepEqual([whose(grading.unfinished.value), grading.error.value.message], ["ann bob", "offline"]);
  assert.equal(grading.active.value.size, 0);
  grading.resume();
  assert.equal(whose(asked.slice(3)), "ann bob");
});

test("another problem is marked afresh, and the first one's marks come back", async () => {
  const { grading, asked } = await tabWith("ann", "bob");
  asked[0].resolve(marked("Accepted"));
  await settled();
  grading.markOn({ problem: "rectangles" });
  asked[1].resolve(marked("Too late"));
  await settled();
  assert.deepEqual([whose(grading.unfinished.value), asked.at(-1).terms.problems], ["ann bob", ["rectangles"]]);
  grading.markOn({ problem: "classroom" });
  assert.equal(whose(grading.unfinished.value), "bob");
});

test("a file that is removed while it waits is not marked", async () => {
  const { grading, asked, student } = await tabWith("ann", "bob", "cid");
  grading.edit(setRemoved([student("cid").files[0].id], true));
  asked[0].resolve(marked("Accepted"));
  await settled();
  assert.equal(whose(asked), "ann bob");
});

const unexplained = () => ({
  ...marked("Wrong answer"),
  mark: { ...marked("Wrong answer").mark, is_explained: false },
});
const texts = (requests) => requests.map(({ source }) => source.text.split('"')[1]).join(" ");

test("causes wait for every mark, but for the one that the coach opens", async () => {
  const { grading, asked, explanations, student } = await tabWith("ann", "bob", "cid", "dee", "eve");
  for (const at of [0, 1]) asked[at].resolve(unexplained());
  await settled();
  assert.deepEqual([whose(asked), texts(explanations)], ["ann bob cid dee", ""]);
  grading.explainFirst(student("bob").files[0].id);
  asked[2].resolve(marked("Accepted"));
  await settled();
  assert.deepEqual([whose(asked), texts(explanations)], ["ann bob cid dee", "bob"]);
  explanations[0].resolve(marked("Wrong answer").mark);
  asked[3].resolve(marked("Accepted"));
  await settled();
  assert.deepEqual([whose(asked), texts(explanations)], ["ann bob cid dee eve", "bob ann"]);
});

test("a download waits for the causes that Stop left", async () => {
  const { grading, asked, explanations } = await tabWith("ann");
  asked[0].resolve(unexplained());
  await settled();
  grading.stop();
  assert.deepEqual([whose(grading.unfinished.value), whose(grading.unexplained.value)], ["", "ann"]);
  const csv = grading.marksCsv();
  await settled();
  explanations[1].resolve({ ...marked("").mark, groups: ALL_WRONG, report: { hint: { id: "unreduced" } } });
  assert.match(new TextDecoder().decode(await csv), /ann,0,.*unreduced/);
});

test("a copy waits for the first one's mark, and brings it along", async () => {
  const { asked, drop } = await openTab();
  await drop({ "week/ann/main.py": "print(1)", "week/bob/main.py": "print(1)", "week/cid/main.py": "print(2)" });
  assert.equal(whose(asked), "ann cid");
  asked[0].resolve(marked("Accepted"));
  await settled();
  assert.deepEqual([whose(asked), asked[2].other.mark], ["ann cid bob", marked("Accepted").mark]);
});

test("a rename, a join, a move and a removal outlive the next download", async () => {
  const moodle = (name, id) => `week/${name}_${id}_assignsubmission_file/main.py`;
  const first = Object.fromEntries(["Ann", "Annie", "Bob", "Cid", "Dee"].map((name, id) => [moodle(name, id), name]));
  const { grading, drop, student, table } = await openTab();
  await drop(first);
  grading.edit(joinStudents(student("Annie").student.id, student("Ann").student));
  grading.edit(renameStudent(student("Ann").student.id, "Ann Lee"));
  grading.edit(moveFile(student("Bob").files[0].id, student("Cid").student));
  grading.edit(setRemoved([student("Dee").files[0].id], true));

  assert.equal((await drop(first)).new_files, 0);
  assert.deepEqual(table(), { "Ann Lee": ["Ann", "Annie"], Cid: ["Bob", "Cid"] });
  await drop({ ...first, [moodle("Annie", 1)]: "later", [moodle("Bob", 2)]: "own" });
  assert.deepEqual(table(), { "Ann Lee": ["Ann", "Annie", "later"], Bob: ["own"], Cid: ["Bob", "Cid"] });
});

test("a join is undone whole", async () => {
  const { grading, student } = await tabWith("ann", "bob");
  const [before, ann, bob] = [grading.rows.value, student("ann"), student("bob")];
  grading.edit(joinStudents(bob.student.id, ann.student));
  assert.equal(grading.rows.value.length, 1);
  grading.edit(undoJoin(bob.student, ann.student, [bob.files[0].id]));
  assert.deepEqual(grading.rows.value, before);
});
