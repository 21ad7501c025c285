// The languages that Check knows. One without a runner is checked by the command.
import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import { pythonRunner } from "../../runtime/runners/python.js";
import { recognise } from "./recognise.js";

/**
 * @import { LanguageId } from "./recognise.js"
 *
 * @typedef {object} Language
 * @property {string} name
 * @property {string} file a usual name for its source
 * @property {import("@codemirror/state").Extension} grammar
 * @property {import("../../runtime/runners/runner.js").Runner} [runner]
 * @property {string} [absence] why it has no runner here, if it has one elsewhere
 */

/** @type {Record<LanguageId, Language>} */
export const LANGUAGES = {
  python: { name: "Python", file: "solution.py", grammar: pythonLanguage, runner: pythonRunner },
  cpp: { name: "C++", file: "solution.cpp", grammar: cppLanguage },
  c: { name: "C", file: "solution.c", grammar: cppLanguage },
  java: { name: "Java", file: "Main.java", grammar: cppLanguage },
  rust: { name: "Rust", file: "solution.rs", grammar: [] },
};

/**
 * The language of the selected problem's code: the chosen one, or else the one that it looks like.
 * @param {import("../../state/app.js").App} app
 */
export function languageOf({ store, settings }) {
  const chosen = Object.entries(LANGUAGES).find(([id]) => id === settings.languages.value[store.problem.value]);
  return chosen?.[1] ?? LANGUAGES[recognise(store.code.value)];
}

/**
 * @param {import("../../state/app.js").App} app
 * @param {string} id empty, to have it recognised
 */
export function chooseLanguage({ store, settings }, id) {
  settings.languages.value = { ...settings.languages.peek(), [store.problem.peek()]: id };
}
