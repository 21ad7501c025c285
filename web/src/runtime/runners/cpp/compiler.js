// Compiles a source to WebAssembly. py/gridlens/judge/gcc_compat/ reads the messages, and decides what follows.
import { outcome } from "../outcomes.js";
import { FILE, withLineStores, withoutChecksOfSums } from "./lines.js";
import { compile, FLAGS, link, treeOf } from "./toolchain.js";

/**
 * @import { Build, Outcome } from "#bridge"
 * @import { Files } from "../../worker-files.js"
 *
 * @typedef {{wasm: Uint8Array<ArrayBuffer>, name: string, mayLeaveUntouched: boolean}} Program
 *   the last says that it may ask for memory which it never uses
 * @typedef {{outcome: Outcome, program?: Program}} Compiled
 * @typedef {Omit<Build, "ticket">} Order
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
  syntax: ["-fsyntax-only"],
  quick: ["-c", "-O0", "-ferror-limit=0", "-fno-spell-checking"],
  checked: [
    ...["-S", "-emit-llvm", "-O0", "-gline-tables-only", "-Xclang", "-disable-llvm-passes", ...ADDRESSES],
    ...[`-fsanitize=${UNDEFINED}`, "-fsanitize-recover=all", "-fsanitize-ignorelist=/opt/not-checked"],
  ],
};
const PRECOMPILED = ["-include-pch", "/opt/stdc++.pch", "-Xclang", "-fno-validate-pch"];
const LONG_DOUBLE_CALL = /(?<=__(?:add|sub|mul|div|floatti|floatunti))tf/g;
// An object file names what it calls at its start, and what it defines at its end.
const NAMES_BYTES = 2 ** 18;
const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"/g;
const latin = new TextDecoder("latin1");

export class Compiler {
  #files;
  #include;

  /** @param {Files} files what scripts/compiler.js made */
  constructor(files) {
    this.#files = files;
    const include = JSON.parse(new TextDecoder().decode(files["include.json"]));
    this.#include = { ...include, "stdc++.pch": files["stdc++.pch"], "not-checked": NOT_CHECKED };
  }

  /**
   * @param {Order} order
   * @returns {Promise<Compiled>}
   */
  async build(order) {
    const { source, kind, units = [] } = order;
    const { name, language, text, beside = {} } = source;
    let stderr = "";
    const failure = () => ({
      outcome: outcome("not-compiled", { stderr, cause: "The page compiles with Clang 22, as C++20 or C17." }),
    });
    const outputs = [];
    for (const path of [FILE, ...units.map((unit) => `./${unit}`)]) {
      const { output, message } = await this.#compile(
        order,
        path,
        path === FILE ? { ...beside, [FILE]: text } : beside,
      );
      stderr += path === FILE ? message.replaceAll(FILE, () => name) : message;
      if (!output) return failure();
      outputs.push(output);
    }
    if (kind === "syntax") return { outcome: outcome("finished") };

    const code = [text, ...Object.values(beside)].join("\n").replace(NOT_CODE, "");
    for (const output of code.includes("__float128") ? [] : outputs)
      for (const { index } of latin.decode(output.subarray(0, NAMES_BYTES)).matchAll(LONG_DOUBLE_CALL))
        output[index] = "y".charCodeAt(0);
    const library = [
      ...["linux", "long-double"],
      ...(language === "cpp" ? ["streams", "exceptions"] : []),
      ...(kind === "checked" ? ["undefined", "addresses"] : []),
    ];
    const objects = [...outputs, ...library.map((part) => this.#files[`${part}.o`])];
    const linked = await link(
      Object.fromEntries(objects.map((each, index) => [`${index}.o`, each])),
      kind === "checked",
    );
    stderr += linked.message;
    if (!linked.output) return failure();
    // Within one file, Clang says nothing of this.
    if (outputs.some((output) => latin.decode(output.subarray(-NAMES_BYTES)).includes("_bitcast_invalid")))
      stderr += "warning: function signature mismatch\n";
    const mayLeaveUntouched = /\b(?:new|reserve|[cm]alloc|realloc)\b/.test(code);
    return { outcome: outcome("finished", { stderr }), program: { wasm: linked.output, name, mayLeaveUntouched } };
  }

  /**
   * @param {Order} order
   * @param {string} path
   * @param {Record<string, string>} files
   */
  async #compile({ source, kind, headers = [] }, path, files) {
    const language = source.language === "c" ? "c" : "cpp";
    const included = ["gridlens.h", ...(language === "cpp" ? ["kind.h"] : []), ...headers].flatMap((name) =>
      name === "bits/stdc++.h" ? PRECOMPILED : ["-include", name],
    );
    const isChecked = `[[gnu::used]] inline const bool __gridlens_is_checked = ${kind === "checked"};`;
    const tree = { ...treeOf(files), opt: { ...this.#include, "kind.h": isChecked } };
    const step = await compile([...FLAGS[language], ...included, ...KIND_FLAGS[kind], path], tree);
    if (kind !== "checked" || !step.output) return step;

    const text = files[path.replace("./", "")];
    const code = withLineStores(withoutChecksOfSums(new TextDecoder().decode(step.output), text));
    const second = await compile(["-x", "ir", "-O0", "-w", ...ADDRESSES, "-c", "solution.ll"], { "solution.ll": code });
    return { ...second, message: step.message + second.message };
  }
}
