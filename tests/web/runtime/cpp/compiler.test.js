// The real compiler. A program takes a second or more to build, so each one here tries several things.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { compilerFiles } from "../../../../scripts/compiler.js";
import { Compiler } from "../../../../web/src/runtime/runners/cpp/compiler.js";
import { execute } from "../../../../web/src/runtime/runners/cpp/execute.js";
import { compileFailure, excuse, formatMismatch } from "../../../../web/src/runtime/runners/cpp/limits.js";
import { loadToolchain } from "../../../../web/src/runtime/runners/cpp/toolchain.js";

const OUTPUT_LIMIT = 1000;
const compiler = new Compiler(await compilerFiles());
await loadToolchain();

const sourceOf = (name) => readFileSync(new URL(`programs/${name}`, import.meta.url), "utf8");
const lineOf = (source, words) => source.split("\n").findIndex((line) => line.includes(words)) + 1;

async function runnerOf({ output, message }, source = "") {
  assert.ok(output, message);
  const module = await WebAssembly.compile(output);
  return async (input) => excuse(await execute(module, Buffer.from(input), OUTPUT_LIMIT), source);
}

/** The expected output is in the program's last comment, and is what GCC prints on 64-bit Linux. */
for (const [name, language] of Object.entries({ "template.cpp": "cpp", "streams.cpp": "cpp", "old-style.c": "c" }))
  test(`${name} behaves as on a judge`, async () => {
    const source = sourceOf(name);
    const [, input, expected] = source.match(/\/\* Input:\n([\s\S]*)Output:\n([\s\S]*)\*\/\n$/);
    const { ending, stdout } = await (await runnerOf(await compiler.build(source, language)))(input);
    assert.deepEqual({ ending, stdout }, { ending: "finished", stdout: expected });
  });

test("C++ with only C's headers compiles, though it uses a name from another header", async () => {
  const source =
    '#include <stdio.h>\nusing namespace std;\nint map; int& f() { return map; } int main() { printf("%d", ++f()); }';
  assert.equal((await (await runnerOf(await compiler.build(source, "c")))("")).stdout, "1");
});

test("each fault ends in its own outcome, and a sanitized build names its line", async () => {
  const source = sourceOf("faults.cpp");
  const built = await compiler.build(source, "cpp");
  const run = await runnerOf(built, source);
  for (const [fault, ending, words] of [
    ["status", "crashed", /status 3/],
    ["divide", "crashed", /divided by zero/],
    ["wild", "crashed", /memory that is not its own/],
    ["assert", "crashed", /assertion/],
    ["memory", "out-of-memory", /out of memory/],
    ["throw", "unsupported", /none can be caught/],
    ["recurse", "unsupported", /call stack/],
  ]) {
    const outcome = await run(fault);
    assert.equal(outcome.ending, ending, fault);
    assert.match(outcome.cause, words);
  }
  assert.equal((await run("flood")).ending, "flooded");
  assert.equal((await run("assert")).line, lineOf(source, '"assert"'));
  assert.equal((await (await runnerOf(built, "no handler"))("throw")).ending, "crashed");
  assert.equal(formatMismatch(built.message).line, lineOf(source, '"format"'));

  const runSanitized = await runnerOf(await compiler.buildSanitized(built.recipe));
  for (const [fault, words] of Object.entries({
    overflow: "signed integer overflow: ? * ? cannot be represented in type 'long long'",
    array: "index 1000 out of bounds",
    vector: "out-of-bounds index -1",
    divide: "division by zero",
  })) {
    const { stderr } = await runSanitized(fault);
    assert.ok(stderr.includes(`solution.cpp:${lineOf(source, `"${fault}"`)}:`) && stderr.includes(words), stderr);
  }
  const onLargeInput = (fault) => runSanitized(fault.padEnd(500));
  const narrow = await onLargeInput("size");
  assert.deepEqual([narrow.ending, narrow.line], ["unsupported", lineOf(source, '"size"')]);
  assert.equal((await onLargeInput("harmless")).ending, "finished");
  assert.match((await onLargeInput("vector")).stderr, /index -1/);
});

test("a program's own error is told apart from what the compiler lacks", async () => {
  for (const [source, ending, words] of [
    ["long a = b;", "not-compiled", "1 | long a = b;"],
    ["#include <iostrem>", "not-compiled", "iostrem"],
    ["int mian() {}", "not-compiled", "no main function"],
    [
      "#include <ext/pb_ds/assoc_container.hpp>\n__gnu_pbds::gp_hash_table<int, int> t;",
      "unsupported",
      "gp_hash_table",
    ],
    ["#include <immintrin.h>\n__m256i lanes;", "unsupported", "__m256i"],
    ["auto least = std::min(sizeof 0, uint64_t{1});", "unsupported", "min"],
    ["auto least = std::min(sizeof 0, 1);", "not-compiled", "min"],
  ]) {
    const failure = compileFailure((await compiler.build(source, "cpp")).message);
    assert.equal(failure.ending, ending, failure.stderr);
    assert.ok(failure.stderr.includes(words), failure.stderr);
  }
});
