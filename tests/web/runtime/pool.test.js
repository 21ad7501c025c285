// The pool's order of work, with workers that only pretend to compile and run.
import assert from "node:assert/strict";
import { after, beforeEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { site } from "./site.js";

Object.defineProperty(globalThis, "navigator", { value: { hardwareConcurrency: 16, deviceMemory: 2 } });
const { carryOut, width } = await import("../../../web/src/runtime/runners/pool.js");
const { watchForStarving } = await import("../../../web/src/runtime/runners/starving.js");

let [log, gates] = [[], new Map()];
/** A build or a run of this name begins, and ends once it is let through. */
const gate = (name) => {
  log.push(name);
  return new Promise((open) => gates.set(name, open));
};
site.api = {
  start() {},
  load() {},
  async build({ source: { text } }) {
    await (text.startsWith("slow") ? gate(text) : log.push(text));
    return { outcome: { ending: "finished" }, program: {} };
  },
  run: ({ input }) => gate(input).then(() => ({ ending: "finished", stdout: input })),
};

async function begun(name) {
  while (!gates.has(name)) await sleep(1);
}
const finish = (name) => begun(name).then(() => gates.get(name)());

const build = (text, language = "cpp") => ({ ticket: 0, kind: "plain", source: { name: "a", language, text } });
const run = (ticket, input, rest) => ({ ticket, program: 0, input, seconds: 60, is_alone: false, ...rest });

function newJob() {
  const life = new AbortController();
  const statuses = [];
  const give = carryOut({ signal: life.signal, onStatus: (text) => statuses.push(text) });
  const order = (awaited, orders) => give({ discards: [], builds: [], runs: [], awaited, ...orders });
  return { order, statuses, abort: () => life.abort() };
}

async function builtJob(text) {
  const job = newJob();
  await job.order(0, { builds: [build(text)] });
  return job;
}

beforeEach(() => {
  [log, gates] = [[], new Map()];
});
after(() => {
  for (const worker of site.workers) worker.terminate();
});

test("a failed download throws, and the next try shows its progress and then clears it", async () => {
  const { respond } = site;
  site.respond = () => new Response("", { status: 404 });
  await assert.rejects(builtJob("first"), /did not arrive/);
  site.respond = respond;
  const { statuses } = await builtJob("first");
  assert.match(statuses[0], /Downloading the compiler/);
  assert.equal(statuses.at(-1), null);
});

test("two jobs share as many runs as memory allows, and each gets its own outcomes", async () => {
  assert.equal(width, 2);
  const [ann, bob] = [await builtJob("same"), await builtJob("same")];
  const anns = ann.order(2, { runs: [run(1, "a1"), run(2, "a2")] });
  await begun("a2");
  const bobs = bob.order(1, { runs: [run(1, "b1")] });
  await sleep(20);
  assert.deepEqual(log.toSorted(), ["a1", "a2", "same"]);
  for (const name of ["a2", "b1", "a1"]) await finish(name);
  assert.deepEqual([(await anns).stdout, (await bobs).stdout, (await ann.order(1)).stdout], ["a2", "b1", "a1"]);
});

test("a run that is to be alone waits for the others, and holds back the next", async () => {
  const { order } = await builtJob("same");
  const last = order(3, { runs: [run(1, "before"), run(2, "alone", { is_alone: true }), run(3, "after")] });
  for (const [index, name] of ["before", "alone", "after"].entries()) {
    await begun(name);
    await sleep(20);
    assert.equal(log.length, index + 1);
    await finish(name);
  }
  await last;
});

test("a discarded run never starts, or keeps its worker if it is short, or is stopped", async () => {
  const { order } = await builtJob("same");
  const first = order(1, { runs: [run(1, "short"), run(2, "endless"), run(3, "waiting")] });
  await Promise.all([begun("short"), begun("endless")]);
  const workers = site.workers.length;
  const next = order(5, { discards: [1, 2, 3], runs: [run(4, "next"), run(5, "last")] });
  await finish("short");
  await assert.rejects(first);
  await begun("last");
  assert.equal(site.workers.length, workers + 1);
  assert.ok(!log.includes("waiting"));
  await Promise.all([finish("next"), finish("last"), next]);
});

test("a cancelled compile leaves the compiler running, and its result is kept", async () => {
  const [job, workers] = [newJob(), site.workers.length];
  const cancelled = job.order(0, { builds: [build("slow")] });
  await begun("slow");
  job.abort();
  await finish("slow");
  await assert.rejects(cancelled);
  await builtJob("slow");
  await builtJob("another");
  assert.deepEqual([log, site.workers.length], [["slow", "another"], workers]);
});

test("a run that is stopped keeps what it had printed", async () => {
  const { order } = await builtJob("same");
  const ending = order(1, { runs: [run(1, "stuck", { seconds: 0.2 })] });
  await begun("stuck");
  for (const worker of site.workers)
    worker.dispatchEvent(new MessageEvent("message", { data: { stream: "stdout", text: "so far" } }));
  assert.equal((await ending).stdout, "so far");
});

test("a language that the page lacks is unsupported", async () => {
  assert.equal((await newJob().order(0, { builds: [build("", "java")] })).ending, "unsupported");
});

test("time that passes while the tab sleeps is not the run's", (context) => {
  let now = 0;
  context.mock.method(Date, "now", () => now);
  const wasStarved = (gap) => {
    const watch = watchForStarving();
    now += gap;
    watch.stop();
    return watch.wasStarved(0.9);
  };
  assert.deepEqual([wasStarved(900), wasStarved(60_000)], [false, true]);
});
