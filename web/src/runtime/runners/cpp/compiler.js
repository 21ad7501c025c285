// From a contest program to WebAssembly. Where Clang takes it otherwise than GCC would, the next likeliest way is tried.
import { outcome, unsupported } from "../outcomes.js";
import { markTries, mentions, rareHeaders, widenLong } from "./dialect.js";
import { compileFailure } from "./limits.js";
import { withLineStores } from "./lines.js";
import { asWritten, FILE, formatMismatches, headersFor, rewriteFormats, rewriteGccExtensions } from "./mending.js";
import { compile, FLAGS, link, treeOf } from "./toolchain.js";

/**
 * @import { Build, Outcome, Source } from "#bridge"
 * @import { Files } from "../../worker-files.js"
 * @import { Step } from "./toolchain.js"
 *
 * @typedef {{wasm: Uint8Array<ArrayBuffer>, name: string, mayLeaveUntouched: boolean}} Program
 *   the last says that it may ask for memory which it never uses
 * @typedef {{outcome: Outcome, program?: Program}} Compiled
 *
 * @typedef {object} Recipe
 * @property {Record<string, string>} files the solution and those beside it, rewritten so far
 * @property {"c" | "cpp"} language
 * @property {string[]} headers ours, that it has turned out to need
 * @property {boolean} isWidened
 * @property {boolean} isPrecompiled it gets the precompiled header, whichever headers it includes
 *
 * @typedef {Step & {recipe: Recipe}} Attempt
 */

const UNDEFINED = [
  ...["signed-integer-overflow", "integer-divide-by-zero", "shift-exponent", "float-cast-overflow"],
  ...["array-bounds", "vla-bound", "return"],
  // These only find where 32 bits are too few.
  ...["unsigned-integer-overflow", "implicit-integer-truncation"],
];
// The library's own arithmetic may wrap on purpose, but for sums such as `accumulate` makes.
const NOT_CHECKED = UNDEFINED.slice(1)
  .map((check) => `[${check}]\nsrc:/usr/*\nsrc:/opt/*\n`)
  .join("");
const ADDRESSES = [
  ...["-Xclang", "-fsanitize=address", "-Xclang", "-fsanitize-address-use-after-return=never"],
  ...["mapping-offset=0", "instrumentation-with-call-threshold=0", "guard-against-version-mismatch=0"].flatMap(
    (option) => ["-mllvm", `-asan-${option}`],
  ),
];
/** @type {Record<Build["kind"], string[]>} */
const KIND_FLAGS = {
  plain: ["-c", "-mno-bulk-memory"],
  quick: ["-c", "-O0", "-ferror-limit=0", "-fno-spell-checking"],
  checked: [
    ...["-S", "-emit-llvm", "-O0", "-gline-tables-only", "-Xclang", "-disable-llvm-passes", ...ADDRESSES],
    ...[`-fsanitize=${UNDEFINED}`, "-fsanitize-recover=all", "-fsanitize-ignorelist=/opt/not-checked"],
  ],
};
const NAME_CLASH = /error: .*(?:is ambiguous|as different kind of symbol|redefinition|conflicts|cannot be overloaded)/;
const WIDTH_CLASH =
  /error: redefinition|deduced conflicting types.*'(?:unsigned )?long'|to type '(?:unsigned )?long long'.*'(?:unsigned )?long'/;
const LONG_DOUBLE_CALL = /(?<=__(?:add|sub|mul|div|floatti|floatunti))tf/g;
// An object file names what it calls at its start, and what it defines at its end.
const NAMES_BYTES = 2 ** 18;
const FORMAT_ROUNDS = 3;
const RECIPES_KEPT = 16;
const latin = new TextDecoder("latin1");

export class Compiler {
  #files;
  #include;
  /** @type {Map<string, Recipe>} those that worked, for the same source's next build */
  #recipes = new Map();

  /** @param {Files} files what scripts/compiler.js made */
  constructor(files) {
    this.#files = files;
    const include = JSON.parse(new TextDecoder().decode(files["include.json"]));
    this.#include = { ...include, "stdc++.pch": files["stdc++.pch"], "not-checked": NOT_CHECKED };
  }

  /**
   * @param {Omit<Build, "ticket">} order
   * @returns {Promise<Compiled>}
   */
  async build({ source, kind }) {
    const { name, language } = source;
    const written = { ...source.beside, [FILE]: source.text };
    const text = Object.values(written).join("\n");
    const { output, message, recipe } = await this.#compile(source, written, kind);
    /** @param {string} said */
    const failure = (said) => ({
      outcome: compileFailure(asWritten(said, name, written, filesOf(recipe)), language === "c"),
    });
    if (!output) return failure(message);
    // The linker would let this pass, and the program would only trap.
    if (!mentions(text, /^main$/)) return failure("error: the program has no main function");
    const garbled = kind !== "quick" && formatMismatches(message).find(({ quoted }) => !quoted.includes("stderr"));
    if (garbled) {
      const line = garbled.line + 1;
      const cause = `On line ${line}, a format does not match its argument. A judge may forgive that, but the page cannot. Make them match.`;
      return { outcome: unsupported(cause, { line }) };
    }

    const included = [...text.matchAll(/#\s*include\s*"(?:.*\/)?(.+?)"/g)].map(([, file]) => file);
    const units = Object.keys(source.beside ?? {}).filter(
      (path) => /\.(?:c|cc|cpp|cxx|c\+\+)$/i.test(path) && !included.includes(path.replace(/.*\//, "")),
    );
    const outputs = [output];
    for (const unit of units) {
      const text = `#include "unit/${unit}"`;
      const beside = Object.fromEntries(
        Object.entries(source.beside ?? {}).map(([path, text]) => [`unit/${path}`, text]),
      );
      const step = await this.#compile(source, { ...beside, [FILE]: text }, kind);
      if (!step.output) return failure(step.message.replace(/^In file included from solution.*\n|\.\/unit\//gm, ""));
      outputs.push(step.output);
    }
    if (!mentions(text, /^__float128$/))
      for (const output of outputs)
        for (const { index } of latin.decode(output.subarray(0, NAMES_BYTES)).matchAll(LONG_DOUBLE_CALL))
          output[index] = "y".charCodeAt(0);
    const library = [
      ...["linux", "long-double"],
      ...(recipe.language === "cpp" ? ["streams", "exceptions"] : []),
      ...(kind === "checked" ? ["undefined", "addresses"] : []),
    ];
    const objects = Object.fromEntries(library.map((part) => [`${part}.o`, this.#files[`${part}.o`]]));
    const linked = await link(
      { ...Object.fromEntries(outputs.map((each, index) => [`${index}.o`, each])), ...objects },
      kind === "checked",
    );
    if (!linked.output) return failure(linked.message);
    if (/signature mismatch|_bitcast_invalid/.test(linked.message + latin.decode(output.subarray(-NAMES_BYTES))))
      return {
        outcome: unsupported(
          "It calls a function with other types than that function takes. A judge may forgive that, but the page cannot. Declare the function, with its types, before the call.",
        ),
      };
    const mayLeaveUntouched = mentions(text, /^(?:new|reserve|[cm]alloc|realloc)$/);
    return { outcome: outcome("finished"), program: { wasm: linked.output, name, mayLeaveUntouched } };
  }

  /**
   * @param {Source} source
   * @param {Recipe["files"]} files
   * @param {Build["kind"]} kind
   * @returns {Promise<Attempt>}
   */
  async #compile(source, files, kind) {
    const key = JSON.stringify([source.language, files]);
    const known = this.#recipes.get(key);
    if (known) return this.#follow(known, kind);

    let attempt = await this.#compileAs(source.language === "c" ? "c" : "cpp", files, kind);
    if (!attempt.output && source.language === "c") {
      // Much C++ includes only C's headers.
      const second = await this.#compileAs("cpp", files, kind);
      if (second.output || errorsIn(second) < errorsIn(attempt)) attempt = second;
    }
    if (!attempt.output) return attempt;
    // One mismatch can hide the next in the same call.
    for (let round = 0; round < FORMAT_ROUNDS; round++) {
      const compiled = filesOf(attempt.recipe);
      const text = rewriteFormats(compiled[FILE], attempt.message);
      if (text === compiled[FILE]) break;
      const next = await this.#follow(
        { ...attempt.recipe, files: { ...compiled, [FILE]: text }, isWidened: false },
        kind,
      );
      if (!next.output) break;
      attempt = next;
    }
    this.#recipes = new Map([...this.#recipes].slice(-RECIPES_KEPT)).set(key, attempt.recipe);
    return attempt;
  }

  /**
   * @param {Recipe["language"]} language
   * @param {Recipe["files"]} written
   * @param {Build["kind"]} kind
   */
  async #compileAs(language, written, kind) {
    const isCpp = language === "cpp";
    const files = mapFiles(written, (text) => (isCpp ? markTries(text) : text).replace(/^\ufeff/, ""));
    const isWidened = Object.values(files).some((text) => widenLong(text) !== text);
    /** @type {Recipe} */
    let recipe = { files, language, headers: [], isWidened, isPrecompiled: isCpp };
    for (;;) {
      const attempt = await this.#follow(recipe, kind);
      const next = !attempt.output && nextRecipe(recipe, attempt.message);
      if (!next) return attempt;
      recipe = next;
    }
  }

  /**
   * @param {Recipe} recipe
   * @param {Build["kind"]} kind
   * @returns {Promise<Attempt>}
   */
  async #follow(recipe, kind) {
    const { language, isPrecompiled, headers, files } = recipe;
    const rare = isPrecompiled ? rareHeaders(Object.values(files).join("\n")) : [];
    const args = [
      ...FLAGS[language],
      ...(isPrecompiled ? ["-include-pch", "/opt/stdc++.pch", "-Xclang", "-fno-validate-pch"] : []),
      ...["gridlens.h", ...(language === "cpp" ? ["kind.h"] : []), ...rare, ...headers].flatMap((name) => [
        "-include",
        name,
      ]),
      ...KIND_FLAGS[kind],
    ];
    const opt = {
      ...this.#include,
      "kind.h": `[[gnu::used]] inline const bool __gridlens_is_checked = ${kind === "checked"};`,
    };
    const step = await compile([...args, FILE], { ...treeOf(filesOf(recipe)), opt });
    if (kind !== "checked" || !step.output) return { ...step, recipe };

    const code = withLineStores(new TextDecoder().decode(step.output));
    const second = await compile(["-x", "ir", "-O0", "-w", ...ADDRESSES, "-c", "solution.ll"], { "solution.ll": code });
    return { ...second, message: step.message + second.message, recipe };
  }
}

/** @param {Step} step */
const errorsIn = ({ message }) => message.split("error: ").length;

/** @type {(files: Recipe["files"], change: (text: string) => string) => Recipe["files"]} */
const mapFiles = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));

/** @param {Recipe} recipe */
const filesOf = ({ files, isWidened }) => (isWidened ? mapFiles(files, widenLong) : files);

/**
 * @param {Recipe} recipe
 * @param {string} message why it failed
 * @returns {Recipe | null}
 */
function nextRecipe(recipe, message) {
  const old = recipe.files[FILE];
  const text = rewriteGccExtensions(old, message);
  const headers = recipe.language === "cpp" ? [...new Set([...recipe.headers, ...headersFor(text + message)])] : [];
  if (text !== old || headers.length > recipe.headers.length)
    return { ...recipe, files: { ...recipe.files, [FILE]: text }, headers };
  // The precompiled header declares names, such as `rank`, that a program with fewer headers may use as its own.
  const mayClash = recipe.isPrecompiled && !text.includes("bits/stdc++.h") && NAME_CLASH.test(message);
  // It may have overloads for both long and long long, or mix long with size_t.
  if (recipe.isWidened && WIDTH_CLASH.test(message) && !/as different kind/.test(message))
    return { ...recipe, isWidened: false };
  return mayClash ? { ...recipe, isPrecompiled: false } : null;
}
