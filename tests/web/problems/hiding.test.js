import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { censoredApp, censoredSummary } from "../../../web/src/problems/views/hiding.js";
import { Memory } from "../../../web/src/problems/views/memory.js";

const solved = { answer: "34/3", summary: { before: "93/2", after: "347/6" } };

async function repliesTo(safe) {
  const app = censoredApp({ python: { request: async (name) => name }, answer: { solved: { value: solved } } }, safe);
  const replies = [];
  for (const name of ["classroom.seat", "classroom.swap"])
    app.python.request(name).then((reply) => replies.push(reply));
  await settled();
  assert.equal(app.answer.solved.value, null);
  return replies;
}

test("a view that declares nothing gets nothing", async () => {
  assert.deepEqual(await repliesTo({}), []);
  assert.deepEqual(censoredSummary(solved, {}), {});
});

test("a view gets what it declares safe, and no more", async () => {
  assert.deepEqual(await repliesTo({ requests: ["classroom.seat"] }), ["classroom.seat"]);
  assert.deepEqual(censoredSummary(solved, { summary: ["before"] }), { before: "93/2" });
});

test("only a selection that is declared safe is remembered", () => {
  const [memory, slots] = [new Memory(), [{ initial: 0 }, { initial: 0, isSafe: true }]];
  for (const slot of slots) memory.at(slot).value = 7;
  memory.forgetUnsafe();
  assert.deepEqual(
    slots.map((slot) => memory.at(slot).value),
    [0, 7],
  );
});
