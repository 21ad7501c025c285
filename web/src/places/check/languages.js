// The languages that Check knows. One without a runner is checked by the command.
import { assets } from "gridlens:build";
import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import { clangRunner, compilerSize } from "../../runtime/runners/cpp/index.js";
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
 * @property {string} [remark] what to know before checking it
 */

/** @param {"c" | "cpp"} language */
function compiled(language) {
  if (!assets.cpp)
    return { remark: "This single file leaves the compiler out, for its size. The Gridlens site has it." };
  return { runner: clangRunner(language), remark: `The first check downloads a compiler of ${compilerSize()}.` };
}

/** @type {Record<LanguageId, Language>} */
export const LANGUAGES = {
  python: { name: "Python", file: "solution.py", grammar: pythonLanguage, runner: pythonRunner },
  cpp: { name: "C++", file: "solution.cpp", grammar: cppLanguage, ...compiled("cpp") },
  c: { name: "C", file: "solution.c", grammar: cppLanguage, ...compiled("c") },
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
