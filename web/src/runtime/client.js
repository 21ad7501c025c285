// The page's Python: it queues requests, drops the replies that nobody wants, and respawns.
import { signal } from "@preact/signals-core";
import { causeOf, InputError } from "./errors.js";
import { PythonWorker } from "./python-worker.js";
import { decode, encode } from "./wire.js";

/**
 * @import { Requests, Step } from "#bridge"
 * @import { Message } from "./wire.js"
 *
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

// A worker that the browser has killed says nothing. These are several times what any call needs.
const PATIENCE_SECONDS = 10;
const PATIENCE_SECONDS_A_MEGABYTE = 1;

export class PythonClient {
  status = signal(/** @type {Status} */ ({ state: "loading", portion: 0 }));
  /** @type {PythonWorker | null} */
  #worker = null;
  /** @type {((worker: PythonWorker) => Promise<void>)[]} */
  #queue = [];
  #isWorking = false;

  /** Starts Python, or tries again after a failed start. Requests wait until this succeeds. */
  async start() {
    if (this.#isWorking) return;
    this.#isWorking = true;
    try {
      do {
        if (!this.#worker?.isAlive) this.#worker = await this.#spawn();
        await this.#queue.shift()?.(this.#worker);
      } while (this.#queue.length > 0);
    } catch (error) {
      this.status.value = { state: "failed", cause: causeOf(error) };
    }
    this.#isWorking = false;
  }

  async #spawn() {
    /** @param {number} portion */
    const onProgress = (portion) => {
      this.status.value = { state: "loading", portion };
    };
    onProgress(0);
    const worker = await PythonWorker.start("solver", onProgress);
    this.status.value = { state: "ready" };
    return worker;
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
    let hasReported = false;
    /** @param {unknown} event */
    const onEvent = (event) => {
      hasReported = true;
      return options.onEvent?.(/** @type {Requests[Name]["event"]} */ (event));
    };
    const message = encode(args);
    const seconds = PATIENCE_SECONDS + (message.data.length / 1e6) * PATIENCE_SECONDS_A_MEGABYTE;
    const reply = await this.#job(name, message, { ...options, onEvent }, seconds).catch((error) => {
      if (error instanceof InputError || options.signal?.aborted || hasReported) throw error;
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
          return owner.call(
            (api) => (job ? api.resume(job, response) : api.begin(name, args.json, args.data)),
            seconds,
          );
        });
        const step = /** @type {Step} */ (decode(message));
        job = "job" in step ? step.job : undefined;
        signal?.throwIfAborted();
        if (step.kind === "refused") throw new InputError(step.refusal);
        if (step.kind === "done") return step.reply;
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
