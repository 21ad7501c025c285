// Runs C++ and C: the compiler arrives when it is first needed, and stays for the next check.
import { proxy } from "comlink";
import { catalogue } from "#bridge";
import { downloadBytes, loadAssets } from "../../assets.js";
import { causeOf } from "../../errors.js";
import { IsolatedWorker, TimedOut } from "../../isolated-worker.js";
import { compileFailure, excuse, formatMismatch } from "./limits.js";

/**
 * @import { Remote } from "comlink"
 * @import { LoadOptions, Run, Runner } from "../runner.js"
 * @import { Compiler, Recipe } from "./compiler.js"
 * @import { CppApi } from "./worker.js"
 */

const COMPILE_SECONDS = 120;
const LOAD_SECONDS = 60;

/** @type {IsolatedWorker<CppApi> | undefined} */
let compiler;
/** @type {{key: string, built: Awaited<ReturnType<Compiler["build"]>>} | undefined} */
let latest;

export const compilerSize = () => `${Math.ceil(downloadBytes("cpp") / 1e6)} MB`;

/**
 * @param {Recipe["language"]} language
 * @returns {Runner}
 */
export const clangRunner = (language) => ({
  async load(source, options) {
    const key = `${language} ${source}`;
    if (latest?.key !== key || !latest.built.output)
      latest = { key, built: await withCompiler((api) => api.build(source, language), options) };
    const { output, message, recipe } = latest.built;
    if (!output) return compileFailure(message);

    const run = runnerOf(output, options.signal);
    return {
      run: async (input, seconds) => excuse(await run(input, seconds), source),
      async runSanitized(input, seconds) {
        const mismatch = formatMismatch(message);
        if (mismatch) return mismatch;
        // The next check would rather wait for this short build than start the compiler again.
        const unstoppable = { signal: new AbortController().signal, onProgress() {} };
        const sanitized = await withCompiler((api) => api.buildSanitized(recipe), unstoppable);
        if (!sanitized.output) return { ending: "not-compiled" };
        return runnerOf(sanitized.output, options.signal)(input, seconds);
      },
    };
  },
});

/**
 * @template T
 * @param {(api: Remote<CppApi>) => Promise<T>} action
 * @param {LoadOptions} options aborting ends the compiler only while it works
 */
async function withCompiler(action, { signal, onProgress }) {
  signal.throwIfAborted();
  const life = new AbortController();
  const end = () => life.abort(signal.reason);
  signal.addEventListener("abort", end);
  try {
    if (!compiler?.isAlive) {
      /** @param {number} portion */
      const onDownload = (portion) =>
        portion < 1
          ? onProgress(`Downloading the compiler, ${compilerSize()}…`, portion)
          : onProgress("Starting the compiler…", null);
      onDownload(0);
      compiler = await IsolatedWorker.start("cpp", { signal: life.signal, onProgress: onDownload });
    }
    const worker = /** @type {IsolatedWorker<CppApi>} */ (compiler);
    life.signal.addEventListener("abort", () => worker.stop(signal.reason));
    onProgress("Compiling…", null);
    return await worker.call(action, COMPILE_SECONDS);
  } finally {
    signal.removeEventListener("abort", end);
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} wasm
 * @param {AbortSignal} signal
 * @returns {Run}
 */
function runnerOf(wasm, signal) {
  /** @type {IsolatedWorker<CppApi> | undefined} */
  let worker;
  let [runs, stdout] = [0, ""];
  /** @type {(run: number, text: string) => void} */
  const onOutput = (run, text) => {
    if (run === runs) stdout = text;
  };
  signal.addEventListener("abort", () => worker?.stop(signal.reason));

  return async (input, seconds) => {
    if (!worker?.isAlive) {
      worker = new IsolatedWorker((await loadAssets("cpp", { signal }))["worker.js"]);
      await worker.call((api) => api.load(wasm, proxy(onOutput)), LOAD_SECONDS);
    }
    [runs, stdout] = [runs + 1, ""];
    try {
      return await worker.call((api) => api.run(runs, input, catalogue.limits.output_bytes), seconds);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof TimedOut)
        return { ending: "timed-out", stdout, cause: `It was stopped after ${seconds} s.` };
      return { ending: "unsupported", cause: `The browser could not start it (${causeOf(error)}).` };
    }
  };
}
