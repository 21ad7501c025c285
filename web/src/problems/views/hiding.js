// Hide, for every view. A view learns only from the answer, from Python and from its memory, so while the answer is
// hidden it gets of these only what is declared safe, and has nothing else to leak.
import { signal } from "@preact/signals-core";

/**
 * @import { Requests, Solved, Summaries } from "#bridge"
 * @import { App } from "../../state/app.js"
 *
 * @typedef {object} Safe
 * @property {(keyof Requests)[]} [requests]
 * @property {{[Problem in keyof Summaries]: keyof Summaries[Problem]}[keyof Summaries][]} [summary] its fields
 */

/**
 * The app as a view has it under Hide: there is no answer, and no reply to a request that is not safe.
 * @param {App} app
 * @param {Safe} safe
 */
export function censoredApp(app, { requests = [] }) {
  /** @type {App["python"]["request"]} */
  const request = (name, args, options) =>
    requests.includes(name) ? app.python.request(name, args, options) : new Promise(() => {});
  const python = /** @type {App["python"]} */ ({ request });
  const answer = /** @type {App["answer"]} */ (/** @type {unknown} */ ({ solved: signal(null) }));
  return { ...app, python, answer };
}

/**
 * @param {Solved | null} solved
 * @param {Safe} safe
 */
export function censoredSummary(solved, { summary = [] }) {
  const fields = Object.entries(solved?.summary ?? {});
  return Object.fromEntries(fields.filter(([name]) => summary.some((safe) => safe === name)));
}
