// WebAssembly gives no line for a fault, least of all for one inside the standard library. So a checked build keeps
// the line that is running in a variable, by a store that is added to Clang's intermediate code.

/** What the compiler calls the solution, here and in library/undefined.cpp. */
export const FILE = "solution.cpp";

/**
 * Clang checks `a[0] + k` against the length of one row, and GCC does not. Contest code fills a whole table that way.
 * @param {string} code LLVM's, with line tables
 * @param {string} source that it was compiled from
 */
export function withoutChecksOfSums(code, source) {
  const lines = source.split("\n").map((line) => new TextEncoder().encode(line));
  const sums = new Set(
    [...code.matchAll(/^(!\d+) = !DILocation\(line: (\d+), column: (\d+)/gm)]
      .filter(([, , line, column]) => String.fromCharCode(lines[Number(line) - 1]?.[Number(column) - 1]) === "+")
      .map(([, id]) => id),
  );
  return code.replace(/^ +call void @__ubsan_handle_out_of_bounds.*!dbg (!\d+).*/gm, (call, id) =>
    sums.has(id) ? "" : call,
  );
}

/**
 * @param {string} code LLVM's, with line tables
 * @returns {string} the same, with the stores
 */
export function withLineStores(code) {
  /** @type {Map<string, string>} */
  const nodes = new Map([...code.matchAll(/^!(\d+) = (.*)/gm)].map(([, id, text]) => [id, text]));
  /** @type {(node: string | undefined, field: string) => string | undefined} */
  const follow = (node, field) => nodes.get(node?.match(`\\b${field}: !(\\d+)`)?.[1] ?? "");
  /** @type {(location: string | undefined) => string | undefined} */
  const lineOf = (location) =>
    follow(follow(location, "scope"), "file")?.includes(`filename: "${FILE}"`)
      ? location?.match(/line: ([1-9]\d*)/)?.[1]
      : location && lineOf(follow(location, "inlinedAt"));

  /** @type {string | undefined} */
  let stored;
  const marked = code.replace(
    /^\S.*|^ .*\b(call|load|store|[su]div|[su]rem) .*!dbg !(\d+).*/gm,
    (instruction, operation, id) => {
      const line = id && lineOf(nodes.get(id));
      const store = line && line !== stored ? `  store i32 ${line}, ptr @__gridlens_line, !nosanitize !{}\n` : "";
      // A label or a call leaves the variable unknown.
      stored = operation === "call" ? undefined : line;
      return store + instruction;
    },
  );
  return `${marked}\n@__gridlens_line = external global i32\n`;
}
