import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Checking, changeBetween } from "../../../web/src/state/checking.js";
import { createSettings } from "../../../web/src/state/settings.js";

const SOLUTION = { problem: "classroom", isDecimal: false, source: "code", language: "cpp" };
const ACCEPTED = { verdict: "accepted", tests: 3, failure: null };
const GRID = { rows: 1, columns: 3 };
const failing = (verdict = "wrong-answer") => ({
  verdict,
  name: "Wrong",
  failure: { input: "1 3", picture: { grid: GRID }, got: "7" },
});
const event = (stage, passed, preview = null) => ({
  orders: { awaited: 4, progress: { stage, passed, text: "Testing", portion: 0.5 } },
  groups: [{ passed }],
  preview,
});

/** Its requests to Python wait for the test to answer them. */
function setUp() {
  const [asked, jobs, recorded] = [[], [], []];
  const request = (name, args, options) =>
    new Promise((reply, fail) => asked.push({ name, args, ...options, reply, fail }));
  const pool = {
    width: 2,
    carryOut(options) {
      jobs.push(options);
      return async ({ awaited }) => `outcome ${awaited}`;
    },
  };
  const app = { python: { request }, settings: createSettings(), store: { recordCheck: (it) => recorded.push(it) } };
  async function answer(reply) {
    const latest = asked.at(-1);
    latest.reply(reply);
    await settle();
    return latest;
  }
  return { checking: new Checking(app, pool), asked, jobs, recorded, answer };
}

test("orders go to the pool, which is let go once the verdict is recorded", async () => {
  const { checking, asked, jobs, recorded, answer } = setUp();
  checking.check(SOLUTION);
  assert.equal(await asked[0].onEvent(event("testing", 4)), "outcome 4");
  assert.deepEqual([checking.judging.progress.value.text, checking.groups.value], ["Testing", [{ passed: 4 }]]);
  assert.equal(jobs[0].signal.aborted, false);
  await answer(failing());
  assert.deepEqual([checking.judging.isRunning.value, jobs[0].signal.aborted], [false, true]);
  assert.deepEqual(recorded, [
    {
      problem: "classroom",
      source: "code",
      language: "cpp",
      verdict: "wrong-answer",
      name: "Wrong",
      failingSize: GRID,
    },
  ]);
});

test("nothing of a stopped check reaches the next", async () => {
  const { checking, asked, jobs } = setUp();
  checking.check(SOLUTION);
  checking.stop();
  assert.deepEqual([checking.judging.interruption.value, jobs[0].signal.aborted], ["stopped", true]);
  checking.check(SOLUTION);
  assert.throws(() => asked[0].onEvent(event("testing", 1, failing())));
  asked[0].reply(ACCEPTED);
  await settle();
  assert.deepEqual([checking.result.value, checking.judging.interruption.value], [null, null]);
});

test("the next check is given the counterexample", async () => {
  const { checking, answer } = setUp();
  const lasts = [];
  for (const report of [failing(), ACCEPTED]) {
    checking.check(SOLUTION);
    lasts.push((await answer(report)).args.last);
  }
  assert.deepEqual(lasts, [null, { input: "1 3", verdict: "wrong-answer", got: "7" }]);
});

test("a preview outlives a search for the line that breaks", async () => {
  const { checking, asked } = setUp();
  checking.check(SOLUTION);
  asked[0].onEvent(event("building", 2, failing()));
  assert.deepEqual([checking.result.value.report.verdict, checking.inputChoice.value], ["wrong-answer", "failing"]);
  asked[0].fail(new Error("the compiler died"));
  await settle();
  assert.equal(checking.result.value.report.verdict, "wrong-answer");
});

test("a run ends its input's last line, and leaves the report and the history alone", async () => {
  const { checking, recorded, answer } = setUp();
  checking.check(SOLUTION);
  await answer(failing());
  const { value: result } = checking.result;
  checking.run(SOLUTION, "1 1\n5");
  assert.equal(new TextDecoder().decode((await answer({ is_right: true })).args.text), "1 1\n5\n");
  assert.deepEqual([checking.ran.value.is_right, checking.result.value, recorded.length], [true, result, 1]);
});

test("searches add up, survive Stop, and give way to a failure", async () => {
  const { checking, asked, answer } = setUp();
  const search = () => checking.search(SOLUTION, checking.result.value);
  checking.check(SOLUTION);
  await answer(ACCEPTED);
  search();
  await answer({ ...ACCEPTED, tests: 40 });
  search();
  await asked.at(-1).onEvent(event("searching", 5));
  checking.stop();
  assert.deepEqual([checking.result.value.report, checking.result.value.searched], [ACCEPTED, 45]);
  search();
  await answer(failing());
  assert.equal(checking.result.value.report.verdict, "wrong-answer");
});

test("a verdict is out of date when something that it rests on changes", () => {
  const now = { ...SOLUTION, grid: {} };
  const changes = { source: "b", language: "c", isDecimal: true, grid: {} };
  const noticedBy = (then) =>
    Object.keys(changes).filter((key) => changeBetween(then, { ...now, [key]: changes[key] }));
  assert.equal(changeBetween(now, now), null);
  assert.deepEqual(noticedBy(SOLUTION), ["source", "language", "isDecimal"]);
  assert.deepEqual(noticedBy({ isDecimal: false, grid: now.grid }), ["isDecimal", "grid"]);
});
