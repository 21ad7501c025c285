// Runs Python solutions in sealed workers. sandbox.js is the other end.
import { loadAssets } from "../../assets.js";
import { IsolatedWorker } from "../../isolated-worker.js";
import { sealedWorkerClass } from "../../sealed-frame.js";
import { stopped, unsupported } from "../outcomes.js";
import { width } from "../turns.js";
import { supervise, Workers } from "../workers.js";

/**
 * @import { Source } from "#bridge"
 * @import { PythonApi } from "../../worker.js"
 * @import { Runner } from "../pool.js"
 */

const LOAD_SECONDS = 60;
// The sandbox ends a slow program itself, unless it is stuck in one built-in call.
const GRACE_SECONDS = 1;

/** @param {AbortSignal} signal */
async function start(signal) {
  const life = new AbortController();
  signal.addEventListener("abort", () => life.abort());
  try {
    /** @type {Promise<IsolatedWorker<PythonApi>>} */
    const starting = IsolatedWorker.start("python", { signal: life.signal, WorkerClass: await sealedWorkerClass() });
    const [worker, files] = await Promise.all([starting, loadAssets("checker")]);
    await worker.call((api) => api.becomeSandbox(files), LOAD_SECONDS);
    return worker;
  } catch (error) {
    life.abort();
    throw error;
  }
}

const workers = new Workers({ start, most: width, startSeconds: 1.5, status: "Starting Python…" });

/**
 * A sandbox is kept ready for Python, and gives its memory and its core back to any other language.
 * @param {Source["language"]} language in the editor
 */
export const prepareFor = (language) => (language === "python" ? workers.warmUp() : workers.coolDown());

/** @type {Runner} */
export const pythonRunner = {
  async build({ source, kind }, context) {
    if (kind === "checked") return { outcome: unsupported("Python has no checked build.") };
    const { outcome, program } = await workers.use(context, ({ worker }) =>
      worker
        .call((api) => api.compile(source), LOAD_SECONDS)
        .catch((error) => ({ outcome: stopped(error), program: null })),
    );
    if (!program) return { outcome };
    // Programs that import the same modules start from the same copy of memory.
    const key = program.modules.join();
    return {
      outcome,
      run: (run, { signal, onStatus, onText }) =>
        workers.use({ signal, onStatus, key, isAlone: run.is_alone }, ({ worker, isPrepared }) =>
          supervise(worker, run.seconds, signal, {
            onText,
            prepare: async () => isPrepared || worker.call((api) => api.importAhead(program.modules), LOAD_SECONDS),
            async run() {
              const ran = await worker.call((api) => api.run(program, run), run.seconds + GRACE_SECONDS);
              if (ran.isSpent) worker.stop();
              return ran.outcome;
            },
          }),
        ),
    };
  },
};
