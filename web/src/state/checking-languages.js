// The languages that Check knows, and which of them a problem's code is in.
import { catalogue } from "#bridge";

/**
 * @import { App } from "./app.js"
 * @typedef {Exclude<import("#bridge").Source["language"], "command">} LanguageId
 */

/** @type {Record<LanguageId, {name: string, file: string}>} `file` is a usual name for its source */
export const LANGUAGES = {
  python: { name: "Python", file: "solution.py" },
  cpp: { name: "C++", file: "solution.cpp" },
  c: { name: "C", file: "solution.c" },
  java: { name: "Java", file: "Main.java" },
  rust: { name: "Rust", file: "solution.rs" },
};

/** @param {string} source */
export function recognise(source) {
  const [language = "python"] = catalogue.language_signs.find(([, sign]) => new RegExp(sign, "m").test(source)) ?? [];
  return /** @type {LanguageId} */ (language);
}

/**
 * The language of the selected problem's code: the chosen one, or else the one that it looks like.
 * @param {Pick<App, "store" | "settings">} app
 */
export function languageOf({ store, settings }) {
  const chosen = settings.languages.value[store.selection.value];
  return Object.hasOwn(LANGUAGES, chosen) ? /** @type {LanguageId} */ (chosen) : recognise(store.code.value);
}

/**
 * @param {Pick<App, "store" | "settings">} app
 * @param {string} id empty, to have it recognised
 */
export function chooseLanguage({ store, settings }, id) {
  settings.languages.value = { ...settings.languages.peek(), [store.selection.peek()]: id };
}
