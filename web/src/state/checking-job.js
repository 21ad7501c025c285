import { batch, computed, signal } from "@preact/signals-core";
import { Task } from "./task.js";

/**
 * @import { Orders, Outcome } from "#bridge"
 * @typedef {Pick<typeof import("../runtime/runners/pool.js"), "carryOut" | "width">} Pool
 * @typedef {{signal: AbortSignal, onEvent: (orders: Orders) => Promise<Outcome>}} Relay options for a request to the judge
 */

/** One request to the judge at a time, whose builds and runs go to the pool. */
export class Job {
  #step = signal(/** @type {{text: string, portion: number | null} | null} */ (null));
  #status = signal(/** @type {{text: string, portion: number | null} | null} */ (null));
  #task = new Task();
  #pool;

  /** Null unless it runs. A download or a start-up is what the user waits for, while it lasts. */
  progress = computed(() => this.#step.value && (this.#status.value ?? this.#step.value));
  isRunning = computed(() => this.#step.value !== null);
  /** Why the last attempt gave no result. */
  interruption = signal(/** @type {"stopped" | {error: unknown} | null} */ (null));

  /** @param {Pool} pool */
  constructor(pool) {
    this.#pool = pool;
  }

  /**
   * @template Reply
   * @param {(relay: Relay) => Promise<Reply>} ask
   * @param {(reply: Reply) => void} onDone
   * @param {import("../runtime/runners/output.js").OnText} [onText] gets what its programs print, as it comes
   */
  run(ask, onDone, onText) {
    this.#end(null);
    this.#step.value = { text: "Starting", portion: null };
    /** @param {AbortSignal} signal */
    const work = (signal) => {
      const obey = this.#pool.carryOut({
        signal,
        // A stopped program may go on printing until its worker is ended.
        onText: (stream, text) => signal.aborted || onText?.(stream, text),
        onStatus: (text, portion) => {
          this.#status.value = text ? { text, portion } : null;
        },
      });
      /** @param {Orders} orders */
      const onEvent = (orders) => {
        signal.throwIfAborted();
        this.#step.value = orders.progress;
        return obey(orders);
      };
      return ask({ signal, onEvent });
    };
    return this.#task.run(work, {
      onDone: (reply) =>
        batch(() => {
          this.#end(null);
          onDone(reply);
        }),
      onError: (error) => this.#end({ error }),
    });
  }

  stop() {
    if (this.isRunning.peek()) this.#end("stopped");
  }

  /** @param {Job["interruption"]["value"]} interruption */
  #end(interruption) {
    this.#task.cancel();
    batch(() => {
      this.#step.value = this.#status.value = null;
      this.interruption.value = interruption;
    });
  }
}
