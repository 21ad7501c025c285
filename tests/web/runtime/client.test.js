import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { explain } from "../../../web/src/runtime/errors.js";
import { site } from "./site.js";

const { PythonClient } = await import("../../../web/src/runtime/client.js");
const { forgetAssets } = await import("../../../web/src/runtime/assets.js");

const done = (reply) => ({ json: JSON.stringify({ kind: "done", reply }), data: new Uint8Array() });
let calls;

/** `answer` gives a request's reply. */
function clientOf(answer) {
  site.api = {
    start() {},
    becomeSolver: () => void calls.push("start"),
    addChecker: () => void calls.push("checker"),
    async begin(name) {
      calls.push(name);
      return done(await answer(name));
    },
  };
  return new PythonClient();
}

beforeEach(() => {
  calls = [];
  site.requests = [];
  forgetAssets("checker");
});
afterEach(() => {
  for (const worker of site.workers) worker.terminate();
});

test("an urgent request goes before those that wait", async () => {
  let waiting;
  const client = clientOf((name) => {
    if (name !== "running") return;
    waiting = [client.request("a", {}), client.request("b", {}), client.request("urgent", {}, { isUrgent: true })];
  });
  await client.request("running", {});
  await Promise.all(waiting);
  assert.deepEqual(calls, ["start", "running", "urgent", "a", "b"]);
});

test("a request that lacks its problem has it sent, and is asked again", async () => {
  const client = clientOf(() => "facts");
  const { begin } = site.api;
  const lacking = { json: JSON.stringify({ kind: "lacking", problem: "own:1:a" }), data: new Uint8Array() };
  site.api.begin = (name) => (name === "ask" && !calls.includes("hold own:1:a") ? lacking : begin(name));
  client.sendProblem = (problem) => client.request(`hold ${problem}`, {});
  assert.equal(await client.request("ask", {}), "facts");
  assert.deepEqual(calls, ["start", "hold own:1:a", "ask"]);
});

test("the checker's files come with its first request, and go to every later worker", async () => {
  let isDying = false;
  const client = clientOf(() => {
    if (!isDying) return;
    isDying = false;
    throw new Error("out of memory");
  });
  await client.request("solving.a", {});
  assert.ok(!site.requests.includes("library"));
  await client.request("checking.b", {});
  isDying = true;
  await client.request("packing.c", {});
  assert.equal(calls.join(" "), "start solving.a checker checking.b packing.c start checker packing.c");
  assert.equal(site.requests.filter((path) => path === "library").length, 1);
});

test("a module that the solver's half lacks is fetched, and the request asked again", async () => {
  const client = clientOf(() => {
    if (!calls.includes("checker")) throw new Error("Traceback\nModuleNotFoundError: No module named 'csv'\n");
    return 7;
  });
  assert.equal(await client.request("solving.a", {}), 7);
});

test("a worker that dies without a word is replaced, and the request asked again", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const client = clientOf(() => {
    if (calls.length > 2) return 7;
    site.workers.at(-1).terminate();
    context.mock.timers.tick(11_000);
  });
  assert.equal(await client.request("solving.a", {}), 7);
  assert.deepEqual(calls, ["start", "solving.a", "start", "solving.a"]);
});

test("a second death is reported with its cause, and the next request works", async () => {
  const client = clientOf((name) => {
    if (name === "solving.b") return 7;
    site.workers.at(-1).onerror({ message: "out of memory", preventDefault() {} });
  });
  await assert.rejects(client.request("solving.a", {}), (error) => /stopped \(out of memory\)/.test(explain(error)));
  assert.equal(await client.request("solving.b", {}), 7);
});
