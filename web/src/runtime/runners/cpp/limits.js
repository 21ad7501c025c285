// Compile errors that GCC on a judge would not give, told apart from a program's own. A misspelt name matches none.
import { outcome, unsupported } from "../outcomes.js";

/** @type {[error: RegExp, lack: string][]} */
const COMPILE_LIMITS = [
  [
    /__gnu_pbds|__gnu_cxx|'ext\/(?:pb_ds\/detail\/.*|numeric|algorithm|hash_\w+|slist)' file not/,
    "GCC's pb_ds and ext containers",
  ],
  [
    /'(?:bits\/(?:stl_\w+|std_abs|c\+\+config|stdtr1c\+\+)\.h|(?:tr[12]|atcoder|boost)\/.*|(?:omp|quadmath|execinfo)\.h)' file not/,
    "this library",
  ],
  [
    /'(?:_Find_(?:first|next)|_M_\w+|_Float\d+|__(?:gcd|lg|detail|count[lr]_\w+|popcount|bit_\w+|float80))'/,
    "this extension of GCC's",
  ],
  [
    /'_?_(?:mm\d*_|m\d{3}|builtin_(?:ia32|cpu)|rdtsc|pext|pdep)|intrin\.h'|\basm\b|invalid instruction/,
    "x86 instructions",
  ],
  [
    /'sys\/(?:wait|syscall|sysinfo|ipc|shm|io)\.h' file not|'(?:syscall|fork|alarm|(?:RLIMIT|SYS)_\w+)'|symbol: (?:syscall|fork|alarm)$|setjmp|jmp_buf/,
    "this part of Linux",
  ],
  [
    /conflicting types(?=.*'(unsigned |)long')(?=.*'\1long long')|static assertion.*sizeof ?\((?:size_t|void ?\*)/,
    "a 64-bit size_t",
  ],
  [/memory too (?:small|large)/, "room for arrays of over 1280 MiB"],
  [/undefined template 'std::char_traits</, "basic_string of anything but characters"],
  [/the compiler stopped/, "the memory or the stack for this program"],
  [
    /variable-sized object may not be initialized|fields must have a constant size/,
    "this use of an array of variable length",
  ],
  [
    /non-constexpr function '(?:a?(?:sin|cos|tan)h?|atan2|sqrt|cbrt|pow|exp2?|log\d*|ceil|floor|l*round|trunc|hypot|f?abs|fmod)[lf]?[<']/,
    "this function in constant expressions",
  ],
];

/**
 * @param {string} stderr the compiler's or the linker's message
 * @param {boolean} mayBeC
 */
export function compileFailure(stderr, mayBeC) {
  // Later errors may only follow from the first.
  const [, first = ""] = stderr.split(/\berror: /);
  const error = first.match(/^.*|deduced conflicting types.*|non-constexpr function.*/g)?.join(" ") ?? "";
  const isNested = mayBeC && error.includes("function definition is not allowed") && !stderr.includes("expected '}'");
  const lack = isNested ? "functions inside functions" : COMPILE_LIMITS.find(([pattern]) => pattern.test(error))?.[1];
  if (lack) return unsupported(`The page's compiler lacks ${lack}.`, { stderr });
  const cause = error.includes("array is too large")
    ? "An array needs over 4 GiB, which is far past the memory limit."
    : "The page compiles with Clang 22, as C++20 or C17.";
  return outcome("not-compiled", { stderr, cause });
}
