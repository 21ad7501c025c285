// From a contest program to WebAssembly. Where Clang refuses it, the next likeliest way is tried.
import { outcome } from "../outcomes.js";
import { mend, rareHeaders, widenLong } from "./dialect.js";
import { compileFailure } from "./limits.js";
import { compile, FLAGS, link } from "./toolchain.js";

/**
 * @import { Build, Outcome, Source } from "#bridge"
 * @import { Files } from "../../worker-files.js"
 * @import { Step } from "./toolchain.js"
 *
 * @typedef {{wasm: Uint8Array<ArrayBuffer>, text: string}} Program
 * @typedef {{outcome: Outcome, program?: Program}} Compiled
 *
 * @typedef {object} Recipe
 * @property {Build["kind"]} kind
 * @property {string} source
 * @property {"c" | "cpp"} language
 * @property {boolean} isWidened
 * @property {boolean} isPrecompiled it gets the precompiled header, whichever headers it includes
 */

const SANITIZERS = [
  ...["signed-integer-overflow", "integer-divide-by-zero", "shift-exponent", "array-bounds", "null", "return"],
  // These only find where 32 bits are too few.
  ...["unsigned-integer-overflow", "implicit-integer-truncation"],
];
const NAME_CLASH = /error: .*(?:is ambiguous|as different kind of symbol|redefinition|conflicts|cannot be overloaded)/;

export class Compiler {
  #files;
  #include;

  /** @param {Files} files what scripts/compiler.js made */
  constructor(files) {
    this.#files = files;
    this.#include = JSON.parse(new TextDecoder().decode(files["include.json"]));
  }

  /**
   * @param {Source} source
   * @param {Build["kind"]} kind
   * @returns {Promise<Compiled>}
   */
  async build({ name, text, language }, kind) {
    let step = await this.#buildAs(text, language === "c" ? "c" : "cpp", kind);
    if (!step.output && language === "c") {
      // Much C++ includes only C's headers.
      const second = await this.#buildAs(text, "cpp", kind);
      if (second.output || errorsIn(second) < errorsIn(step)) step = second;
    }
    if (step.output) return { outcome: outcome("finished"), program: { wasm: step.output, text } };
    const failure = compileFailure(step.message.replaceAll("solution.cpp", name));
    return { outcome: outcome(failure.ending, failure) };
  }

  /**
   * @param {string} source
   * @param {Recipe["language"]} language
   * @param {Build["kind"]} kind
   */
  async #buildAs(source, language, kind) {
    /** @type {Recipe} */
    let recipe = { source, language, kind, isWidened: widenLong(source) !== source, isPrecompiled: language === "cpp" };
    for (;;) {
      const step = await this.#follow(recipe);
      const next = !step.output && nextRecipe(recipe, step.message);
      if (!next) return { ...step, recipe };
      recipe = next;
    }
  }

  /**
   * @param {Recipe} recipe
   * @returns {Promise<Step>}
   */
  async #follow({ source, language, isWidened, isPrecompiled, kind }) {
    const isSanitized = kind === "checked";
    const args = [
      ...FLAGS[language],
      ...(isPrecompiled ? ["-include-pch", "stdc++.pch", "-Xclang", "-fno-validate-pch"] : []),
      ...(isPrecompiled ? rareHeaders(source).flatMap((name) => ["-include", name]) : []),
      ...(language === "cpp" ? ["-include", "mode.h"] : []),
      ...(kind === "quick" ? ["-O0", "-ferror-limit=0", "-fno-spell-checking"] : []),
      // Optimising would take the sanitizer's null references away.
      ...(isSanitized ? ["-O0", `-fsanitize=${SANITIZERS}`, "-fsanitize-recover=all"] : []),
    ];
    const { output, message } = await compile([...args, "-c", "solution.cpp"], {
      "solution.cpp": isWidened ? widenLong(source) : source,
      include: this.#include,
      "stdc++.pch": this.#files["stdc++.pch"],
      "mode.h": `extern const bool __gridlens_is_sanitized = ${isSanitized};`,
    });
    if (!output) return { output, message };

    const library = [
      ...(language === "cpp" ? ["streams.o", "exceptions.o"] : ["gets.o"]),
      ...(isSanitized ? ["sanitizer.o"] : []),
    ];
    // The linker would let this pass, and the program would only trap.
    if (!/\bmain\b/.test(source)) return { output: null, message: "error: the program has no main function" };
    const linked = await link({
      "solution.o": output,
      ...Object.fromEntries(library.map((name) => [name, this.#files[name]])),
    });
    return linked.output ? { ...linked, message } : linked;
  }
}

/** @param {Step} step */
const errorsIn = ({ message }) => message.split("error: ").length;

/**
 * @param {Recipe} recipe
 * @param {string} message why it failed
 * @returns {Recipe | null}
 */
function nextRecipe(recipe, message) {
  const source = mend(recipe.source, message);
  // It may have overloads for both long and long long.
  if (recipe.isWidened && /error: redefinition/.test(message)) return { ...recipe, source, isWidened: false };
  if (source !== recipe.source) return { ...recipe, source };
  // The precompiled header declares names, such as `rank`, that a program with fewer headers may use as its own.
  if (recipe.isPrecompiled && !source.includes("bits/stdc++.h") && NAME_CLASH.test(message))
    return { ...recipe, isPrecompiled: false };
  // The message should quote the user's own text.
  return recipe.isWidened ? { ...recipe, isWidened: false } : null;
}
