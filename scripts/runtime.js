// Gathers what the worker needs to start Python.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { pip, python } from "./setup.js";
import { readJson, root, run, stamp } from "./shell.js";

const pyodideFolder = join(root, "node_modules/pyodide");
const cache = join(root, ".cache");
const built = join(cache, "runtime");

/** @returns {Promise<{files: Map<string, Buffer>}>} */
export async function pythonRuntime() {
  const lock = readJson(join(pyodideFolder, "pyodide-lock.json"));
  const micropip = downloadMicropip(lock);
  const fresh = stamp(join(built, "stamp"), [JSON.stringify(lock.info), ...sources()]);
  if (!fresh.isFresh) {
    rmSync(built, { recursive: true, force: true });
    mkdirSync(built, { recursive: true });
    run(python, ["-m", "hatchling", "build", "--target", "wheel", "--directory", built]);
    await precompile(micropip);
    fresh.save();
  }

  /** @type {[folder: string, name: string][]} */
  const paths = [
    [pyodideFolder, "pyodide.mjs"],
    [pyodideFolder, "pyodide.asm.mjs"],
    [pyodideFolder, "pyodide.asm.wasm"],
    [built, "python_stdlib.zip"],
    [built, wheelName()],
    [built, "byte_code.zip"],
    [cache, micropip],
  ];
  const files = new Map(paths.map(([folder, name]) => [name, readFileSync(join(folder, name))]));
  // The site has none of the packages that the stock lock lists.
  files.set("pyodide-lock.json", Buffer.from(JSON.stringify({ info: lock.info, packages: {} })));
  return { files };
}

/**
 * Pyodide's npm package lacks micropip, and pip hides it from a Python older than Pyodide's.
 * @param {any} lock
 * @returns {string} the wheel's name
 */
function downloadMicropip(lock) {
  const { version, file_name: name } = lock.packages.micropip;
  if (!existsSync(join(cache, name))) {
    const target = ["--only-binary=:all:", "--python-version", lock.info.python];
    pip(["download", "--no-deps", ...target, "--dest", cache, `micropip==${version}`]);
  }
  return name;
}

function sources() {
  const modules = readdirSync(join(root, "py"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".py"))
    .map((path) => join("py", path));
  const paths = [...modules.sort(), "pyproject.toml", "package-lock.json", "scripts/precompile.py"];
  return paths.flatMap((path) => [path, readFileSync(join(root, path))]);
}

function wheelName() {
  return readdirSync(built).filter((name) => name.endsWith(".whl"))[0];
}

/**
 * Start Python as the page does, then compile the modules that it used.
 * @param {string} micropip
 */
async function precompile(micropip) {
  const pyodide = await loadPyodide();
  await pyodide.loadPackage(join(cache, micropip), { messageCallback() {} });
  pyodide.FS.writeFile(`/tmp/${wheelName()}`, readFileSync(join(built, wheelName())));
  await pyodide.pyimport("micropip").install(`emfs:/tmp/${wheelName()}`);
  const bridge = pyodide.pyimport("gridlens.bridge");
  for (const group of bridge.groups()) if (!["checking", "packing"].includes(group)) bridge.requests_in(group);

  pyodide.runPython(readFileSync(join(root, "scripts/precompile.py"), "utf8"));
  pyodide.FS.writeFile("/tmp/stock.zip", readFileSync(join(pyodideFolder, "python_stdlib.zip")));
  pyodide.globals.get("precompile_packages")("/tmp/byte_code.zip");
  pyodide.globals.get("precompile_library")("/tmp/stock.zip", "/tmp/python_stdlib.zip");
  for (const name of ["byte_code.zip", "python_stdlib.zip"]) {
    writeFileSync(join(built, name), pyodide.FS.readFile(`/tmp/${name}`));
  }
}
