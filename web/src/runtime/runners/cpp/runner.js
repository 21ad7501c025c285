// Builds and runs C++ and C. The compiler arrives when it is first needed, and stays for the next build.
import { assets } from "gridlens:build";
import { downloadBytes, loadAssets } from "../../assets.js";
import { causeOf } from "../../errors.js";
import { IsolatedWorker } from "../../isolated-worker.js";
import { unsupported } from "../outcomes.js";
import { width } from "../turns.js";
import { supervise, Workers } from "../workers.js";

/**
 * @import { Build } from "#bridge"
 * @import { Context, Runner } from "../pool.js"
 * @import { Compiled } from "./compiler.js"
 * @import { CppApi } from "./worker.js"
 */

const COMPILE_SECONDS = 60;
const LOAD_SECONDS = 60;
const BUILDS_KEPT = 12;

/** Null where this build of the page has no compiler. */
export const compilerSize = () => (assets.cpp ? `${Math.ceil(downloadBytes("cpp") / 1e6)} MB` : null);

/** @type {Workers<CppApi>} */
const compilers = new Workers({
  start: () => IsolatedWorker.start("cpp"),
  most: 1,
  startSeconds: 10,
  status: "Starting the compiler…",
});

/** @type {Workers<CppApi>} */
const runners = new Workers({
  start: async () => new IsolatedWorker((await loadAssets("cpp"))["worker.js"]),
  most: width,
  startSeconds: 0.2,
});

/** @type {Map<string, Compiled>} the latest used comes last */
const kept = new Map();

/**
 * @param {Build} build
 * @param {Context} context
 * @returns {Promise<Compiled>}
 */
async function compiled({ ticket, ...order }, { signal, onStatus }) {
  const key = JSON.stringify(order);
  /** @param {Compiled} result */
  function keep(result) {
    kept.delete(key);
    kept.set(key, result);
    for (const old of [...kept.keys()].slice(0, -BUILDS_KEPT)) kept.delete(old);
    return result;
  }
  const known = kept.get(key);
  if (known) return keep(known);

  /** @param {number} portion */
  const onProgress = (portion) => onStatus(`Downloading the compiler, ${compilerSize()}…`, portion);
  if (compilers.count === 0) onProgress(0);
  await loadAssets("cpp", { signal, onProgress });
  return compilers.use(
    { signal, onStatus },
    async ({ worker }) =>
      kept.get(key) ??
      worker
        .call((api) => api.build(order), COMPILE_SECONDS)
        .then(keep, (error) => ({ outcome: unsupported(`The page's compiler did not finish (${causeOf(error)}).`) })),
  );
}

/** @type {Runner} */
export const clangRunner = {
  async build(build, context) {
    if (!assets.cpp)
      return { outcome: unsupported("This offline file has no compiler for C++ or C. Use the Gridlens site instead.") };
    const { outcome, program } = await compiled(build, context);
    if (!program) return { outcome };
    return {
      outcome,
      run: (run, { signal, onStatus, onText }) =>
        runners.use({ signal, onStatus, key: program, isAlone: run.is_alone }, ({ worker, isPrepared }) =>
          supervise(worker, run.seconds, signal, {
            onText,
            prepare: async () => isPrepared || worker.call((api) => api.load(program), LOAD_SECONDS),
            run: () => worker.call((api) => api.run(run), run.seconds),
          }),
        ),
    };
  },
};
