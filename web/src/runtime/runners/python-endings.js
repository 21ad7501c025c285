// The outcomes that either the sandbox or, if that is stuck or gone, the page reports.
import { causeOf } from "../errors.js";

/** @import { Outcome } from "#bridge" */

/** @type {(seconds: number) => Outcome} */
export const timedOut = (seconds) => ({ ending: "timed-out", cause: `It was stopped after ${seconds} s.` });

/** @type {(error: unknown) => Outcome} */
export const killedBy = (error) => ({
  ending: "killed",
  cause: `It ended the Python that was running it (${causeOf(error)}).`,
});
