// One worker's life. A running Python call cannot be interrupted, so the only way out is to end it.
import { workerSource } from "gridlens:build";
import { wrap } from "comlink";
import { forgetAssets, loadAssets } from "./assets.js";

/** @typedef {import("comlink").Remote<import("./worker.js").WorkerApi>} Api */

const START_SECONDS = 60;

export class TimedOut extends Error {}

export class PythonWorker {
  isAlive = true;
  #worker = new Worker(`data:text/javascript;charset=utf-8,${encodeURIComponent(workerSource)}`, { type: "module" });
  /** @type {Api} */
  #api = wrap(this.#worker);
  /** @type {Set<(reason: unknown) => void>} */
  #waiting = new Set();

  constructor() {
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.stop(new Error(event.message || "the worker could not start"));
    };
  }

  /**
   * @param {"solver" | "sandbox"} role
   * @param {(portion: number) => void} [onProgress] of the download
   */
  static async start(role, onProgress) {
    // The worker gets going while its files arrive.
    const runtime = new PythonWorker();
    try {
      const assets = await loadAssets(onProgress);
      await runtime
        .call((api) => api.start(assets, role), START_SECONDS)
        .catch((error) => {
          forgetAssets();
          throw error;
        });
      return runtime;
    } catch (error) {
      runtime.stop();
      throw error;
    }
  }

  /**
   * Expected failures come back as values, so any exception means that this Python cannot be trusted.
   * @template T
   * @param {(api: Api) => Promise<T>} action
   * @param {number} seconds
   * @returns {Promise<T>}
   */
  call(action, seconds) {
    if (!this.isAlive) return Promise.reject(new Error("the worker has stopped"));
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

  /** @param {unknown} [reason] */
  stop(reason) {
    this.isAlive = false;
    this.#worker.terminate();
    for (const fail of this.#waiting) fail(reason);
  }
}
