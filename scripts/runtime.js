// Gathers what a worker needs to start Python: the solver's files, and those that come only with the checker.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { loadPyodide } from "pyodide";
import { cached, cacheFolder } from "./cache.js";
import { pip, python } from "./setup.js";
import { readJson, root, run } from "./shell.js";

/** @import { Files } from "./cache.js" */

const pyodideFolder = join(root, "node_modules/pyodide");
const lock = readJson(join(pyodideFolder, "pyodide-lock.json"));
const precompiler = readFileSync(join(root, "scripts/precompile.py"), "utf8");
// The columns that a traceback can underline would be a quarter of the byte code's download.
const ENVIRONMENT = { PYTHONNODEBUGRANGES: "1" };
const tools = [precompiler, readFileSync(new URL(import.meta.url)), readFileSync(join(pyodideFolder, "package.json"))];

// A module on the wrong side of these still works: it is compiled, or its imports are fetched, on first use.
const NOT_IN_PAGE = /\/(cli|solutions)\/|__main__/;
const FOR_CHECKER = /checking|packing|cases|diagnosis|sandbox/;
const IMPORT = /^ *(?:from|import) (?!gridlens|\.)([\w.]+)/gm;

/** @returns {Promise<{python: Files, checker: Files}>} */
export async function pythonFiles() {
  const sources = packageSources();
  const wheel = await cached("wheel", [readFileSync(join(root, "pyproject.toml")), ...sources.flat()], buildWheel);
  const modules = sources.filter(([path]) => path.endsWith(".py") && !NOT_IN_PAGE.test(path));
  const sides = [false, true].map((side) => modules.filter(([path]) => FOR_CHECKER.test(path) === side));
  const micropip = downloadMicropip();

  const imports = sides.map(importsOf);
  const library = await cached("library", [...tools, JSON.stringify(imports)], () =>
    compileLibrary(imports, micropip, wheel),
  );
  const ours = await cached("byte-code", [...tools, ...modules.flat()], () => compileModules(sides));
  return {
    python: {
      "pyodide.asm.wasm": readFileSync(join(pyodideFolder, "pyodide.asm.wasm")),
      // The site has none of the packages that the stock lock lists.
      "pyodide-lock.json": Buffer.from(JSON.stringify({ info: lock.info, packages: {} })),
      "python_stdlib.zip": library.solver,
      [micropip]: readFileSync(join(cacheFolder, micropip)),
      "micropip_byte_code.bin": library.micropip,
      ...wheel,
      "byte_code.bin": ours.solver,
    },
    checker: { "checker_stdlib.bin": library.checker, "checker_byte_code.bin": ours.checker },
  };
}

/** @returns {[path: string, text: string][]} */
function packageSources() {
  return readdirSync(join(root, "py"), { recursive: true, encoding: "utf8" })
    .filter((path) => /\.\w+$/.test(path) && !path.includes("__pycache__"))
    .sort()
    .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(root, "py", path), "utf8")]);
}

/** @param {string[][]} modules */
function importsOf(modules) {
  return [...new Set(modules.flatMap(([, text]) => [...text.matchAll(IMPORT)].map(([, name]) => name)))].sort();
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
  await pyodide.loadPackage(join(cacheFolder, micropip), { messageCallback() {} });
  const [[name, contents]] = Object.entries(wheel);
  pyodide.FS.writeFile(`/tmp/${name}`, contents);
  await pyodide.pyimport("micropip").install(`emfs:/tmp/${name}`);
  const call = precompiling(pyodide);
  const [solver, checker] = call("split_library", ...imports);
  return { solver, checker, micropip: call("compile_micropip") };
}

/** @param {string[][][]} sides the solver's modules, and the checker's */
async function compileModules(sides) {
  const call = precompiling(await loadPyodide({ env: ENVIRONMENT, stdLibURL: join(cacheFolder, "library/solver") }));
  const [solver, checker] = sides.map((modules) => call("compile_sources", modules));
  return { solver, checker };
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
