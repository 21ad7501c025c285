// All state of one page.
import { effect, signal } from "@preact/signals-core";
import { catalogue } from "#bridge";
import { Answer, solvedGrid } from "./answer.js";
import { Cover } from "./cover.js";
import { inputOf } from "./input.js";
import { Navigation } from "./navigation.js";
import { createSettings } from "./settings.js";
import { Store } from "./store.js";

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {"error" | "notice"} [tone] by default, an error
 * @property {[label: string, act: () => unknown]} [action]
 * @property {boolean} [outlastsMoves] whether it still holds in another place or step
 */

/**
 * @param {import("../runtime/client.js").PythonClient} python
 * @param {string} problem the one that is selected at first
 * @param {() => number} [now] in milliseconds
 */
export function createApp(python, problem, now) {
  const samples = Object.entries(catalogue.problems).map(([name, { opening }]) => [
    name,
    inputOf(name, solvedGrid(opening), false),
  ]);
  const store = new Store({ problem, inputs: Object.fromEntries(samples) }, now);
  const [answer, settings] = [new Answer(store, python), createSettings()];
  const navigation = new Navigation(store);
  const outcome = signal(/** @type {Message | null} */ (null));
  const faultRequests = signal(0);
  effect(() => {
    store.edits.value;
    store.selection.value;
    outcome.value = null;
  });
  effect(() => {
    navigation.route.value;
    if (!outcome.peek()?.outlastsMoves) outcome.value = null;
  });

  return {
    python,
    store,
    answer,
    settings,
    cover: new Cover({ store, settings, answer, python }),
    navigation,
    route: navigation.route,
    go: navigation.go.bind(navigation),
    outcome,
    faultRequests,
    /** Asks the input's editor to put its caret on the fault. */
    showFault() {
      faultRequests.value++;
    },
    /**
     * Shows the result of the user's action. It stays until the next edit or move.
     * @param {Message | null} message
     */
    tell(message) {
      outcome.value = message;
    },
  };
}

/** @typedef {ReturnType<typeof createApp>} App */
