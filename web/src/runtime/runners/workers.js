// Workers of one kind, started as they are needed and kept for the next task.
import { TimedOut } from "../isolated-worker.js";
import { stopped, timedOut } from "./outcomes.js";
import { watchForStarving } from "./starving.js";
import { inTurn, waitIn } from "./turns.js";

/**
 * @import { Outcome } from "#bridge"
 * @import { IsolatedWorker } from "../isolated-worker.js"
 * @import { Context } from "./pool.js"
 */

/**
 * @template Api
 * @typedef {{worker: IsolatedWorker<Api>, key: unknown}} Held a worker, and what it was last prepared for
 */

// A worker is reserved for tasks with its key, until another task has waited this long.
const PATIENCE_MS = 500;
// As a share of what a new worker costs.
const WAIT_BEFORE_GROWING = 0.1;

/** @template Api */
export class Workers {
  /** @type {Held<Api>[]} */
  #idle = [];
  /** @type {{key: unknown, since: number, take: (held: Held<Api>) => void, fail: (error: unknown) => void}[]} */
  #waiting = [];
  #starting = 0;
  #busy = 0;
  #queuedSince = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #growing;
  #life = new AbortController();
  #kind;

  /**
   * @param {object} kind
   * @param {(signal: AbortSignal) => Promise<IsolatedWorker<Api>>} kind.start aborting may stop it, then or later
   * @param {number} kind.most
   * @param {number} kind.startSeconds about what a new worker costs, and so how long a discarded task may go on
   * @param {string} [kind.status] shown while a task waits for the first worker
   */
  constructor(kind) {
    this.#kind = kind;
  }

  get count() {
    return this.#idle.length + this.#starting + this.#busy;
  }

  warmUp() {
    if (this.count === 0) this.#start();
  }

  /** Ends the workers, and those that are starting, unless a task needs one. */
  coolDown() {
    if (this.#busy + this.#waiting.length > 0) return;
    this.#life.abort();
    this.#life = new AbortController();
    this.#deal();
  }

  /**
   * Does a task in its turn, on a worker that has done one with its key if one is free.
   * @template T
   * @param {Context & {key?: unknown, isAlone?: boolean}} task
   * @param {(given: {worker: IsolatedWorker<Api>, isPrepared: boolean}) => Promise<T>} action
   * @returns {Promise<T>}
   */
  async use({ signal, onStatus, key, isAlone = false }, action) {
    if (this.#kind.status && this.count === this.#starting) onStatus(this.#kind.status);
    if (this.#waiting.length === 0) this.#queuedSince = performance.now();
    /** @type {Promise<Held<Api>>} */
    const taking = waitIn(this.#waiting, signal, (take, fail) => ({ key, since: performance.now(), take, fail }));
    this.#deal();
    const held = await taking;
    onStatus(null);
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const stopSoon = () => {
      timer = setTimeout(() => held.worker.stop(signal.reason), 1000 * this.#kind.startSeconds);
    };
    signal.addEventListener("abort", stopSoon);
    try {
      return await inTurn(signal, isAlone, () => {
        const isPrepared = held.key === key;
        held.key = key ?? held.key;
        return action({ worker: held.worker, isPrepared });
      });
    } finally {
      signal.removeEventListener("abort", stopSoon);
      clearTimeout(timer);
      this.#busy--;
      if (held.worker.isAlive) this.#idle.push(held);
      this.#deal();
    }
  }

  #deal() {
    this.#idle = this.#idle.filter(({ worker }) => worker.isAlive);
    while (this.#idle.length > 0 && this.#waiting.length > 0) {
      /** @param {{key: unknown}} task */
      const holderOf = ({ key }) => this.#idle.findIndex((held) => held.key === key);
      const isOverdue = performance.now() - this.#waiting[0].since > PATIENCE_MS;
      const next = isOverdue ? 0 : this.#waiting.findIndex((task) => holderOf(task) >= 0);
      const [task] = this.#waiting.splice(Math.max(0, next), 1);
      this.#busy++;
      task.take(this.#idle.splice(Math.max(0, holderOf(task)), 1)[0]);
    }
    clearTimeout(this.#growing);
    if (this.#waiting.length === 0) return;
    this.warmUp();
    // A worker that starts holds up the others, so a queue that clears at once gets no new one.
    const delay = this.#queuedSince + WAIT_BEFORE_GROWING * 1000 * this.#kind.startSeconds - performance.now();
    this.#growing = setTimeout(() => {
      while (this.#starting < this.#waiting.length && this.count < this.#kind.most) this.#start();
    }, delay);
  }

  async #start() {
    const { signal } = this.#life;
    this.#starting++;
    const worker = await this.#kind.start(signal).catch((error) => {
      // If another worker is running, the tasks can wait for it.
      if (this.#busy === 0 && !signal.aborted) for (const { fail } of this.#waiting.splice(0)) fail(error);
    });
    this.#starting--;
    if (worker) this.#idle.push({ worker, key: null });
    if (worker || signal.aborted) this.#deal();
  }
}

/**
 * Turns a run's result, or its worker's failure, into an outcome.
 * @param {Pick<IsolatedWorker<unknown>, "onMessage">} worker
 * @param {number} seconds
 * @param {AbortSignal} signal
 * @param {{prepare: () => Promise<unknown>, run: () => Promise<Outcome>} & Pick<Context, "onText">} steps
 * @returns {Promise<Outcome>}
 */
export async function supervise(worker, seconds, signal, { prepare, run, onText }) {
  const failure = await prepare().then(() => null, stopped);
  signal.throwIfAborted();
  if (failure) return failure;
  const printed = { stdout: "", stderr: "" };
  worker.onMessage = ({ stream, text }) => {
    if (stream !== "stdout" && stream !== "stderr") return;
    printed[/** @type {"stdout" | "stderr"} */ (stream)] += text;
    onText?.(stream, String(text));
  };
  const watch = watchForStarving();
  const ended = await run().catch((error) => ({
    ...(error instanceof TimedOut ? timedOut(seconds) : stopped(error)),
    ...printed,
  }));
  watch.stop();
  signal.throwIfAborted();
  if (ended.ending !== "timed-out" || !watch.wasStarved(seconds)) return ended;
  return {
    ...ended,
    ending: "starved",
    cause: "The tab slept, or the machine was too busy to time the program. Keep this tab in front, and try again.",
  };
}
