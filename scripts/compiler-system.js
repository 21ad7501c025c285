// The headers and libraries that Clang comes with: less what no contest program uses, and with our own in front.
import { createTar, parseTar } from "nanotar";

// Other processors and languages, C++03, modules and shared libraries. Without them, the download stays under 40 MB.
const UNUSED =
  /__cxx03|^share\/|\.so$|profile|^include\/(?!c\+\+|wasm32|(?:__)?(?:std|float|limits|inttypes|iso646|tgmath|unwind))./;
const INDEX_CHECK = /_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\(((__\w+) <=? (?:size\(\)|_Size)), ".*"\)/g;
const INDEXED = ["array", "bitset", "deque", "string", "string_view", "__vector/vector.h", "__vector/vector_bool.h"];

/** @type {(condition: string, report: string) => string} the plain build's optimiser drops this */
const check = (condition, report) => `(!(${condition}) && __gridlens_is_checked ? ${report} : (void)0)`;

/** @param {Uint8Array} tar */
export const pruned = (tar) =>
  createTar(parseTar(tar, { filter: ({ name }) => !UNUSED.test(name) }), { attrs: { mtime: 0 } });

/**
 * Headers of libc++, changed.
 * @param {Uint8Array} tar
 * @returns {Record<string, string>} by their paths
 */
export function changedHeaders(tar) {
  const entries = parseTar(tar);
  /** @type {(header: string, old: RegExp, replacement: string) => [string, string]} */
  function changed(header, old, replacement) {
    const text = entries.find(({ name }) => name === `include/c++/v1/${header}`)?.text ?? "";
    if (!text.match(old)) throw new Error(`libc++'s ${header} no longer has the code that the build replaces`);
    return [header, `#include <gridlens.h>\n${text.replace(old, replacement)}`];
  }
  return Object.fromEntries([
    ...INDEXED.map((header) => changed(header, INDEX_CHECK, check("$1", "__gridlens_bad_index($2)"))),
    changed(
      "__assert",
      /(?<=_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\(expression, message\) +)\(\(void\)0\)/g,
      check("expression", "__gridlens_bad_access(message)"),
    ),
    // GCC's sort accepts an operator< that is not const, and many programs have one.
    changed("__algorithm/comp.h", /const (_[TU]p)& (__[lr]hs)/g, "$1&& $2"),
  ]);
}
