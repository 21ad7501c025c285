// The one place where the page speaks up. Each topic shows its latest message only.
import { causeOf, InputError } from "../python/client.js";
import { button, byId, h } from "./dom.js";

/** @typedef {{tone?: "error" | "notice", action?: [label: string, act: () => unknown]}} MessageOptions */

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * @param {string} topic
 * @param {string} text
 * @param {MessageOptions} [options]
 */
export function showMessage(topic, text, { tone = "error", action } = {}) {
  clearMessage(topic);
  const message = h("div", { class: `message ${tone}` }, h("p", {}, text), action && button(...action));
  shown.set(topic, message);
  byId("message").append(message);
}

/** @param {string} topic */
export function clearMessage(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/**
 * For the outcome of a button, which on a phone may be far from where messages appear.
 * It stays until the next edit.
 * @param {string} text
 * @param {MessageOptions} [options]
 */
export function showOutcome(text, options) {
  showMessage("outcome", text, options);
  shown.get("outcome")?.scrollIntoView({ block: "nearest" });
}

/** @param {unknown} error from a request to Python */
export function explain(error) {
  return error instanceof InputError ? error.message : `Python stopped (${causeOf(error)}). Your work is unchanged.`;
}
