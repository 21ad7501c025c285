// The outcomes that every language has.
import { causeOf } from "../errors.js";

/** @import { Outcome } from "#bridge" */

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
  return outcome(status ? "crashed" : "finished", {
    status,
    cause: status ? `The program exited with status ${status}.` : "",
  });
}

/** @type {(seconds: number) => Outcome} */
export const timedOut = (seconds) => outcome("timed-out", { cause: `The program was stopped after ${seconds} s.` });

/** @param {number | null} limit in MiB */
export const outOfMemory = (limit) =>
  outcome("out-of-memory", {
    cause: limit ? `The program needs more than ${limit} MiB of memory.` : "The program ran out of memory.",
  });

/** @param {unknown} error which ended a worker */
export const stopped = (error) => unsupported(`The browser could not finish running the program (${causeOf(error)}).`);

export const refusedMemory = () =>
  unsupported("The browser would not give the program the memory that a judge allows.");

/** @param {unknown} error as any engine words it */
export const isStackOverflow = (error) => /call stack|too much recursion/i.test(String(error));

/** @param {boolean} hasReadInput */
export const filledStack = (hasReadInput) =>
  unsupported(
    "The program's recursion is endless, or deeper than the browser's call stack allows. A judge allows far deeper recursion.",
    {
      cause_id: hasReadInput ? "full-stack" : "full-stack-before-input",
    },
  );
