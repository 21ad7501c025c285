import assert from "node:assert/strict";
import { test } from "node:test";
import { Text } from "@codemirror/state";
import { fingerprintOf } from "../../../web/src/storage/fingerprint.js";

test("a fingerprint follows a text's characters, however its rope was built", () => {
  let text = Text.of(Array.from({ length: 200 }, (_, line) => (line % 3 ? `${line}` : "")));
  const seen = new Map();
  for (let step = 0; step < 300; step++) {
    const from = (step * 7919) % text.length;
    text = text.replace(from, from + (step % 2), Text.of([[""], ["", ""], ["7"]][step % 3]));
    assert.equal(fingerprintOf(text), fingerprintOf(Text.of(`${text}`.split("\n"))));
    assert.equal(seen.get(fingerprintOf(text)) ?? `${text}`, `${text}`);
    seen.set(fingerprintOf(text), `${text}`);
  }
});
