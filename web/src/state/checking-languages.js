// The languages that Check knows, and which of them a problem's code is in.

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

const C_FAMILY = /^\ufeff?[ \t]*#\s*(?:include|import)\s*[<"]|^[^#\n]*\bmain\s*\([^)\n]*\)\s*\{/m;
const ONLY_CPP = /#\s*(?:include|import)\s*[<"](?:\w+|bits\/.*|ext\/.*)[>"]|\bnamespace\s+\w|\bstd::|\btemplate\s*</;
const JAVA = /^[ \t]*import\s+(?:static\s+)?java\.|^[^#\n]*\bstatic\s+(?:public\s+)?void\s+main\s*\(/m;
const RUST = /^[ \t]*(?:pub\s+)?fn\s+main\s*\(|^[ \t]*use\s+std::/m;

/**
 * Goes by the lines that only one language has.
 * @param {string} source
 * @returns {LanguageId}
 */
export function recognise(source) {
  if (JAVA.test(source)) return "java";
  if (RUST.test(source)) return "rust";
  if (C_FAMILY.test(source)) return ONLY_CPP.test(source) ? "cpp" : "c";
  return "python";
}

/**
 * The language of the selected problem's code: the chosen one, or else the one that it looks like.
 * @param {Pick<App, "store" | "settings">} app
 */
export function languageOf({ store, settings }) {
  const chosen = settings.languages.value[store.problem.value];
  return Object.hasOwn(LANGUAGES, chosen) ? /** @type {LanguageId} */ (chosen) : recognise(store.code.value);
}

/**
 * @param {Pick<App, "store" | "settings">} app
 * @param {string} id empty, to have it recognised
 */
export function chooseLanguage({ store, settings }, id) {
  settings.languages.value = { ...settings.languages.peek(), [store.problem.peek()]: id };
}
