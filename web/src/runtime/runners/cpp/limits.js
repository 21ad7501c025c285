// What a judge allows and the browser does not, told apart from a program's own faults.

/** @import { Outcome } from "#bridge" */

export const UNCAUGHT = "It threw an exception that nothing caught.";

/** @type {[error: RegExp, lack: string][]} */
const COMPILE_LIMITS = [
  [/__gnu_pbds|__gnu_cxx|'ext\/.*' file not found/, "GCC's pb_ds and ext containers"],
  [/'(?:bits|tr[12]|atcoder|boost)\/.*' file not found/, "this library"],
  [/'_(?:Find_first|Find_next|M_\w+)'|(?:undeclared identifier|named) '__\w+'/, "this extension of GCC's"],
  [/'_?_(?:mm\d*_|m\d{3}|builtin_(?:ia32|cpu)|rdtsc|pext|pdep)|\basm\b|invalid instruction/, "x86 instructions"],
  [/'sys\/.*' file not found|rlimit|RLIM|'(?:syscall|fork|alarm|SYS_\w+)'|setjmp|jmp_buf/i, "this part of Linux"],
  [/conflicting types(?=.*'(unsigned |)long')(?=.*'\1long long')|static assertion.*sizeof/, "a 64-bit size_t"],
  [/array is too large|memory too (?:small|large)/, "room for arrays of over 1280 MiB"],
  [/undefined template 'std::char_traits</, "basic_string of anything but characters"],
  [/the compiler stopped/, "the memory or the stack for this program"],
  [/variable-sized object may not be initialized/, "initialisers for arrays of variable length"],
];

/** @type {(cause: string, line?: number) => Outcome} */
const limit = (cause, line) => ({ ending: "unsupported", cause: `${cause} This is a limit of the browser.`, line });

/**
 * @param {string} stderr the compiler's or the linker's message
 * @returns {Outcome}
 */
export function compileFailure(stderr) {
  // Later errors may only follow from the first.
  const [, first = ""] = stderr.split(/\berror: /);
  const error = first.match(/^.*|deduced conflicting types.*/g)?.join(" ") ?? "";
  const lack = COMPILE_LIMITS.find(([pattern]) => pattern.test(error))?.[1];
  if (lack) return { ...limit(`The page's compiler lacks ${lack}.`), stderr };
  return { ending: "not-compiled", stderr, cause: "The page compiles with Clang 22, as C++20 or C17." };
}

/**
 * A 64-bit machine passes every integer in a register of its own, and so forgives a format of the wrong width.
 * @param {string} message the warnings of a compilation that succeeded
 */
export function formatMismatch(message) {
  const integer = "'((?:unsigned )?(?:int|long|long long))'";
  const aka = "(?:'[^']*' \\(aka )?";
  const warning = `^solution\\.cpp:(\\d+):\\d+: warning: format specifies type ${aka}${integer}\\)? but the argument has type ${aka}${integer}`;
  /** @param {string} type */
  const isWide = (type) => type.endsWith("long long");
  const found = [...message.matchAll(new RegExp(warning, "gm"))].find(
    ([, , wanted, given]) => isWide(wanted) !== isWide(given),
  );
  if (!found) return null;
  const [, line, wanted, given] = found;
  const cause = `Line ${line} prints a value of type ${given} with the format for ${wanted}. A 64-bit judge may forgive that, but here it garbles the output, so make them match.`;
  return limit(cause, Number(line));
}

/** @param {number} line */
export function narrowOverflow(line) {
  const cause = `On line ${line}, a value outgrows size_t or a type like it, which has 32 bits here and 64 on a judge. Use long long there.`;
  return limit(cause, line);
}

/**
 * @param {Outcome} crash
 * @param {string} source
 * @returns {Outcome} the same, unless the browser is to blame
 */
export function excuse(crash, source) {
  const { cause = "", stderr = "" } = crash;
  if (/call stack|too much recursion/i.test(cause)) {
    const text = "It recursed deeper than the browser's call stack allows, which is some thousands of calls.";
    return {
      ...crash,
      ending: "unsupported",
      cause: `${text} Unless the recursion is endless, this is a limit of the browser.`,
    };
  }
  if (/thread constructor failed/.test(stderr))
    return { ...crash, ...limit("It starts a thread, and there are none.") };
  if (cause === UNCAUGHT && /\bcatch\s*\(/.test(source))
    return { ...crash, ...limit("It throws an exception, and none can be caught here.") };
  return crash;
}
