// The outcomes that every language has.

/** @import { Outcome } from "#bridge" */

/** @type {(ending: Outcome["ending"], fields?: Partial<Outcome>) => Outcome} */
export const outcome = (ending, fields) => ({
  ...{ stdout: "", stderr: "", cause: "", cpu_seconds: null, memory_mib: null, line: null },
  ...fields,
  ending,
});

/** @type {(cause: string, fields?: Partial<Outcome>) => Outcome} */
export const unsupported = (cause, fields) => outcome("unsupported", { ...fields, cause });

/** @type {(seconds: number) => Outcome} */
export const timedOut = (seconds) => outcome("timed-out", { cause: `It was stopped after ${seconds} s.` });

export const outOfMemory = () => outcome("out-of-memory", { cause: "It ran out of memory." });

/** A run's `cause` begins so when the engine's own stack is full. checking/browser_limits.py looks for it. */
export const TOO_DEEP = "It recursed deeper than the browser's call stack allows";

/** @param {unknown} error as any engine words it */
export const isStackOverflow = (error) => /call stack|too much recursion/i.test(String(error));
