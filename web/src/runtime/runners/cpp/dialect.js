// Contest programs are written for GCC on 64-bit Linux. These rewritings, which keep every line in its place,
// give them the same meaning under Clang on 32-bit WebAssembly.

const TOKEN = new RegExp(
  [
    /\/\/.*|\/\*[\s\S]*?\*\//,
    /"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
    // The words of one type, in any order.
    /\b(?:long|double|int|unsigned|signed|const)\b(?:(?:[ \t]|\\\n)+(?:long|double|int|unsigned|signed|const)\b)*/,
    /\.?\d[\w.']*|\w+/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

// glibc also takes L for ll, and ll for L. In Windows' %I64d, it sees a flag and a width.
const FORMAT = /%%|(%[-+ #*.\d]*)(?:[lLqzt](?=[diuxXo])|(ll)(?=[efg]))/g;

/** @type {[narrow: RegExp, wide: string][]} the first that matches a token is applied to it */
const WIDENINGS = [
  [/^((?:0x[\da-f']+|0b[01']+|[\d']+)u?)l(u?)$/i, "$1LL$2"],
  [/^(U?)LONG_(MIN|MAX)$/, "$1LLONG_$2"],
  [/^(?:__builtin_(?:popcount|clz|ctz|ffs|parity)|ato|stou?|strtou?)l$/, "$&l"],
  [/^to_ulong$/, "to_ullong"],
  [/^l(abs|div|div_t|round|rint)$/, "ll$1"],
  [/(?<=^u?int_fast)(?:16|32)_t$/, "64_t"],
];

/**
 * Makes `long` 64 bits wide, with its literals, formats, limits and functions.
 * @param {string} source
 */
export function widenLong(source) {
  return source.replace(TOKEN, (token) => {
    if (token.startsWith('"'))
      return token
        .replaceAll("%I64", "%64")
        .replace(FORMAT, (all, start, real) => (start ? start + (real ? "L" : "ll") : all));
    if (/^['/]/.test(token)) return token;
    const words = token.split(/\W+/).filter((word) => word === "long" || word === "double");
    if (words.join() === "long") return token.replace("long", "long long");
    const widening = WIDENINGS.find(([narrow]) => narrow.test(token));
    return widening ? token.replace(...widening) : token;
  });
}

/**
 * Has each `try` block count itself, so that a throw knows whether anything could have caught it.
 * @param {string} source
 */
export function markTries(source) {
  const tokens = new RegExp(`\\btry(?:\\s|//.*)*\\{|${TOKEN.source}`, "g");
  return source.replace(tokens, (token) =>
    /^try.*\{$/s.test(token) ? `${token} __gridlens_try __gridlens_open;` : token,
  );
}

/** @type {(source: string, word: RegExp) => boolean} outside comments and strings */
export const mentions = (source, word) =>
  (source.match(TOKEN) ?? []).some((token) => /^\w/.test(token) && word.test(token));

/** GCC's bits/stdc++.h has these too. Each is costly, so it is included only for a program with one of its words. */
const RARE_HEADERS = {
  any: /\bany_cast\b/,
  atomic: /\batomic\b/,
  cfenv: /\bFE_[A-Z]+\b/,
  chrono: /\b(?:chrono_)?literals\b/,
  csignal: /\b(?:signal|raise)\s*\(/,
  filesystem: /\bfilesystem\b/,
  format: /\bformat\s*\(\s*"/,
  forward_list: /\bforward_list\b/,
  future: /\b(?:future|async)\b/,
  mutex: /\bmutex\b/,
  ranges: /\bviews\b|\branges::\w+_view\b/,
  regex: /\bregex\b/,
  source_location: /\bsource_location\b/,
  thread: /\b(?:this_|j)?thread\b/,
  "unistd.h": /\b(?:read|write)\s*\(\s*(?:[01]|STD\w+)\s*,/,
  valarray: /\bvalarray\b/,
  variant: /\bvariant\b/,
};

/** @param {string} source */
export function rareHeaders(source) {
  return Object.entries(RARE_HEADERS).flatMap(([name, words]) => (words.test(source) ? [name] : []));
}
