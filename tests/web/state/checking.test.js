import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Checker, changeBetween } from "../../../../web/src/places/check/checker.js";

const LIMITS = { seconds: 2, maxSize: null };
const ACCEPTED = { verdict: "accepted", tests: 3, failure: null };
const failing = (ending = "finished") => ({ verdict: "wrong-answer", failure: { ending, input: "failing input" } });

/** A checker whose requests to Python, and whose programs' sanitized runs, wait for the test to answer them. */
function setUp({ load, isSanitized = false } = {}) {
  const [asked, loads] = [[], []];
  const ask = (name, args, options) =>
    new Promise((reply, fail) => asked.push({ name, args, ...options, reply, fail }));
  const program = {
    run: async (input, seconds) => ({ ending: "finished", stdout: `${input} in ${seconds}` }),
    runSanitized: isSanitized ? (input) => ask("sanitized", input) : undefined,
  };
  const runner = {
    async load(_, options) {
      loads.push(options);
      return load ? load() : program;
    },
  };
  const solution = { problem: "classroom", isDecimal: false, source: "code", language: { runner } };
  async function next() {
    await settle();
    return asked.shift();
  }
  async function answer(name, reply) {
    const request = await next();
    assert.equal(request.name, name);
    request.reply(reply);
    await settle();
    return request;
  }
  return { checker: new Checker({ request: ask }), solution, loads, next, answer };
}

const trial = (stage, done) => ({ stage, done, planned: 9, size: [2, 3], portion: 0.5, text: "input" });

test("trials go to the program, and the program is ended once there is a verdict", async () => {
  const { checker, solution, loads, next } = setUp();
  checker.check(solution, LIMITS);
  const job = await next();
  assert.equal((await job.onEvent(trial("testing", 4))).stdout, "input in 2");
  assert.deepEqual(checker.progress.value, { text: "Test 5 of 9: 2 × 3", portion: 0.5 });
  assert.equal(loads[0].signal.aborted, false);
  job.reply(ACCEPTED);
  await settle();
  assert.equal(checker.result.value.report, ACCEPTED);
  assert.equal(checker.isRunning.value, false);
  assert.equal(loads[0].signal.aborted, true);
});

test("nothing of a stopped check reaches the next", async () => {
  const { checker, solution, loads, next } = setUp();
  checker.check(solution, LIMITS);
  const stopped = await next();
  checker.stop();
  assert.deepEqual([checker.interruption.value, loads[0].signal.aborted], ["stopped", true]);
  checker.check(solution, LIMITS);
  loads[0].onProgress("late", 1);
  stopped.reply(ACCEPTED);
  await settle();
  assert.deepEqual([checker.result.value, checker.interruption.value], [null, null]);
  assert.equal(checker.progress.value.text, "Starting…");
});

test("a language that fails to load ends in an error, and can be tried again", async () => {
  const error = new Error("no network");
  const { checker, solution, loads } = setUp({ load: () => Promise.reject(error) });
  await checker.check(solution, LIMITS);
  assert.deepEqual([checker.interruption.value, checker.isRunning.value], [{ error }, false]);
  await checker.check(solution, LIMITS);
  assert.equal(loads.length, 2);
});

for (const [ending, isLimit] of Object.entries({ "not-compiled": false, unsupported: true }))
  test(`a source that is ${ending} runs no test`, async () => {
    const { checker, solution, answer } = setUp({ load: () => ({ ending }) });
    checker.check(solution, LIMITS);
    await answer("checking.compile_failure", { verdict: "compile-error" });
    assert.equal(checker.result.value.isLimit, isLimit);
  });

test("the verdict comes before the faulty line", async () => {
  const { checker, solution, answer } = setUp({ isSanitized: true });
  checker.check(solution, LIMITS);
  await answer("checking.check", failing());
  assert.deepEqual([checker.result.value.fault, checker.isRunning.value], ["awaited", false]);
  assert.equal((await answer("sanitized", { ending: "crashed", stderr: "report" })).args, "failing input");
  assert.deepEqual((await answer("checking.fault", { line: 7, sentence: "line 7" })).args, { report: "report" });
  assert.deepEqual(checker.result.value.fault, { line: 7, text: "line 7", isLimit: false });
});

test("a sanitized run can shift the blame to the browser, but only by naming a line", async () => {
  for (const line of [3, undefined]) {
    const { checker, solution, answer } = setUp({ isSanitized: true });
    checker.check(solution, LIMITS);
    await answer("checking.check", failing());
    await answer("sanitized", { ending: "unsupported", cause: "narrow", line });
    assert.equal(checker.result.value.isLimit, line === 3);
  }
});

test("the verdict outlives a sanitized run that breaks", async () => {
  const { checker, solution, answer, next } = setUp({ isSanitized: true });
  checker.check(solution, LIMITS);
  await answer("checking.check", failing());
  (await next()).fail(new Error("the compiler died"));
  await settle();
  assert.deepEqual([checker.result.value.fault, checker.interruption.value], [null, null]);
});

test("searches add up, survive Stop, and give way to a failure", async () => {
  const { checker, solution, answer, next } = setUp();
  checker.check(solution, LIMITS);
  await answer("checking.check", ACCEPTED);
  checker.search(solution, LIMITS, 1);
  await answer("checking.search", { ...ACCEPTED, tests: 40 });
  checker.search(solution, LIMITS, 2);
  await (await next()).onEvent(trial("searching", 5));
  checker.stop();
  assert.deepEqual([checker.result.value.report, checker.result.value.searched], [ACCEPTED, 45]);
  checker.search(solution, LIMITS, 3);
  await answer("checking.search", failing());
  assert.equal(checker.result.value.report.verdict, "wrong-answer");
});

test("a verdict is out of date when something that it rests on changes", () => {
  const now = { problem: "classroom", source: "a", language: {}, isDecimal: false, grid: {} };
  const changes = { problem: "rectangles", source: "b", language: {}, isDecimal: true, grid: {} };
  const noticedBy = (then) =>
    Object.keys(changes).filter((key) => changeBetween(then, { ...now, [key]: changes[key] }));
  const { grid, source, language, ...common } = now;
  assert.equal(changeBetween(now, now), null);
  assert.deepEqual(noticedBy(now), Object.keys(changes));
  assert.deepEqual(noticedBy({ ...common, source, language }), ["problem", "source", "language", "isDecimal"]);
  assert.deepEqual(noticedBy({ ...common, grid }), ["problem", "isDecimal", "grid"]);
});
