import assert from "node:assert/strict";
import { test } from "node:test";
import { ChangeSet } from "@codemirror/state";
import { replacesMost, sharedEnds, toText, utf8Of } from "../../../web/src/state/text.js";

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

test("an edit replaces a text when it takes most of it away", () => {
  const removing = (count, length) => replacesMost(ChangeSet.of({ from: 0, to: count, insert: "x" }, length));
  assert.deepEqual([removing(20, 20), removing(11, 20), removing(10, 20), removing(1, 1)], [true, true, false, false]);
});

test("text that would freeze the editor is refused", () => {
  assert.throws(() => toText("\n".repeat(3_000_000)), /over the limit of 200000 lines/);
});
