import { useApp, useRequest } from "../../state/hooks.js";
import { isOwnProblem } from "../../state/own-names.js";
import { OwnProblems } from "../../state/own-problems.js";
import { SavedProblems } from "../../storage/own-problems.js";

/** @type {{own: OwnProblems, saved: SavedProblems} | undefined} */
let shared;

/** Problem, Check and Grade share these, and whichever loads first makes them. */
export function useOwnProblems() {
  const app = useApp();
  if (!shared) {
    const saved = new SavedProblems();
    shared = { own: new OwnProblems(app, saved), saved };
  }
  return shared;
}

/**
 * What Python found in a problem, if that is an own one, or why it refused it.
 * @param {string} problem
 */
export const useFacts = (problem) => useRequest("own.facts", isOwnProblem(problem) ? { problem } : null);
