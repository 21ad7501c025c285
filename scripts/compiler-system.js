// The headers and libraries that Clang comes with: less what no contest program uses, and with our own in front.

const BLOCK = 512;
// Other processors and languages, C++03, modules and shared libraries. Without them, the download stays under 40 MB.
const UNUSED =
  /__cxx03|^share\/|\.so$|profile|^include\/(?!c\+\+|wasm32|(?:__)?(?:std|float|limits|inttypes|iso646|tgmath|unwind))./;
const ACCESS_CHECK = /_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\((__n < (?:size\(\)|_Size)), ".*"\);/g;
const SANITIZED_ACCESS = "if (!($1) && __gridlens_is_sanitized) return *(value_type*)__gridlens_stray_element(__n);";
const DECLARATIONS = `extern const bool __gridlens_is_sanitized;
extern "C" void* __gridlens_stray_element(__SIZE_TYPE__);
`;

/** @param {Buffer} tar */
function* entriesOf(tar) {
  /** @type {(start: number, length: number) => string} */
  const field = (start, length) => tar.toString("latin1", start, start + length).split("\0")[0];
  for (let start = 0; tar[start]; ) {
    const size = Number.parseInt(field(start + 124, 12), 8);
    const end = start + BLOCK * (1 + Math.ceil(size / BLOCK));
    const contents = tar.subarray(start + BLOCK, start + BLOCK + size);
    yield { name: field(start, 100), contents, blocks: tar.subarray(start, end) };
    start = end;
  }
}

/** @param {Buffer} tar */
export function pruned(tar) {
  const kept = [...entriesOf(tar)].filter(({ name }) => !UNUSED.test(name));
  return Buffer.concat([...kept.map(({ blocks }) => blocks), Buffer.alloc(2 * BLOCK)]);
}

/**
 * Headers of libc++, changed in two ways.
 * @param {Buffer} tar
 */
export function changedHeaders(tar) {
  const entries = [...entriesOf(tar)];
  /** @type {(header: string, old: RegExp, replacement: string) => string} */
  function changed(header, old, replacement) {
    const text = entries.find(({ name }) => name === `include/c++/v1/${header}`)?.contents.toString() ?? "";
    if (!text.match(old)) throw new Error(`libc++'s ${header} no longer has the code that the build replaces`);
    return text.replace(old, replacement);
  }
  /** @param {string} header whose operator[] is to report a stray index to library/sanitizer.cpp */
  const withCheckedIndex = (header) => DECLARATIONS + changed(header, ACCESS_CHECK, SANITIZED_ACCESS);
  return {
    array: withCheckedIndex("array"),
    __vector: { "vector.h": withCheckedIndex("__vector/vector.h") },
    // GCC's sort accepts an operator< that is not const, and many programs have one.
    __algorithm: { "comp.h": changed("__algorithm/comp.h", /const (_[TU]p)& (__[lr]hs)/g, "$1&& $2") },
  };
}
