import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { Grading, isUnmarked } from "../../../web/src/state/grading.js";

const MARK = { problem: "classroom" };

/** Each dropped file is a student, and each mark waits until the test gives it. */
function setUp() {
  const asked = [];
  const replies = {
    "grading.wanted": ({ paths }) => paths,
    "grading.default_weights": () => ({ small: 1 }),
    "grading.find_hand_ins": ({ paths, contents }) =>
      paths.map((path, at) => ({ student: path, path, source: { text: String(contents[at]) }, reason: "" })),
    "grading.mark": ({ path }, { signal }) =>
      new Promise((resolve, reject) => asked.push({ path, signal, resolve, reject })),
  };
  const python = { request: async (name, args, options) => replies[name](args, options) };
  const grading = new Grading(python, { width: 1, carryOut() {} });
  const add = (paths, text = "") => grading.add(paths.map((path) => ({ path, file: new Blob([text]) })));
  const unmarked = () => grading.programs.value.filter(isUnmarked).map(({ path }) => path);
  return { grading, asked, add, unmarked };
}

test("Stop keeps the marks so far, and Continue marks only the rest", async () => {
  const { grading, asked, add, unmarked } = setUp();
  await add(["a", "b", "c", "d"]);
  assert.equal(asked.length, 2);
  asked[1].resolve(MARK);
  await settled();
  grading.stop();
  assert.ok(asked.every(({ signal }) => signal.aborted));
  grading.resume();
  asked[0].resolve(MARK);
  await settled();
  assert.deepEqual(unmarked(), ["a", "c", "d"]);
  assert.equal(asked.map(({ path }) => path).join(""), "abcac");
});

test("a file that could not be marked stops no other, and stays unmarked", async () => {
  const { grading, asked, add, unmarked } = setUp();
  await add(["a", "b", "c"]);
  asked[0].reject(new Error("offline"));
  await settled();
  for (const { resolve } of asked) resolve(MARK);
  await settled();
  assert.deepEqual([unmarked(), grading.error.value.message, grading.active.value.size], [["a"], "offline", 0]);
});

test("the same file again changes nothing, and a changed one is another try", async () => {
  const { grading, add } = setUp();
  assert.deepEqual([await add(["a"], "1"), await add(["a"], "1"), await add(["a"], "2")], [1, 0, 1]);
  assert.equal(grading.students.value[0].files.length, 2);
});
