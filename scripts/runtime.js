// Gathers what a worker needs to start Python: the solver's files, and those that come only with the checker.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { loadPyodide } from "pyodide";
import { cached, cacheFolder } from "./cache.js";
import { pip, python } from "./setup.js";
import { readJson, root, run } from "./shell.js";

/**
 * @import { Files } from "./cache.js"
 * @typedef {Record<string, string>} Sources by path
 * @typedef {Record<"solver" | "checker" | "libraries", Sources>} Modules the libraries are the checker's
 */

const DIVIDER = "scripts/divide.py";
const pyodideFolder = join(root, "node_modules/pyodide");
const lock = readJson(join(pyodideFolder, "pyodide-lock.json"));
const precompiler = readFileSync(join(root, "scripts/precompile.py"), "utf8");
// The columns that a traceback can underline would be a quarter of the byte code's download.
const ENVIRONMENT = { PYTHONNODEBUGRANGES: "1" };
const tools = [precompiler, readFileSync(new URL(import.meta.url)), readFileSync(join(pyodideFolder, "package.json"))];

const IMPORT = /^ *(?:from|import) (?!gridlens|\.)([\w.]+)/gm;

/** @returns {Promise<{python: Files, checker: Files}>} */
export async function pythonFiles() {
  const inputs = [readFileSync(join(root, "pyproject.toml")), ...packageSources().flat()];
  const wheel = await cached("wheel", inputs, buildWheel);
  const { "modules.json": listing, ...solverWheel } = await cached(
    "solver-wheel",
    [...inputs, readFileSync(join(root, DIVIDER))],
    (folder) => divide(wheel, folder),
  );
  /** @type {Modules} */
  const modules = JSON.parse(Buffer.from(listing).toString());
  const micropip = downloadMicropip();

  const imports = [modules.solver, { ...modules.checker, ...modules.libraries }].map(importsOf);
  const library = await cached("library", [...tools, JSON.stringify(imports)], () =>
    compileLibrary(imports, micropip, solverWheel),
  );
  const ours = await cached("byte-code", [...tools, listing], () => compileModules(modules));
  return {
    python: {
      "pyodide.asm.wasm": readFileSync(join(pyodideFolder, "pyodide.asm.wasm")),
      // The site has none of the packages that the stock lock lists.
      "pyodide-lock.json": Buffer.from(JSON.stringify({ info: lock.info, packages: {} })),
      "python_stdlib.zip": library.solver,
      [micropip]: readFileSync(join(cacheFolder, micropip)),
      "micropip_byte_code.bin": library.micropip,
      ...solverWheel,
      "byte_code.bin": ours.solver,
    },
    checker: { "checker_stdlib.bin": library.checker, ...wheel, "checker_byte_code.bin": ours.checker },
  };
}

/** @returns {[path: string, text: string][]} */
function packageSources() {
  return readdirSync(join(root, "py"), { recursive: true, encoding: "utf8" })
    .filter((path) => /\.\w+$/.test(path) && !path.includes("__pycache__"))
    .sort()
    .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(root, "py", path), "utf8")]);
}

/** @param {Sources} sources */
function importsOf(sources) {
  const names = Object.values(sources).flatMap((text) => [...text.matchAll(IMPORT)].map(([, name]) => name));
  return [...new Set(names)].sort();
}

/**
 * @param {Files} wheel
 * @param {string} folder
 */
function divide(wheel, folder) {
  run(python, [DIVIDER, join(cacheFolder, "wheel", Object.keys(wheel)[0]), folder]);
  return {};
}

/**
 * Pyodide takes a backslash for part of a name.
 * @param {string} path
 */
function inCache(path) {
  return join(cacheFolder, path).replaceAll(sep, "/");
}

/** @param {string} folder */
function buildWheel(folder) {
  run(python, ["-m", "hatchling", "build", "--target", "wheel", "--directory", folder]);
  return {};
}

/**
 * Pyodide's npm package lacks micropip, and pip hides it from a Python older than Pyodide's.
 * @returns {string} the wheel's name
 */
function downloadMicropip() {
  const { version, file_name: name } = lock.packages.micropip;
  if (!existsSync(join(cacheFolder, name))) {
    const target = ["--only-binary=:all:", "--python-version", lock.info.python];
    pip(["download", "--no-deps", ...target, "--dest", cacheFolder, `micropip==${version}`]);
  }
  return name;
}

/**
 * Starts Python as the page does, to see which modules that uses.
 * @param {string[][]} imports the solver's, and the checker's
 * @param {string} micropip
 * @param {Files} wheel
 */
async function compileLibrary(imports, micropip, wheel) {
  const pyodide = await loadPyodide({ env: ENVIRONMENT });
  await pyodide.loadPackage(inCache(micropip), { messageCallback() {} });
  const [[name, contents]] = Object.entries(wheel);
  pyodide.FS.writeFile(`/tmp/${name}`, contents);
  await pyodide.pyimport("micropip").install(`emfs:/tmp/${name}`);
  const call = precompiling(pyodide);
  const [solver, checker] = call("split_library", ...imports);
  return { solver, checker, micropip: call("compile_micropip") };
}

/** @param {Modules} modules */
async function compileModules({ solver, checker, libraries }) {
  const call = precompiling(await loadPyodide({ env: ENVIRONMENT, stdLibURL: inCache("library/solver") }));
  return { solver: call("compile_sources", solver, {}), checker: call("compile_sources", checker, libraries) };
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @returns {(name: string, ...args: unknown[]) => any} calls a function of precompile.py
 */
function precompiling(pyodide) {
  pyodide.runPython(precompiler);
  return (name, ...args) =>
    pyodide.globals
      .get(name)(...args.map((argument) => pyodide.toPy(argument)))
      .toJs();
}
