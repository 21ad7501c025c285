// Puts the build's files into a running Pyodide. scripts/precompile.py makes them.

/**
 * @import { PyodideAPI } from "pyodide"
 * @import { Files } from "./worker-files.js"
 */

/**
 * @param {PyodideAPI} pyodide
 * @param {Files} files
 * @param {string} address where Pyodide can fetch those files
 * @returns {Promise<import("pyodide/ffi").PyProxy>} `gridlens.bridge`
 */
export async function installGridlens(pyodide, files, address) {
  // Garbage collection is wasted during imports, since nearly all that they make stays in use.
  const collector = pyodide.pyimport("gc");
  collector.disable();
  await pyodide.loadPackage(address + wheelName(files, "micropip"), { messageCallback() {} });
  for (const name of ["micropip_byte_code.bin", "byte_code.bin"]) layByteCode(pyodide, files[name]);
  await pyodide.pyimport("micropip").install(`emfs:${writeWheel(pyodide, files, "gridlens_solver")}`);
  const bridge = pyodide.pyimport("gridlens.bridge");
  collector.freeze();
  collector.enable();
  return bridge;
}

/**
 * @param {PyodideAPI} pyodide
 * @param {Files} files
 * @param {string} [project] by default the whole package, which is among the checker's files
 * @returns {string} its path
 */
export function writeWheel(pyodide, files, project = "gridlens") {
  const name = wheelName(files, project);
  pyodide.FS.writeFile(`/lib/${name}`, files[name]);
  return `/lib/${name}`;
}

/**
 * @param {Files} files
 * @param {string} project
 */
export function wheelName(files, project) {
  return String(Object.keys(files).find((name) => name.startsWith(`${project}-`)));
}

/**
 * @param {PyodideAPI} pyodide
 * @param {Uint8Array} archive a marshalled dictionary from paths to contents
 */
export function layByteCode(pyodide, archive) {
  const script = `import marshal, os
for path, contents in marshal.loads(data).items():
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "wb", buffering=0) as file:
        file.write(contents)`;
  runWith(pyodide, script, archive);
}

/**
 * The checker's half of the standard library continues the solver's archive, and ends with a directory of both.
 * @param {PyodideAPI} pyodide
 * @param {Files} files
 */
export function addCheckerLibrary(pyodide, files) {
  const script = `import importlib, sys
with open(next(path for path in sys.path if path.endswith(".zip")), "ab") as library:
    library.write(data)
importlib.invalidate_caches()`;
  runWith(pyodide, script, files["checker_stdlib.bin"]);
}

/**
 * Adds the rest of the whole wheel to the solver's part of the package.
 * @param {PyodideAPI} pyodide
 * @param {Files} files
 */
export function completeGridlens(pyodide, files) {
  const script = `import io, os, site, zipfile
folder, wheel = site.getsitepackages()[0], zipfile.ZipFile(io.BytesIO(data))
wheel.extractall(folder, [name for name in wheel.namelist() if not os.path.exists(f"{folder}/{name}")])`;
  runWith(pyodide, script, files[wheelName(files, "gridlens")]);
}

/**
 * @param {PyodideAPI} pyodide
 * @param {string} script
 * @param {Uint8Array} data
 */
function runWith(pyodide, script, data) {
  const globals = pyodide.toPy({ data });
  pyodide.runPython(script, { globals });
  globals.destroy();
}
