// From a contest program to WebAssembly. Where Clang refuses it, the next likeliest way is tried.
import { mend, rareHeaders, widenLong } from "./dialect.js";
import { compile, FLAGS, link } from "./toolchain.js";

/**
 * @import { Files } from "../../worker-files.js"
 * @import { Step } from "./toolchain.js"
 *
 * @typedef {object} Recipe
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
   * @param {string} source
   * @param {Recipe["language"]} language
   * @returns {Promise<Step & {recipe: Recipe}>}
   */
  async build(source, language) {
    const first = await this.#buildAs(source, language);
    if (first.output || language === "cpp") return first;
    // Much C++ includes only C's headers.
    const second = await this.#buildAs(source, "cpp");
    return second.output || errorsIn(second) < errorsIn(first) ? second : first;
  }

  /** @param {Recipe} recipe of a build that succeeded */
  buildSanitized(recipe) {
    return this.#follow(recipe, true);
  }

  /**
   * @param {string} source
   * @param {Recipe["language"]} language
   */
  async #buildAs(source, language) {
    /** @type {Recipe} */
    let recipe = { source, language, isWidened: widenLong(source) !== source, isPrecompiled: language === "cpp" };
    for (;;) {
      const step = await this.#follow(recipe, false);
      const next = !step.output && nextRecipe(recipe, step.message);
      if (!next) return { ...step, recipe };
      recipe = next;
    }
  }

  /**
   * @param {Recipe} recipe
   * @param {boolean} isSanitized
   * @returns {Promise<Step>}
   */
  async #follow({ source, language, isWidened, isPrecompiled }, isSanitized) {
    const args = [
      ...FLAGS[language],
      ...(isPrecompiled ? ["-include-pch", "stdc++.pch", "-Xclang", "-fno-validate-pch"] : []),
      ...(isPrecompiled ? rareHeaders(source).flatMap((name) => ["-include", name]) : []),
      ...(language === "cpp" ? ["-include", "mode.h"] : []),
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
