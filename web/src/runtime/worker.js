// Python's worker. Once started, it becomes either the solver or a sandbox for solutions.
import { expose, transfer } from "comlink";
import { addCheckerLibrary, completeGridlens, installGridlens, layByteCode } from "./installing.js";
import { postText } from "./runners/output.js";
import { Machine } from "./runners/python/machine.js";
import { Sandbox } from "./runners/python/sandbox.js";
import { FILES_ADDRESS, serveFiles } from "./worker-files.js";

/**
 * @import { PyodideAPI } from "pyodide"
 * @import { PyProxy } from "pyodide/ffi"
 * @import { Message } from "./wire.js"
 * @import { Files } from "./worker-files.js"
 */

/** @type {Machine} */
let machine;
/** @type {PyodideAPI} */
let pyodide;
/** @type {Files} */
let files;
/** @type {PyProxy} `gridlens.bridge` */
let bridge;
/** @type {Sandbox} */
let sandbox;

/**
 * Pyodide would only log a failure of its WebAssembly, and then wait for ever.
 * @returns {Promise<never>}
 */
function failureOfWebAssembly() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instantiated = instantiate(source, imports);
      instantiated.catch(reject);
      return instantiated;
    };
  });
}

/**
 * @param {PyProxy} reply a `bridge.Message`
 * @returns {Message}
 */
function unpacked(reply) {
  const [json, data] = reply.toJs();
  reply.destroy();
  return transfer({ json, data }, [data.buffer]);
}

const api = {
  /** @param {Files} given */
  async start(given) {
    files = given;
    serveFiles(files);
    machine = await Promise.race([failureOfWebAssembly(), Machine.start({ indexURL: FILES_ADDRESS })]);
    pyodide = machine.pyodide;
  },

  async becomeSolver() {
    bridge = await installGridlens(pyodide, files, FILES_ADDRESS);
    files = {};
    serveFiles(files);
  },
  /** @param {Files} checkerFiles */
  addChecker(checkerFiles) {
    completeGridlens(pyodide, checkerFiles);
    addCheckerLibrary(pyodide, checkerFiles);
    layByteCode(pyodide, checkerFiles["checker_byte_code.bin"]);
  },
  /** @type {(name: string, args: Message) => Message} */
  begin(name, { json, data }) {
    const bytes = pyodide.toPy(data);
    try {
      return unpacked(bridge.begin(name, json, bytes));
    } finally {
      bytes.destroy();
    }
  },
  /** @type {(job: number, response: string) => Message} */
  resume: (job, response) => unpacked(bridge.resume(job, response)),
  /** @type {(job: number) => void} */
  cancel: (job) => bridge.cancel(job),

  /** @param {Files} checkerFiles */
  becomeSandbox(checkerFiles) {
    sandbox = new Sandbox(machine, { ...files, ...checkerFiles });
    files = {};
    serveFiles(files);
  },
  /** @type {Sandbox["compile"]} */
  compile: (source) => sandbox.compile(source),
  /** @type {Sandbox["importAhead"]} */
  importAhead: (modules) => sandbox.importAhead(modules),
  /** @type {Sandbox["run"]} */
  run: (program, run) => sandbox.run(program, run, postText),
};

/** @typedef {typeof api} PythonApi */

expose(api);
