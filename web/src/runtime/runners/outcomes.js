// The outcomes that every language has.
import { causeOf } from "../errors.js";

/** @import { Outcome } from "#bridge" */

/** No grid of this many bytes is a reason to fill the browser's stack, or its memory. */
export const TINY_INPUT = 100;

/** @type {(ending: Outcome["ending"], fields?: Partial<Outcome>) => Outcome} */
export const outcome = (ending, fields) => ({
  ...{ stdout: "", stderr: "", cause: "", cpu_seconds: null, memory_mib: null, line: null, status: null, files: {} },
  ...fields,
  ending,
});

/** @type {(cause: string, fields?: Partial<Outcome>) => Outcome} */
export const unsupported = (cause, fields) => outcome("unsupported", { ...fields, cause });

/** @type {(cause: string, line?: number | null) => Outcome} */
export const crashed = (cause, line = null) => outcome("crashed", { cause, line });

/** @param {number} given of which Linux keeps the lowest byte */
export function exited(given) {
  const status = given & 255;
  return outcome(status ? "crashed" : "finished", { status, cause: status ? `It exited with status ${status}.` : "" });
}

/** @type {(seconds: number) => Outcome} */
export const timedOut = (seconds) => outcome("timed-out", { cause: `It was stopped after ${seconds} s.` });

/** @param {number | null} limit in MiB */
export const outOfMemory = (limit) =>
  outcome("out-of-memory", { cause: limit ? `It needs more than ${limit} MiB of memory.` : "It ran out of memory." });

/** @param {unknown} error which ended a worker */
export const stopped = (error) => unsupported(`The browser could not go on with it (${causeOf(error)}).`);

export const refusedMemory = () => unsupported("The browser would not give it the memory that a judge allows.");

/** @param {unknown} error as any engine words it */
export const isStackOverflow = (error) => /call stack|too much recursion/i.test(String(error));

/**
 * The browser's call stack is far shallower than a judge's, so filling it is a fault only where the grid is no reason.
 * @param {boolean} hasRead before it reads its input, a program may be filling a table of a fixed size.
 * @param {number} inputBytes
 */
export const recursedTooDeep = (hasRead, inputBytes) =>
  hasRead && inputBytes <= TINY_INPUT
    ? crashed("It filled the call stack on a tiny input, so its recursion seems never to end.")
    : unsupported("It recursed deeper than the browser's call stack allows. A judge's is far deeper.");
