// What the checker asks of a language. Each language has one runner, in a worker of its own.

/**
 * @import { Outcome } from "#bridge"
 *
 * @typedef {object} Runner
 * @property {() => void} [warmUp] gets ready ahead of need, where that costs the user little
 * @property {(source: string, options: LoadOptions) => Promise<Program | Outcome>} load
 *   gives an outcome if the source does not compile, and throws if the language itself cannot be loaded
 *
 * @typedef {object} LoadOptions
 * @property {AbortSignal} signal aborting it ends the program, at any time, and frees its memory
 * @property {(text: string, portion: number | null) => void} onProgress
 *
 * @typedef {object} Program
 * @property {Run} run whatever the program does is an outcome, and it can run again afterwards
 * @property {Run} [runSanitized] a slower run, which stops at the first fault and names it on stderr
 *
 * @typedef {(input: Uint8Array, seconds: number) => Promise<Outcome>} Run
 */

export {};
