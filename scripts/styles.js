// Keeps each style sheet to its own components. docs/development.md has the rules.
import { posix } from "node:path";

const BASE_SHEETS = ["dom/base.css", "dom/controls.css"];
// CodeMirror's, Lezer's and KaTeX's.
const LIBRARY_CLASS = /^(cm-|tok-|katex$|base$)/;
const GLOBAL = /:global\(([^)]*)\)/g;

/** @type {(text: string, pattern: RegExp) => string[]} the first group of each match */
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** @type {(selector: string) => string[]} */
const classesIn = (selector) => found(selector, /\.([a-z][\w-]*)/gi);

/** @param {string} sheet */
function selectorsOf(sheet) {
  const bare = sheet.replace(/\/\*.*?\*\/|"[^"]*"|@keyframes[^{]*\{(?:[^{}]*\{[^{}]*\})*/gs, "");
  const lists = found(bare, /([^{};]+)\{/g).filter((list) => !list.trim().startsWith("@"));
  // A comma inside brackets separates no selectors.
  return lists.flatMap((list) => found(list, /((?:[^,(]|\((?:[^()]|\([^()]*\))*\))+)/g)).map((each) => each.trim());
}

/** @type {(sheet: string) => Set<string>} */
const ownClasses = (sheet) => new Set(selectorsOf(sheet).flatMap((each) => classesIn(each.replace(GLOBAL, ""))));

/** @param {string} selector in a module */
function reachOf(selector) {
  const own = selector.replace(GLOBAL, "");
  if (own.includes("#")) return "selects an id";
  if (own.includes(":global") || classesIn(found(selector, GLOBAL).join()).some((name) => !LIBRARY_CLASS.test(name)))
    return "selects a global class";
  return classesIn(own).length === 0 ? "has none of the module's classes" : null;
}

/**
 * The classes that a component writes out, as in class="row", class={`row ${more}`} and classes("row", more).
 * @param {string} source
 */
function writtenClasses(source) {
  const values = found(source, /\bclass=("[^"]*"|\{(?:[^{}]|\{[^{}]*\})*\})/g);
  const strings = values.flatMap((value) =>
    found(value.replace(/[=!]== "[^"]*"|\$\{[^}]*\}/g, " "), /["`]([^"`]*)["`]/g),
  );
  return strings.flatMap((string) => found(string, /(\S+)/g));
}

/**
 * @param {Record<string, string>} files by their paths from web/src, with forward slashes
 * @returns {string[]} a sentence for each fault
 */
export function styleFaults(files) {
  const faults = [];
  const shared = ownClasses(BASE_SHEETS.map((path) => files[path] ?? "").join("\n"));
  /** @type {Map<string, {defined: Set<string>, used: Set<string>}>} */
  const modules = new Map();

  for (const [path, sheet] of Object.entries(files)) {
    if (!path.endsWith(".css") || BASE_SHEETS.includes(path)) continue;
    if (!path.endsWith(".module.css")) {
      faults.push(`${path} would reach the whole page. Name it NAME.module.css.`);
      continue;
    }
    modules.set(path, { defined: ownClasses(sheet), used: new Set() });
    for (const selector of selectorsOf(sheet).filter(reachOf))
      faults.push(`${path}: ${selector} ${reachOf(selector)}.`);
  }

  for (const [path, source] of Object.entries(files).filter(([path]) => /\.jsx?$/.test(path))) {
    for (const name of writtenClasses(source).filter((name) => !shared.has(name)))
      faults.push(`${path} names the class "${name}", which the base sheets lack.`);
    for (const [, alias, address] of source.matchAll(/^import (\w+) from "(.*\.module\.css)";/gm)) {
      const sheet = posix.join(posix.dirname(path), address);
      // A class that is chosen by a variable could be any of them.
      if (source.includes(`${alias}[`))
        for (const name of modules.get(sheet)?.defined ?? []) modules.get(sheet)?.used.add(name);
      for (const name of found(source, new RegExp(`(?<![\\w/.-])${alias}\\.(\\w+)`, "g"))) {
        modules.get(sheet)?.used.add(name);
        if (!modules.get(sheet)?.defined.has(name)) faults.push(`${path} uses .${name}, which ${sheet} lacks.`);
      }
    }
  }

  for (const [path, { defined, used }] of modules)
    for (const name of defined) if (!used.has(name)) faults.push(`${path} has .${name}, which nothing uses.`);
  return faults;
}
