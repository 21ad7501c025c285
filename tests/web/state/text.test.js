import assert from "node:assert/strict";
import { test } from "node:test";
import { ChangeSet } from "@codemirror/state";
import { describeEdit, sharedEnds, toText, utf8Of } from "../../../web/src/state/text.js";

test("shared ends are those of the plain strings, for every pair of short texts", () => {
  const strings = [""];
  for (const string of strings) if (string.length < 4) strings.push(...["a", "b", "\n"].map((unit) => string + unit));
  for (const one of strings)
    for (const other of strings) {
      let [start, end] = [0, 0];
      const shorter = Math.min(one.length, other.length);
      while (start < shorter && one[start] === other[start]) start++;
      while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++;
      assert.deepEqual(sharedEnds(toText(one), toText(other)), { start, end }, JSON.stringify([one, other]));
    }
});

test("a text is encoded whole", async () => {
  const string = "\n예제 😀\n\n1 3\n009\n";
  assert.deepEqual(await utf8Of(toText(string)), new TextEncoder().encode(string));
});

test("an edit is named by what it does to its text", () => {
  for (const [from, to, insert, isPasted, tool, isReplacement] of [
    [20, 20, "x", false, "type", false],
    [20, 20, "\n    ", false, "type", false],
    [0, 10, "x", false, "overtype", false],
    [0, 11, "x", false, "retype", true],
    [0, 20, "", false, "delete", true],
    [5, 9, "1234", true, "paste", false],
    [0, 20, "1 1 5", true, "replace", true],
    [0, 20, "1 1\n5", false, "replace", true],
  ])
    assert.deepEqual(describeEdit(ChangeSet.of({ from, to, insert }, 20), isPasted), { tool, isReplacement });
  assert.equal(describeEdit(ChangeSet.of({ from: 0, insert: "print(1)" }, 0), true).tool, "replace");
});

test("text that would freeze the editor is refused", () => {
  assert.throws(() => toText("\n".repeat(3_000_000)), /over the limit of 200000 lines/);
});
