// Runs a solution in a worker of its own, and turns whatever happens there into an outcome.
import { catalogue } from "#bridge";
import { causeOf } from "../errors.js";
import { PythonWorker, TimedOut } from "../python-worker.js";

/** @import { Outcome } from "#bridge" */

// A right solution needs milliseconds for an input this short, however slow the browser.
const SHORT_INPUT = 200;

export class Runner {
  /** @type {Promise<PythonWorker> | null} */
  #starting = null;

  /** Starts a Python ahead of need. */
  warmUp() {
    if (!this.#starting) {
      const starting = PythonWorker.start("sandbox");
      starting.catch(() => {
        if (this.#starting === starting) this.#starting = null;
      });
      this.#starting = starting;
    }
    return this.#starting;
  }

  /** Ends whatever runs, and gives back its memory. Nothing of one check reaches the next. */
  discard() {
    this.#starting?.then(
      (runtime) => runtime.stop(),
      () => {},
    );
    this.#starting = null;
  }

  /**
   * @param {string} source
   * @param {Uint8Array} input
   * @param {number} seconds
   * @returns {Promise<Outcome>}
   */
  async run(source, input, seconds) {
    const runtime = await this.warmUp();
    try {
      return await runtime.call((api) => api.run(source, input, catalogue.limits.output_bytes), seconds);
    } catch (error) {
      return outcomeOfDeath(error, input, seconds);
    }
  }
}

/**
 * @param {unknown} error
 * @param {Uint8Array} input
 * @param {number} seconds
 * @returns {Outcome}
 */
function outcomeOfDeath(error, input, seconds) {
  const elsewhere = "Check it on the command line, where your own Python runs it.";
  if (error instanceof TimedOut) {
    const remark =
      input.length < SHORT_INPUT
        ? "On a grid this small, that suggests an endless loop."
        : `Python can be 2.5 times slower in a browser, so this may be a limit of the browser. ${elsewhere}`;
    return { ending: "timed-out", cause: `It was stopped after ${seconds} s. ${remark}` };
  }
  const cause = causeOf(error);
  if (/call stack|too much recursion/i.test(cause)) {
    const text = `It recursed deeper than the browser's call stack allows. Unless the recursion is endless, this is a limit of the browser and not your mistake. ${elsewhere}`;
    return { ending: "unsupported", cause: text };
  }
  return { ending: "killed", cause: `It ended the Python that was running it (${cause}).` };
}
