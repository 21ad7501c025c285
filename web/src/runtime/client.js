// The page's Python: it queues requests, drops the replies that nobody wants, and respawns.
import { signal } from "@preact/signals-core";
import { invalidateAssets, loadAssets } from "./assets.js";
import { AssetError, causeOf, InputError } from "./errors.js";
import { IsolatedWorker } from "./isolated-worker.js";
import { decode, encode } from "./wire.js";

/**
 * @import { Requests, Step } from "#bridge"
 * @import { Message } from "./wire.js"
 * @import { Files } from "./worker-files.js"
 *
 * @typedef {IsolatedWorker<import("./worker.js").PythonApi>} PythonWorker
 * @typedef {{state: "loading", portion: number} | {state: "ready"} | Failed} Status
 * @typedef {{state: "failed", cause: string, isOutdated?: boolean}} Failed outdated: the site has had a new release
 */

/**
 * @template {keyof Requests} Name
 * @typedef {object} RequestOptions
 * @property {AbortSignal} [signal]
 * @property {boolean} [isUrgent] goes before everything that is waiting
 * @property {(portion: number) => void} [onProgress]
 * @property {(event: Requests[Name]["event"]) => Response<Requests[Name]["response"]>} [onEvent]
 */

/**
 * @template T
 * @typedef {[T] extends [null] ? void : T | Promise<T>} Response what goes back to a job after its event
 */

// A worker that the browser has killed sends no error. These timeouts are several times what any call needs.
const PATIENCE_SECONDS = 10;
const PATIENCE_SECONDS_A_MEGABYTE = 1;
const INSTALL_SECONDS = 60;
// As in scripts/divide.py.
const CHECKER_REQUEST = /^(checking|packing|grading|fixing|own)\./;

export class PythonClient {
  status = signal(/** @type {Status} */ ({ state: "loading", portion: 0 }));
  /** @type {(problem: string) => Promise<unknown>} gives Python an own problem's files, when a request lacks them */
  sendProblem = (problem) => Promise.reject(new Error(`nothing has the files of ${problem}`));
  /** @type {PythonWorker | null} */
  #worker = null;
  /** @type {((worker: PythonWorker) => Promise<void>)[]} */
  #queue = [];
  #isWorking = false;
  /** @type {Files | null} the rest of the package and the standard library, once something has needed it */
  #checkerFiles = null;
  #hasChecker = false;

  /** Starts Python, or tries again after a failed start. Requests wait until this succeeds. */
  async start() {
    if (this.#isWorking) return;
    this.#isWorking = true;
    try {
      do {
        if (!this.#worker?.isAlive) this.#worker = await this.#spawn();
        await this.#addChecker(this.#worker);
        await this.#queue.shift()?.(this.#worker);
      } while (this.#queue.length > 0);
    } catch (error) {
      const isOutdated = error instanceof AssetError && error.isOutdated;
      this.status.value = { state: "failed", cause: causeOf(error), isOutdated };
    }
    this.#isWorking = false;
  }

  async #spawn() {
    /** @param {number} portion */
    const onProgress = (portion) => {
      this.status.value = { state: "loading", portion };
    };
    onProgress(0);
    /** @type {PythonWorker} */
    const worker = await IsolatedWorker.start("python", { onProgress });
    await worker.call((api) => api.becomeSolver(), INSTALL_SECONDS).catch(invalidateAssets("python"));
    this.#hasChecker = false;
    this.status.value = { state: "ready" };
    return worker;
  }

  /** @param {PythonWorker} worker */
  async #addChecker(worker) {
    const files = this.#checkerFiles;
    if (!files || this.#hasChecker) return;
    await worker.call((api) => api.addChecker(files), INSTALL_SECONDS);
    this.#hasChecker = true;
  }

  /**
   * Ask `gridlens.bridge`. If the worker dies before anything was reported, a new one is asked.
   * @template {keyof Requests} Name
   * @param {Name} name
   * @param {Requests[Name]["args"]} args
   * @param {RequestOptions<Name>} [options]
   * @returns {Promise<Requests[Name]["reply"]>}
   */
  async request(name, args, options = {}) {
    if (CHECKER_REQUEST.test(name)) this.#checkerFiles ??= await loadAssets("checker", { signal: options.signal });
    let hasReported = false;
    /** @param {unknown} event */
    const onEvent = (event) => {
      hasReported = true;
      return options.onEvent?.(/** @type {Requests[Name]["event"]} */ (event));
    };
    const message = encode(args);
    const seconds = PATIENCE_SECONDS + (message.data.length / 1e6) * PATIENCE_SECONDS_A_MEGABYTE;
    const reply = await this.#job(name, message, { ...options, onEvent }, seconds).catch(async (error) => {
      if (error instanceof InputError || options.signal?.aborted || hasReported) throw error;
      // The build cannot see every import that is made on first use.
      if (/^(ModuleNotFound|Import|Lookup)Error/.test(causeOf(error)))
        this.#checkerFiles ??= await loadAssets("checker");
      return this.#job(name, message, { ...options, onEvent }, 4 * seconds);
    });
    return /** @type {Requests[Name]["reply"]} */ (reply);
  }

  /**
   * @param {string} name
   * @param {Message} args
   * @param {Omit<RequestOptions<never>, "onEvent"> & {onEvent: (event: unknown) => unknown}} options
   * @param {number} seconds
   */
  async #job(name, args, { signal, isUrgent = false, onProgress, onEvent }, seconds) {
    /** @type {PythonWorker | undefined} the worker that holds the job */
    let owner;
    /** @type {number | undefined} */
    let job;
    let response = "null";
    try {
      for (;;) {
        const message = await this.#takeTurn(isUrgent, (worker) => {
          signal?.throwIfAborted();
          owner ??= worker;
          return owner.call((api) => (job ? api.resume(job, response) : api.begin(name, args)), seconds);
        });
        const step = /** @type {Step} */ (decode(message));
        job = "job" in step ? step.job : undefined;
        signal?.throwIfAborted();
        if (step.kind === "refused") throw new InputError(step.refusal);
        if (step.kind === "done") return step.reply;
        if (step.kind === "lacking") {
          await this.sendProblem(step.problem);
          owner = undefined;
        }
        if (step.kind === "progressed") onProgress?.(step.portion);
        response = JSON.stringify((step.kind === "reported" ? await onEvent(step.event) : null) ?? null);
      }
    } finally {
      const [abandoned, holder] = [job, owner];
      // A worker that has died took its jobs with it.
      if (abandoned && holder)
        this.#takeTurn(false, () => holder.call((api) => api.cancel(abandoned), seconds)).catch(() => {});
    }
  }

  /**
   * @template T
   * @param {boolean} isUrgent
   * @param {(worker: PythonWorker) => Promise<T>} action
   * @returns {Promise<T>}
   */
  #takeTurn(isUrgent, action) {
    return new Promise((resolve, reject) => {
      this.#queue[isUrgent ? "unshift" : "push"]((worker) => (async () => action(worker))().then(resolve, reject));
      if (this.status.peek().state !== "failed") this.start();
    });
  }
}
