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
      return token.replace(/%%|(%[-+ #*.\d]*)l(?=[diuxXo])/g, (all, start) => (start ? `${start}ll` : all));
    if (/^['/]/.test(token)) return token;
    const words = token.split(/\W+/).filter((word) => word === "long" || word === "double");
    if (words.join() === "long") return token.replace("long", "long long");
    const widening = WIDENINGS.find(([narrow]) => narrow.test(token));
    return widening ? token.replace(...widening) : token;
  });
}

/** @type {[error: RegExp, written: RegExp, meant: string][]} */
const GCC_ONLY = [
  [/a type specifier is required/, /\bmain\s*\(/, "signed $&"],
  [/return type of 'main'/, /\bvoid(?=\s+main)/, "signed"],
  // A further declarator clears the array, since more of them may follow.
  [
    /variable-sized object may not be initialized/,
    /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{]*(?:0|false)?(?:[\s,]*\})+/g,
    "$1$2, *__cleared_$1 = (__builtin_memset($1, 0, sizeof $1), nullptr)",
  ],
];

/**
 * Mends the lines that Clang has refused and GCC accepts: `main()` with no type or `void`, and `int a[n] = {0}`.
 * @param {string} source
 * @param {string} message the compiler's
 */
export function mend(source, message) {
  const lines = source.split("\n");
  for (const [, number, error] of message.matchAll(/^solution\.cpp:(\d+):\d+: error: (.*)/gm)) {
    const [, written, meant] = GCC_ONLY.find(([pattern]) => pattern.test(error)) ?? [];
    const index = Number(number) - 1;
    if (written && meant && lines[index]) lines[index] = lines[index].replace(written, meant);
  }
  return lines.join("\n");
}

/** GCC's bits/stdc++.h has these too. Each is costly, so it is included only for a program with one of its words. */
const RARE_HEADERS = {
  any: /\bany_cast\b/,
  atomic: /\batomic\b/,
  chrono: /\b(?:chrono_)?literals\b/,
  csignal: /\b(?:signal|raise)\s*\(/,
  format: /\bformat\s*\(\s*"/,
  forward_list: /\bforward_list\b/,
  mutex: /\bmutex\b/,
  ranges: /\bviews\b|\branges::\w+_view\b/,
  regex: /\bregex\b/,
  thread: /\b(?:this_|j)?thread\b/,
  "unistd.h": /\b(?:read|write)\s*\(\s*(?:[01]|STD\w+)\s*,/,
  valarray: /\bvalarray\b/,
  variant: /\bvariant\b/,
};

/** @param {string} source */
export function rareHeaders(source) {
  return Object.entries(RARE_HEADERS).flatMap(([name, words]) => (words.test(source) ? [name] : []));
}
