// Tells a program's language from the lines that only that language has.

/** @typedef {"python" | "cpp" | "c" | "java" | "rust"} LanguageId */

const C_FAMILY = /^\ufeff?[ \t]*#\s*(?:include|import)\s*[<"]|^[^#\n]*\bmain\s*\([^)\n]*\)\s*\{/m;
const ONLY_CPP = /#\s*(?:include|import)\s*[<"](?:\w+|bits\/.*|ext\/.*)[>"]|\bnamespace\s+\w|\bstd::|\btemplate\s*</;
const JAVA = /^[ \t]*import\s+(?:static\s+)?java\.|^[^#\n]*\bstatic\s+(?:public\s+)?void\s+main\s*\(/m;
const RUST = /^[ \t]*(?:pub\s+)?fn\s+main\s*\(|^[ \t]*use\s+std::/m;

/**
 * @param {string} source
 * @returns {LanguageId}
 */
export function recognise(source) {
  if (JAVA.test(source)) return "java";
  if (RUST.test(source)) return "rust";
  if (C_FAMILY.test(source)) return ONLY_CPP.test(source) ? "cpp" : "c";
  return "python";
}
