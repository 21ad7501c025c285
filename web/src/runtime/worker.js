// Every worker runs this one module, from a data: address: it has no origin, and so no storage.
import { expose, transfer } from "comlink";

/** @typedef {import("./assets.js").Assets} Assets */
/** @typedef {import("pyodide").PyodideAPI} Pyodide */

// Pyodide wants an address for its files. Nothing is ever sent to this one.
const FILES = "https://gridlens.invalid/";
const STDERR_KEPT = 16_384;

/** @type {Pyodide} */
let pyodide;
/** @type {any} `gridlens.bridge` or `gridlens.sandbox` */
let entry;

/**
 * @param {Assets} assets
 * @param {"solver" | "sandbox"} role
 */
async function start(assets, role) {
  const realFetch = self.fetch;
  self.fetch = async (address) => {
    const file = assets[String(address).slice(FILES.length)];
    return new Response(file, { status: file ? 200 : 404 });
  };
  pyodide = await Promise.race([compileAhead(assets["pyodide.asm.wasm"]), loadRuntime(assets)]);

  const [micropip, wheel] = ["micropip-", "gridlens-"].map((prefix) =>
    String(Object.keys(assets).find((name) => name.startsWith(prefix))),
  );
  pyodide.FS.writeFile(`/tmp/${wheel}`, new Uint8Array(await assets[wheel].arrayBuffer()));
  if (role === "solver") {
    // Imports make no garbage worth looking for, and what they make is there to stay.
    const collector = pyodide.pyimport("gc");
    collector.disable();
    await pyodide.loadPackage(FILES + micropip, { messageCallback() {} });
    const [extractDir] = pyodide.pyimport("site").getsitepackages();
    pyodide.unpackArchive(await assets["byte_code.zip"].arrayBuffer(), "zip", { extractDir });
    await pyodide.pyimport("micropip").install(`emfs:/tmp/${wheel}`);
    entry = pyodide.pyimport("gridlens.bridge");
    collector.freeze();
    collector.enable();
  } else {
    // A wheel can be imported as it is, which is sooner and leaves micropip out of the solution's way.
    pyodide.pyimport("sys").path.append(`/tmp/${wheel}`);
    entry = pyodide.pyimport("gridlens.sandbox");
    entry.prepare();
  }
  self.fetch = realFetch;
}

/** @param {Assets} assets */
async function loadRuntime(assets) {
  const [loader, runtime] = await Promise.all(
    [assets["pyodide.mjs"], assets["pyodide.asm.mjs"]].map(
      (blob) => import(/* @vite-ignore */ URL.createObjectURL(new Blob([blob], { type: "text/javascript" }))),
    ),
  );
  return loader.loadPyodide({ indexURL: FILES, packageBaseUrl: FILES, createPyodideModule: runtime.default });
}

/**
 * Compiles the WebAssembly while Pyodide's modules load, and reports a failure: Pyodide would only log
 * it, and then wait for ever.
 * @param {Blob} wasm
 * @returns {Promise<never>}
 */
function compileAhead(wasm) {
  const compiled = WebAssembly.compileStreaming(
    new Response(wasm, { headers: { "Content-Type": "application/wasm" } }),
  );
  return new Promise((_, reject) => {
    compiled.catch(reject);
    WebAssembly.instantiateStreaming = (_source, imports) => {
      const instantiated = compiled.then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, imports),
      }));
      instantiated.catch(reject);
      return instantiated;
    };
  });
}

/**
 * @template T
 * @param {Uint8Array} bytes
 * @param {(pythonBytes: unknown) => T} use
 */
function withPythonBytes(bytes, use) {
  const view = pyodide.toPy(bytes);
  try {
    return use(view);
  } finally {
    view.destroy();
  }
}

/**
 * @param {any} proxy a `bridge.Reply`
 * @returns {{json: string, data: Uint8Array}}
 */
function unpacked(proxy) {
  const [json, data] = proxy.toJs();
  proxy.destroy();
  return transfer({ json, data }, [data.buffer]);
}

/**
 * @param {string} source
 * @param {Uint8Array} input
 * @param {number} outputLimit
 * @returns {import("#bridge").Outcome}
 */
function run(source, input, outputLimit) {
  const [outDecoder, errorDecoder] = [new TextDecoder("utf-8", { ignoreBOM: true }), new TextDecoder()];
  let [stdout, stderr, printed] = ["", "", 0];
  pyodide.setStdout({
    /** @param {Uint8Array} bytes */
    write(bytes) {
      printed += bytes.length;
      // The program sees a failed write, as on a judge that cuts off its output.
      if (printed > outputLimit) throw new pyodide.FS.ErrnoError(pyodide.ERRNO_CODES.EFBIG);
      stdout += outDecoder.decode(bytes, { stream: true });
      return bytes.length;
    },
  });
  pyodide.setStderr({
    /** @param {Uint8Array} bytes */
    write(bytes) {
      stderr = (stderr + errorDecoder.decode(bytes.subarray(-STDERR_KEPT), { stream: true })).slice(-STDERR_KEPT);
      return bytes.length;
    },
  });
  const { ending, cause, traceback } = JSON.parse(withPythonBytes(input, (text) => entry.run(source, text)));
  if (printed > outputLimit) return { ending: "flooded", stdout };
  return { ending, cause, stdout, stderr: stderr + traceback };
}

const api = {
  start,
  run,
  /** @type {(name: string, args: string, data: Uint8Array) => ReturnType<typeof unpacked>} */
  begin: (name, args, data) => unpacked(withPythonBytes(data, (bytes) => entry.begin(name, args, bytes))),
  /** @type {(job: number, answer: string) => ReturnType<typeof unpacked>} */
  resume: (job, answer) => unpacked(entry.resume(job, answer)),
  /** @type {(job: number) => void} */
  cancel: (job) => entry.cancel(job),
};

/** @typedef {typeof api} WorkerApi */

expose(api);
