import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { site } from "./site.js";

const { forgetAssets, loadAssets } = await import("../../../web/src/runtime/assets.js");

const whole = site.respond;
const never = (_path, { signal }) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

beforeEach(() => {
  Object.assign(site, { requests: [], respond: whole });
  forgetAssets("python");
});

test("askers share one download, which outlives one that gives up", async () => {
  const [quitter, portions] = [new AbortController(), []];
  const first = loadAssets("python", { signal: quitter.signal });
  const second = loadAssets("python", { onProgress: (portion) => portions.push(portion) });
  quitter.abort();
  await assert.rejects(first, { name: "AbortError" });
  assert.equal(new TextDecoder().decode((await second)["python.wasm"]), "python.wasm");
  await loadAssets("python");
  assert.deepEqual(site.requests, ["worker.js", "python.wasm"]);
  assert.equal(portions.at(-1), 1);
});

test("a download ends when its last asker gives up", async () => {
  const [quitter, signals] = [new AbortController(), []];
  site.respond = (path, options) => signals.push(options.signal) && never(path, options);
  const loading = loadAssets("python", { signal: quitter.signal });
  quitter.abort();
  await assert.rejects(loading);
  assert.deepEqual(
    signals.map(({ aborted }) => aborted),
    [true, true],
  );
});

test("a retry asks only for what went wrong, and goes around the cache", async () => {
  const later = () => new Promise((resolve) => setTimeout(resolve, 20, new Response("py")));
  site.respond = (path) => (path === "python.wasm" ? later() : whole(path));
  await assert.rejects(loadAssets("python"), /python.wasm did not arrive \(only 2 of its 11 bytes/);
  const retried = [];
  site.respond = (path, { cache }) => retried.push([path, cache]) && whole(path);
  await loadAssets("python");
  assert.deepEqual(retried, [["python.wasm", "reload"]]);
});

test("a stalled download says so", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  site.respond = never;
  const loading = loadAssets("python");
  context.mock.timers.tick(20_000);
  await assert.rejects(loading, /stalled for 20 seconds/);
});
