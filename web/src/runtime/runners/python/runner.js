// Runs Python solutions in sealed workers. sandbox.js is the other end.
import { loadAssets } from "../../assets.js";
import { causeOf } from "../../errors.js";
import { IsolatedWorker } from "../../isolated-worker.js";
import { sealedWorkerClass } from "../../sealed-frame.js";
import { outcome, unsupported } from "../outcomes.js";
import { width } from "../turns.js";
import { supervise, Workers } from "../workers.js";

/**
 * @import { PythonApi } from "../../worker.js"
 * @import { Runner } from "../pool.js"
 * @import { Held } from "../workers.js"
 */

const LOAD_SECONDS = 60;
// The sandbox ends a slow program itself, unless it is stuck in one built-in call.
const GRACE_SECONDS = 1;

async function start() {
  const life = new AbortController();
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

/** @type {Runner} */
export const pythonRunner = {
  warmUp: () => void workers.warmUp(2),

  async build({ source, kind }, context) {
    if (kind === "checked") return { outcome: unsupported("Python has no checked build.") };
    const program = JSON.stringify(source);

    /** @param {Held<PythonApi>} held */
    async function load(held) {
      if (held.program === program) return null;
      const failure = await held.worker
        .call((api) => api.load(program), LOAD_SECONDS)
        .catch((error) => unsupported(`The browser's Python could not compile it (${causeOf(error)}).`));
      held.program = failure ? null : program;
      return failure;
    }

    const failure = await workers.use({ ...context, program }, load);
    if (failure) return { outcome: failure };
    return {
      outcome: outcome("finished"),
      run: (run, { signal, onStatus }) =>
        workers.use({ signal, onStatus, program, isAlone: run.is_alone }, async (held) => {
          const { worker } = held;
          return (
            (await load(held)) ??
            supervise(worker, run.seconds, signal, async () => {
              const ran = await worker.call((api) => api.run(run), run.seconds + GRACE_SECONDS);
              if (ran.isSpent) worker.stop();
              return ran.outcome;
            })
          );
        }),
    };
  },
};
