// Rewritings that Clang's own messages call for, where GCC on 64-bit Linux takes a program as it is.
// Each keeps every line in its place.

/**
 * @typedef {{line: number, start: number, end: number}} Range from 0, and in bytes within its line
 * @typedef {{text: string, line: number, column: number, ranges: Range[], quoted: string}} Complaint
 */

/** What the compiler calls the solution. The user's name for it comes back in `asWritten`. */
export const FILE = "solution.cpp";

const COMPLAINT = /^solution\.cpp:(\d+):(\d+):(?:(\{.*?\}):)? ((?:error|warning): .*)((?:\n(?: .*|.*: note: .*))*)/gm;
const MATHS = /\b(?=(?:floor|ceil|round|fabs|sqrt|log2|log|log10|exp|pow|atan|acos)\s*\()/g;
const INITIALISED_ARRAY = /(\w+)((?:\s*\[(?:[^[\]]|\[[^\]]*\])+\])+)\s*=?\s*((?:\{\s*)+)([^{}]*)((?:\}[\s,]*)*\})/g;

/** @type {[error: RegExp, written: RegExp, meant: (...parts: string[]) => string, isOnItsLine?: boolean][]} */
const GCC_EXTENSIONS = [
  [/a type specifier is required/, /(?<=(?:^|[;}]) *)main\s*\(/gm, (main) => `signed ${main}`],
  [/return type of 'main'/, /\bvoid(?=\s+main\b)/g, () => "signed"],
  [/constant expression|variable length array|variable-sized|constant size/, MATHS, () => "__gridlens_"],
  [/variable-sized object may not be initialized/, INITIALISED_ARRAY, initialised, true],
];

/**
 * A further declarator fills the array, since more of them may follow.
 * @type {(...parts: string[]) => string}
 */
function initialised(_, name, bounds, _opening, values) {
  const first = `&${name}${bounds.replace(/\[(?:[^[\]]|\[[^\]]*\])+\]/g, "[0]")}`;
  const list = /^\s*(?:0|false)?[\s,]*$/.test(values) ? "" : values;
  return `${name}${bounds}, *__gridlens_${name} = __gridlens_initialise(${first}, sizeof ${name}, {${list}})`;
}

/** @type {Record<string, RegExp>} our headers, each for the text or the error that needs it */
const HEADERS = {
  "constant-maths.h": /__gridlens_(?:floor|ceil|round|fabs|sqrt|log|exp|pow|atan|acos)\d*\s*\(/,
  "array-initialiser.h": /__gridlens_initialise/,
  "read-into-pointer.h": /error: invalid operands.*stream.* and '(?:\w+' \(aka ')?char \*'/,
};

/** @type {(text: string) => string[]} */
export const headersFor = (text) => Object.keys(HEADERS).filter((name) => HEADERS[name].test(text));

/**
 * @param {string} message
 * @returns {Complaint[]} a range's line is the true one, even after a `#line`
 */
function complaintsIn(message) {
  return [...message.matchAll(COMPLAINT)].map(([, line, column, spans = "", text, quoted]) => {
    const ranges = [...spans.matchAll(/\{(\d+):(\d+)-\1:(\d+)\}/g)].map((numbers) => {
      const [line, start, end] = numbers.slice(1).map((number) => Number(number) - 1);
      return { line, start, end };
    });
    return { text, quoted, ranges, column: Number(column) - 1, line: ranges[0]?.line ?? Number(line) - 1 };
  });
}

/**
 * @param {string} source
 * @param {string} message of a compilation that failed
 */
export function rewriteGccExtensions(source, message) {
  const complaints = complaintsIn(message);
  return GCC_EXTENSIONS.reduce((text, [error, written, meant, isOnItsLine]) => {
    const lines = complaints.filter((each) => error.test(each.text)).map(({ line }) => line);
    if (lines.length === 0) return text;
    if (!isOnItsLine) return text.replace(written, meant);
    return text
      .split("\n")
      .map((line, index) => (lines.includes(index) ? line.replace(written, meant) : line))
      .join("\n");
  }, source);
}

const TYPE = "(?:'[^']*' \\(aka )?'([^']*)'\\)?";
const MISMATCH = new RegExp(
  `(?:specifies|should have) type ${TYPE},? but (?:the )?argument has (?:underlying )?type ${TYPE}`,
);

/** @param {string} type */
const bitsOf = (type) =>
  /^(?:unsigned )?(?:long long|__int128)$/.test(type)
    ? 64
    : /^(?:(?:un)?signed )?(?:_?bool|char|short|int|long)$/i.test(type)
      ? 32
      : 0;

/**
 * A judge passes each integer in a 64-bit register, so a format of the wrong width reads its low half, or finds zeros
 * above it. Here it would shift every later argument.
 * @param {Complaint} complaint
 * @returns {{range?: Range, edit: (old: string) => string} | null}
 */
function formatEdit({ text, ranges: [reported, format], column }) {
  const [, wanted = "", given = ""] = text.match(MISMATCH) ?? [];
  // In a macro, both ranges are its whole use. The column is then the argument's, if that was written in the use.
  const isInMacro = reported && format?.start === reported.start;
  const isInUse = isInMacro && column > reported.start;
  const argument = isInUse ? { ...reported, start: column } : isInMacro ? undefined : reported;
  /** @param {string} before */
  const onArgument = (before, after = "") => ({
    range: argument,
    edit: (/** @type {string} */ old) => {
      const length = isInUse ? lengthOfArgument(old) : old.length;
      return `${before}(${old.slice(0, length)})${after}${old.slice(length)}`;
    },
  });
  if (/(?<!void) \*$/.test(wanted) && (bitsOf(given) || /^(?:float|(?:long )?double)$/.test(given)))
    return onArgument(
      "((void)",
      `, (__typeof__(${wanted.replace(/^int\b/, "signed")}))__gridlens_not_an_address(__LINE__))`,
    );
  if (/long long \*$/.test(wanted) && /^(?:unsigned )?long \*$/.test(given))
    return { range: isInMacro ? undefined : format, edit: (old) => old.replace("ll", "l") };
  if (bitsOf(wanted) === 32 && bitsOf(given) === 64) return onArgument("(unsigned)");
  if (bitsOf(wanted) === 64 && bitsOf(given) === 32)
    return onArgument(given === "long" ? "(long long)" : "(long long)(unsigned)");
  return null;
}

/** @param {string} text which begins with an argument of a call */
function lengthOfArgument(text) {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|[(),]/g)) {
    if (depth === 0 && (token === "," || token === ")")) return index;
    depth += Number(token === "(") - Number(token === ")");
  }
  return text.length;
}

/** @type {(message: string) => Complaint[]} */
export const formatMismatches = (message) => complaintsIn(message).filter(formatEdit);

/**
 * Gives printf and scanf the arguments that they would find on a judge.
 * @param {string} source
 * @param {string} message of a compilation that succeeded
 */
export function rewriteFormats(source, message) {
  const lines = source.split("\n").map((line) => new TextEncoder().encode(line));
  const edits = complaintsIn(message).flatMap((complaint) => {
    const { range, edit } = formatEdit(complaint) ?? {};
    return range && edit ? [{ ...range, edit }] : [];
  });
  const decoder = new TextDecoder();
  return lines
    .map((bytes, index) => {
      // A template or a macro can bring several complaints about one place.
      const mine = new Map(edits.filter(({ line }) => line === index).map((each) => [each.start, each]));
      let [text, done] = ["", bytes.length];
      for (const { start, end, edit } of [...mine.values()].sort((a, b) => b.start - a.start)) {
        const stop = Math.min(end, done);
        text = edit(decoder.decode(bytes.subarray(start, stop))) + decoder.decode(bytes.subarray(stop, done)) + text;
        done = start;
      }
      return decoder.decode(bytes.subarray(0, done)) + text;
    })
    .join("\n");
}

/**
 * A message with the user's own file name and lines in place of ours.
 * @param {string} message
 * @param {string} name
 * @param {Record<string, string>} written the user's files
 * @param {Record<string, string>} compiled
 */
export function asWritten(message, name, written, compiled) {
  return message
    .replace(
      /^((?:\.\/)?(.+?):(\d+):\d+:)(?:\{.*?\}:)?(.*\n)((?: *\d* \|.*\n)*)/gm,
      (_, place, file, number, words, quoted) => {
        const [theirs, ours] = [written, compiled].map((files) => files[file]?.split("\n")[number - 1]);
        const isRewritten = quoted && (theirs !== ours || (file in written && quoted.includes("__gridlens")));
        return place + words + (isRewritten ? `${number.padStart(5)} | ${theirs ?? ""}\n` : quoted);
      },
    )
    .replace(/^\/opt\/.*__gridlens.*\n(?: *\d* \|.*\n)*/gm, "")
    .replaceAll("__gridlens_", "")
    .replaceAll(FILE, () => name);
}
