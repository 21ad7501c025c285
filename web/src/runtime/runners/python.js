// Runs a Python solution in a worker of its own, and turns whatever happens there into an outcome.
import { catalogue } from "#bridge";
import { loadAssets } from "../assets.js";
import { IsolatedWorker, TimedOut } from "../isolated-worker.js";
import { sealedWorkerClass } from "../sealed-frame.js";
import { killedBy, timedOut } from "./python-endings.js";

/**
 * @import { LoadOptions, Runner } from "./runner.js"
 *
 * @typedef {IsolatedWorker<import("../worker.js").PythonApi>} PythonWorker
 * @typedef {{worker: Promise<PythonWorker>, life: AbortController}} Starting
 */

const LOAD_SECONDS = 60;
// The sandbox ends a slow program itself, and keeps its output, unless it is stuck in one built-in call.
const GRACE_SECONDS = 1;

/** @type {Starting | null} */
let spare = null;

/** @type {Runner} */
export const pythonRunner = {
  warmUp() {
    if (spare) return;
    const starting = startSandbox();
    starting.worker.catch(() => {
      if (spare === starting) spare = null;
    });
    spare = starting;
  },

  async load(source, options) {
    let { worker, failure } = await loadProgram(source, options);
    if (failure) return failure;
    return {
      async run(input, seconds) {
        if (!worker.isAlive) ({ worker } = await loadProgram(source, { ...options, onProgress() {} }));
        try {
          const { outcome, isSpent } = await worker.call(
            (api) => api.run(input, seconds, catalogue.limits.output_bytes),
            seconds + GRACE_SECONDS,
          );
          if (isSpent) worker.stop();
          return outcome;
        } catch (error) {
          options.signal.throwIfAborted();
          return error instanceof TimedOut ? timedOut(seconds) : killedBy(error);
        }
      },
    };
  },
};

/** @returns {Starting} */
function startSandbox() {
  const life = new AbortController();
  const { signal } = life;
  async function start() {
    /** @type {Promise<PythonWorker>} */
    const starting = IsolatedWorker.start("python", { signal, WorkerClass: await sealedWorkerClass() });
    const [worker, files] = await Promise.all([starting, loadAssets("checker", { signal })]);
    await worker.call((api) => api.becomeSandbox(files), LOAD_SECONDS);
    return worker;
  }
  const worker = start();
  worker.catch(() => life.abort());
  return { worker, life };
}

/**
 * @param {string} source
 * @param {LoadOptions} options
 */
async function loadProgram(source, { signal, onProgress }) {
  signal.throwIfAborted();
  const { worker: starting, life } = spare ?? startSandbox();
  spare = null;
  signal.addEventListener("abort", () => life.abort(signal.reason));
  onProgress("Starting Python…", null);
  const worker = await starting;
  const failure = await worker.call((api) => api.load(source), LOAD_SECONDS);
  if (failure) worker.stop();
  return { worker, failure };
}
