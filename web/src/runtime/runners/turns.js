// How much goes on at once, across all jobs and languages.

const MOST = 8;
const { hardwareConcurrency = 2, deviceMemory } = /** @type {Navigator & {deviceMemory?: number}} */ (
  globalThis.navigator ?? {}
);
// A browser that does not tell its memory is taken for a phone if it has no mouse.
const gibibytes = deviceMemory ?? (globalThis.matchMedia?.("(hover: none)").matches ? 2 : MOST);

/** How many runs go side by side: one for each core, and for each GiB of memory. */
export const width = Math.max(1, Math.floor(Math.min(hardwareConcurrency, gibibytes, MOST)));

let free = width;
/** @type {{needs: number, begin: () => void}[]} */
const waiting = [];

function admit() {
  while (waiting.length > 0 && waiting[0].needs <= free) {
    free -= waiting[0].needs;
    waiting.shift()?.begin();
  }
}

/**
 * Waits in a queue until `enter` is called, or leaves it when aborted.
 * @template Entry, T
 * @param {Entry[]} queue
 * @param {AbortSignal} signal
 * @param {(resolve: (value: T) => void, reject: (error: unknown) => void) => Entry} entryOf
 * @returns {Promise<T>}
 */
export function waitIn(queue, signal, entryOf) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const entry = entryOf(resolve, reject);
    queue.push(entry);
    signal.addEventListener("abort", () => {
      if (!queue.includes(entry)) return;
      queue.splice(queue.indexOf(entry), 1);
      reject(signal.reason);
    });
  });
}

/**
 * @template T
 * @param {AbortSignal} signal
 * @param {boolean} isAlone
 * @param {() => Promise<T>} action
 */
export async function inTurn(signal, isAlone, action) {
  const needs = isAlone ? width : 1;
  const turn = waitIn(waiting, signal, (resolve) => ({ needs, begin: () => resolve(null) }));
  admit();
  await turn.finally(admit);
  try {
    signal.throwIfAborted();
    return await action();
  } finally {
    free += needs;
    admit();
  }
}
