// The user's choices, which last over a reload.
import { signal } from "@preact/signals-core";

export function createSettings() {
  return {
    isDecimal: signal(false),
    /** Covers the answer, and whatever gives it away. */
    isHidden: signal(false),
    /** The checker's limit for one test. 0 leaves it to the language. */
    timeLimitSeconds: signal(0),
    /** The checker skips grids with a longer side. 0 is no limit. */
    maxSize: signal(0),
    /** For each problem, the language chosen for its code. Without one, it is recognised. */
    languages: signal(/** @type {Record<string, string>} */ ({})),
    /** The id of the own problem in use. Empty is the one that is typed into the page. */
    ownProblem: signal(""),
  };
}

/** @typedef {ReturnType<typeof createSettings>} Settings */
