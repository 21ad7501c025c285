// The npm scripts. Modules that need node_modules are imported only once it is there.
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, sep } from "node:path";
import { findBrowsers } from "./browsers.js";
import { upwardImports } from "./layers.js";
import { installNodePackages, installPythonPackages, python } from "./setup.js";
import { Failure, root, run, runTool } from "./shell.js";
import { styleFaults } from "./styles.js";

/** Writes the module "#bridge" from Python's types. */
function declare() {
  run(python, ["scripts/declarations.py", ".cache/generated"], { env: { PYTHONPATH: "py" } });
}

async function build() {
  installNodePackages();
  installPythonPackages("build");
  declare();
  await (await import("./build.js")).build();
}

async function start() {
  await build();
  await (await import("./serve.js")).serve();
}

/** @param {string} folder */
function sourcesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => /\.(jsx?|css)$/.test(path));
  return Object.fromEntries(paths.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path), "utf8")]));
}

function lint() {
  installNodePackages();
  installPythonPackages("test");
  run(python, ["-m", "ruff", "check"]);
  run(python, ["-m", "ruff", "format", "--check"]);
  run(python, ["-m", "mypy"]);
  run(python, ["-c", "from importlinter.cli import lint_imports_command as lint; lint()", "--no-cache"]);
  declare();
  runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
  runTool("typescript", "tsc", ["--project", "jsconfig.json"]);
  const sources = sourcesIn(join(root, "web/src"));
  const faults = Object.entries(sources).flatMap(([path, source]) => upwardImports(path, source));
  faults.push(...styleFaults(sources));
  if (faults.length > 0) throw new Failure(faults.join("\n"));
}

function testJavaScript() {
  const files = readdirSync(join(root, "tests/web"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".test.js"))
    .map((path) => join("tests/web", path));
  run(process.execPath, ["--test", "--test-reporter=spec", ...files], { isResult: true });
}

/** @param {string[]} pytestArguments */
async function test(pytestArguments) {
  lint();
  await build();
  if (pytestArguments.length === 0) testJavaScript();
  const browsers = findBrowsers();
  // One more than the cores, since browser tests spend part of their time waiting.
  const workers = Math.min(4, availableParallelism() + 1);
  run(python, ["-m", "pytest", `--numprocesses=${workers}`, ...pytestArguments], {
    env: browsers,
    isResult: true,
  });
}

/** @param {string[]} benchArguments */
async function bench(benchArguments) {
  await build();
  installPythonPackages("test");
  installPythonPackages("bench");
  run(python, ["-m", "tests.bench", ...benchArguments], { env: findBrowsers(["chromium"]), isResult: true });
}

/** @param {string[]} mutationArguments */
function mutate(mutationArguments) {
  installPythonPackages("test");
  run(python, ["-m", "tests.corpus.mutation", ...mutationArguments], { isResult: true });
}

/** @type {Record<string, (rest: string[]) => unknown>} */
const commands = { build, start, lint, test, bench, mutate };

try {
  await commands[process.argv[2]](process.argv.slice(3));
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`gridlens: ${error.message}`);
  process.exitCode = 1;
}
