// Starts, calls and stops one worker. A running call cannot be interrupted, so the only way out is to end the worker.
import { wrap } from "comlink";
import { invalidateAssets, loadAssets } from "./assets.js";

/**
 * @import { Remote } from "comlink"
 * @import { Group } from "gridlens:build"
 * @import { LoadOptions } from "./assets.js"
 * @import { Files } from "./worker-files.js"
 */

const SOURCE = "worker.js";
const START_SECONDS = 60;

// A worker whose own address is a megabyte long takes three times as long to start. So it starts from this, imports
// the address in its first message, and holds later messages back until that is done.
const LOADER = `const held = [];
function hold(event) {
  event.stopImmediatePropagation();
  if (held.push(event.data) === 1) import(event.data).then(release, reportError);
}
function release() {
  removeEventListener("message", hold);
  for (const data of held.splice(0).slice(1)) dispatchEvent(new MessageEvent("message", { data }));
}
addEventListener("message", hold);`;

/** @param {string} script */
const addressOf = (script) => `data:text/javascript;charset=utf-8,${script.replace(/[%#\t\n\r]/g, encodeURIComponent)}`;

export class TimedOut extends Error {}

/**
 * A worker from a data: address has no origin, and so no storage. Unlike one loaded from the site, it inherits the
 * page's content security policy, under which it can reach no other site.
 * @template Api what the worker exposes
 */
export class IsolatedWorker {
  isAlive = true;
  /** @type {(data: Record<string, unknown>) => void} gets all that the worker posts */
  onMessage = () => {};
  #worker;
  /** @type {Remote<Api>} */
  #api;
  /** @type {Set<(reason: unknown) => void>} */
  #waiting = new Set();
  /** @type {unknown} */
  #stopReason;

  /**
   * @param {Uint8Array} source a bundled module
   * @param {typeof Worker} [WorkerClass]
   */
  constructor(source, WorkerClass = Worker) {
    this.#worker = new WorkerClass(addressOf(LOADER), { type: "module" });
    this.#worker.postMessage(addressOf(new TextDecoder().decode(source)));
    this.#api = wrap(this.#worker);
    this.#worker.addEventListener("message", ({ data }) => this.onMessage(data));
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.stop(new Error(event.message || "the worker could not start"));
    };
  }

  /**
   * Runs a group's worker.js, and hands the group's files to its `start`. Aborting stops it, then or later.
   * @template {{start: (files: Files) => unknown}} Api
   * @param {Group} group
   * @param {LoadOptions & {WorkerClass?: typeof Worker}} [options]
   * @returns {Promise<IsolatedWorker<Api>>}
   */
  static async start(group, options = {}) {
    /** @type {IsolatedWorker<{start: (files: Files) => unknown}> | undefined} */
    let worker;
    options.signal?.addEventListener("abort", () => worker?.stop(options.signal?.reason));
    const { [SOURCE]: source, ...files } = await loadAssets(group, {
      ...options,
      // The worker gets going while the larger files arrive.
      onFile(name, bytes) {
        if (name === SOURCE) worker = new IsolatedWorker(bytes, options.WorkerClass);
      },
    }).catch((error) => {
      worker?.stop();
      throw error;
    });
    options.signal?.throwIfAborted();
    worker ??= new IsolatedWorker(source, options.WorkerClass);
    await worker.call((api) => api.start(files), START_SECONDS).catch(invalidateAssets(group));
    return /** @type {IsolatedWorker<Api>} */ (worker);
  }

  /**
   * Expected failures come back as values, so any exception means that this worker cannot be trusted.
   * @template T
   * @param {(api: Remote<Api>) => Promise<T>} action
   * @param {number} seconds after which the worker is stopped, with `TimedOut`
   * @returns {Promise<T>}
   */
  call(action, seconds) {
    if (!this.isAlive) return Promise.reject(this.#stopReason);
    return new Promise((resolve, reject) => {
      const watchdog = setTimeout(
        () => this.stop(new TimedOut(`no reply in ${Math.round(seconds)} s`)),
        seconds * 1000,
      );
      /** @type {<V>(settle: (value: V) => void) => (value: V) => void} */
      const finishing = (settle) => (value) => {
        clearTimeout(watchdog);
        this.#waiting.delete(fail);
        settle(value);
      };
      const fail = finishing(reject);
      this.#waiting.add(fail);
      action(this.#api).then(finishing(resolve), (error) => this.stop(error));
    });
  }

  /** @param {unknown} [reason] what its calls reject with */
  stop(reason = new Error("the worker has stopped")) {
    this.isAlive = false;
    this.#stopReason ??= reason;
    this.#worker.terminate();
    for (const fail of this.#waiting) fail(reason);
  }
}
