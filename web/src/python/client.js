// The page's Python: it queues requests, drops the replies that nobody wants, and respawns.
import { Runtime } from "./runtime.js";

/**
 * @typedef {{state: "loading", portion: number} | {state: "ready"} | {state: "failed", cause: string}} Status
 *
 * @typedef {object} RequestOptions
 * @property {Uint8Array} [data]
 * @property {AbortSignal} [signal]
 * @property {boolean} [isUrgent] goes before everything that is waiting
 * @property {(portion: number) => void} [onProgress]
 * @property {(event: any) => unknown} [onEvent] what it returns goes back to the job
 */

// A worker that the browser has killed says nothing. These are several times what any call needs.
const PATIENCE_SECONDS = 10;
const PATIENCE_SECONDS_A_MEGABYTE = 1;

/** Python's refusal of bad input. */
export class InputError extends Error {
  /** @param {{message: string, line?: number | null, culprit?: string}} refusal */
  constructor({ message, line = null, culprit = "" }) {
    super(message);
    this.line = line;
    this.culprit = culprit;
  }
}

export class PythonClient {
  /** @type {Runtime | null} */
  #runtime = null;
  /** @type {((runtime: Runtime) => Promise<void>)[]} */
  #queue = [];
  #isWorking = false;
  #hasFailed = false;
  #onStatus;

  /** @param {(status: Status) => void} onStatus */
  constructor(onStatus) {
    this.#onStatus = onStatus;
  }

  /** Starts Python, or tries again after a failed start. Requests wait until this succeeds. */
  async start() {
    if (this.#isWorking) return;
    [this.#isWorking, this.#hasFailed] = [true, false];
    try {
      do {
        if (!this.#runtime?.isAlive) this.#runtime = await this.#spawn();
        await this.#queue.shift()?.(this.#runtime);
      } while (this.#queue.length > 0);
    } catch (error) {
      this.#hasFailed = true;
      this.#onStatus({ state: "failed", cause: causeOf(error) });
    }
    this.#isWorking = false;
  }

  async #spawn() {
    this.#onStatus({ state: "loading", portion: 0 });
    const runtime = await Runtime.start("solver", (portion) => this.#onStatus({ state: "loading", portion }));
    this.#onStatus({ state: "ready" });
    return runtime;
  }

  /**
   * Ask `gridlens.bridge`. If the worker dies before anything was reported, a new one is asked.
   * @param {string} name
   * @param {object} args
   * @param {RequestOptions} [options]
   * @returns {Promise<any>} the value, with the reply's bytes as its `data`
   */
  async request(name, args, options = {}) {
    let hasReported = false;
    /** @param {unknown} event */
    const onEvent = (event) => {
      hasReported = true;
      return options.onEvent?.(event);
    };
    const seconds = PATIENCE_SECONDS + ((options.data?.length ?? 0) / 1e6) * PATIENCE_SECONDS_A_MEGABYTE;
    try {
      return await this.#job(name, args, { ...options, onEvent }, seconds);
    } catch (error) {
      if (error instanceof InputError || options.signal?.aborted || hasReported) throw error;
      return await this.#job(name, args, options, 4 * seconds);
    }
  }

  /**
   * @param {string} name
   * @param {object} args
   * @param {RequestOptions} options
   * @param {number} seconds
   */
  async #job(name, args, { data = new Uint8Array(), signal, isUrgent = false, onProgress, onEvent }, seconds) {
    /** @type {Runtime | undefined} the worker that holds the job */
    let owner;
    /** @type {number | undefined} */
    let job;
    let answer = "null";
    try {
      for (;;) {
        const { json, data: bytes } = await this.#takeTurn(isUrgent, (runtime) => {
          signal?.throwIfAborted();
          owner ??= runtime;
          return owner.call(
            (api) => (job ? api.resume(job, answer) : api.begin(name, JSON.stringify(args), data)),
            seconds,
          );
        });
        const reply = JSON.parse(json);
        job = reply.job;
        signal?.throwIfAborted();
        if (reply.error) throw new InputError(reply.error);
        if (reply.value) return { ...reply.value, data: bytes };
        if (!reply.event) onProgress?.(reply.progress);
        answer = JSON.stringify((reply.event && (await onEvent?.({ ...reply.event, data: bytes }))) ?? null);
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
   * @param {(runtime: Runtime) => Promise<T>} action
   * @returns {Promise<T>}
   */
  #takeTurn(isUrgent, action) {
    return new Promise((resolve, reject) => {
      this.#queue[isUrgent ? "unshift" : "push"]((runtime) => (async () => action(runtime))().then(resolve, reject));
      if (!this.#hasFailed) this.start();
    });
  }
}

/**
 * The line of an error that says what happened: for a Python traceback, its last.
 * @param {unknown} error
 */
export function causeOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  return (text.trim().split("\n").at(-1) ?? "").slice(0, 200).replace(/\.$/, "");
}
