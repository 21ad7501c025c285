// When workers start and end, with ones that only pretend.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import "./site.js";

Object.defineProperty(globalThis, "navigator", { value: { hardwareConcurrency: 4 } });
const { Workers } = await import("../../../web/src/runtime/runners/workers.js");

function pretend() {
  const started = [];
  async function start(signal) {
    const worker = { isAlive: true };
    started.push(worker);
    signal.addEventListener("abort", () => Object.assign(worker, { isAlive: false }));
    await settle();
    signal.throwIfAborted();
    return worker;
  }
  const workers = new Workers({ start, most: 2, startSeconds: 1000 });
  const use = (action) => workers.use({ signal: new AbortController().signal, onStatus() {} }, action);
  return { workers, use, living: () => started.map(({ isAlive }) => isAlive) };
}

test("only a queue that lasts gets another worker", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { use, living } = pretend();
  await Promise.all([use(async () => {}), use(async () => {})]);
  context.mock.timers.tick(200_000);
  assert.deepEqual(living(), [true]);

  use(() => new Promise(() => {}));
  const queued = use(async () => "done");
  context.mock.timers.tick(200_000);
  assert.deepEqual([await queued, living()], ["done", [true, true]]);
});

test("cooling down ends a worker that is starting or idle, and never fails a task", async () => {
  const { workers, use, living } = pretend();
  workers.warmUp();
  workers.coolDown();
  const task = use(async ({ worker }) => {
    workers.coolDown();
    return worker.isAlive;
  });
  workers.coolDown();
  assert.deepEqual([await task, living()], [true, [false, true]]);
  workers.coolDown();
  assert.deepEqual([living(), workers.count], [[false, false], 0]);
});
