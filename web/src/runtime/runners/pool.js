// Does the judge's builds and runs in the page. py/gridlens/judge/orders.py defines them.
import { clangRunner, compilerSize } from "./cpp/runner.js";
import { unsupported } from "./outcomes.js";
import { pythonRunner } from "./python/runner.js";

/**
 * @import { Build, Orders, Outcome, Run, Source } from "#bridge"
 * @import { OnText } from "./output.js"
 *
 * @typedef {object} Context
 * @property {AbortSignal} signal
 * @property {(text: string | null, portion?: number | null) => void} onStatus of a download or a start-up
 * @property {OnText} [onText] gets what a run prints, as it comes
 *
 * @typedef {object} Built
 * @property {Outcome} outcome
 * @property {(run: Run, context: Context) => Promise<Outcome>} [run] if the build finished
 *
 * @typedef {object} Runner what the page needs of a language
 * @property {(build: Build, context: Context) => Promise<Built>} build throws only if the language cannot be loaded
 */

export { prepareFor } from "./python/runner.js";
export { width } from "./turns.js";
export { compilerSize };

/** @type {Partial<Record<Source["language"], Runner>>} */
const RUNNERS = { python: pythonRunner, cpp: clangRunner, c: clangRunner };

/**
 * One job, with tickets of its own. All jobs share the workers.
 * @param {{signal: AbortSignal, onStatus?: (text: string | null, portion: number | null) => void, onText?: OnText}} options
 *   aborting discards all that the job has left
 * @returns {(orders: Orders) => Promise<Outcome>} gives the outcome of `orders.awaited`
 */
export function carryOut({ signal, onStatus, onText }) {
  /** @type {Map<number, {result: Promise<Built>, life: AbortController}>} */
  const tickets = new Map();

  /** @type {(ticket: number, work: (context: Context) => Promise<Built>) => void} */
  function begin(ticket, work) {
    const life = new AbortController();
    let hasStatus = false;
    /** @type {Context["onStatus"]} */
    function setStatus(text, portion = null) {
      if (!signal.aborted && (text || hasStatus)) onStatus?.(text, portion);
      hasStatus = text !== null;
    }
    const result = work({ signal: life.signal, onStatus: setStatus, onText }).finally(() => setStatus(null));
    // An error matters only once its ticket is awaited.
    result.catch(() => {});
    tickets.set(ticket, { result, life });
  }

  /** @param {number} ticket */
  function discard(ticket) {
    tickets.get(ticket)?.life.abort(signal.reason);
    tickets.delete(ticket);
  }

  /** @param {number} ticket */
  const resultOf = (ticket) => tickets.get(ticket)?.result ?? Promise.reject(new Error(`no ticket ${ticket}`));

  signal.addEventListener("abort", () => [...tickets.keys()].forEach(discard));

  return async ({ discards, builds, runs, awaited }) => {
    signal.throwIfAborted();
    discards.forEach(discard);
    for (const build of builds)
      begin(build.ticket, async (context) => {
        const runner = RUNNERS[build.source.language];
        return runner?.build(build, context) ?? { outcome: unsupported("The page runs only Python, C++ and C.") };
      });
    for (const run of runs)
      begin(run.ticket, async (context) => {
        const program = await resultOf(run.program);
        return { outcome: (await program.run?.(run, context)) ?? program.outcome };
      });
    const result = await resultOf(awaited);
    if (!result.run) tickets.delete(awaited);
    signal.throwIfAborted();
    return result.outcome;
  };
}
