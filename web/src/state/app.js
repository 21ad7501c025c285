// All state of one page.
import { effect, signal } from "@preact/signals-core";
import { catalogue } from "#bridge";
import { Answer, sampleGrid } from "./answer.js";
import { inputOf } from "./input.js";
import { createSettings } from "./settings.js";
import { Store } from "./store.js";

/**
 * @typedef {"solve" | "learn" | "check"} Place
 * @typedef {{place: Place, step?: string, isReplacement?: boolean}} Route `step` is the id of a lesson's step
 *
 * @typedef {object} Message
 * @property {string} text
 * @property {"error" | "notice"} [tone] by default, an error
 * @property {[label: string, act: () => unknown]} [action]
 */

/**
 * @param {import("../runtime/client.js").PythonClient} python
 * @param {string} problem the one that is selected at first
 * @param {Record<string, {openingSample: number}>} problems
 */
export function createApp(python, problem, problems) {
  const samples = Object.keys(catalogue.problems).map((name) => [
    name,
    inputOf(name, sampleGrid(name, problems[name].openingSample), false),
  ]);
  const store = new Store({ problem, inputs: Object.fromEntries(samples) });
  const route = signal(/** @type {Route} */ ({ place: "solve" }));
  const outcome = signal(/** @type {Message | null} */ (null));
  const faultRequests = signal(0);
  effect(() => {
    store.edits.value;
    store.problem.value;
    outcome.value = null;
  });

  return {
    python,
    store,
    answer: new Answer(store, python),
    settings: createSettings(),
    route,
    outcome,
    faultRequests,
    /** Asks the input's editor to put its caret on the fault. */
    showFault() {
      faultRequests.value++;
    },
    /**
     * Says what came of something that the user did. It stays until the next edit or change of problem.
     * @param {Message | null} message
     */
    tell(message) {
      outcome.value = message;
    },
    /**
     * @param {Place} place
     * @param {string} [step]
     * @param {{isReplacement?: boolean}} [options] a replacement is no step for Back
     */
    go(place, step, options) {
      route.value = { place, step, ...options };
    },
  };
}

/** @typedef {ReturnType<typeof createApp>} App */
