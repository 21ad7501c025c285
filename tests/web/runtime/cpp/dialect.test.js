import assert from "node:assert/strict";
import { test } from "node:test";
import { markTries, widenLong } from "../../../../web/src/runtime/runners/cpp/dialect.js";
import { rewriteFormats, rewriteGccExtensions } from "../../../../web/src/runtime/runners/cpp/mending.js";

test("long becomes 64 bits wide, with all that goes with it", () => {
  const widened = {
    "long a; unsigned long int b; long unsigned c;": "long long a; unsigned long long int b; long long unsigned c;",
    "#define int long\nlong x;": "#define int long long\nlong long x;",
    "1L << 40 | 0xFFul | 1'000lu": "1LL << 40 | 0xFFuLL | 1'000LLu",
    'printf("%ld/%-5lu %%ld %lf %lld", LONG_MAX)': 'printf("%lld/%-5llu %%ld %lf %lld", LLONG_MAX)',
    "labs(stol(s)) + __builtin_clzl(x)": "llabs(stoll(s)) + __builtin_clzll(x)",
    '"%zu %Ld %.9llf %I64d"': '"%llu %lld %.9Lf %64d"',
    "uint_fast32_t x;": "uint_fast64_t x;",
  };
  for (const [narrow, wide] of Object.entries(widened)) assert.equal(widenLong(narrow), wide);
});

test("nothing else is widened", () => {
  for (const source of [
    "long long a; long int long b; long double c; double long d; long \\\n long e;",
    "int longest, a1l; 1LL + 1.0L + 1e5L + 2ull;",
    `// long\n/* long\n*/ puts("long \\" long"); char quote = '"'; int n = 1'000'000; llabs(n);`,
  ])
    assert.equal(widenLong(source), source);
});

test("only what the compiler refused is rewritten", () => {
  const source = "main() {\n  sets[2] = {0};\n  int a[n] = {0};\n}";
  const refusing = (error) => rewriteGccExtensions(source, `solution.cpp:${error}`);
  assert.equal(refusing("1:1: error: a type specifier is required for all declarations"), `signed ${source}`);
  assert.equal(refusing("1:1: error: expected ';'"), source);
  // After a #line, only the range has the true line.
  const lines = refusing("2:9:{3:9-3:10}: error: variable-sized object may not be initialized").split("\n");
  assert.equal(lines[1], "  sets[2] = {0};");
  assert.match(lines[2], /^ {2}int a\[n\], .*initialise\(&a\[0\], sizeof a, \{\}\);$/);
});

test("an argument is found by its bytes, after text that is not ASCII", () => {
  const message =
    "solution.cpp:1:17:{1:17-1:18}{1:12-1:14}: warning: format specifies type 'int' but the argument has type 'll' (aka 'long long')";
  assert.equal(rewriteFormats('printf("답%d", x);', message), 'printf("답%d", (unsigned)(x));');
});

test("in a macro's use, each argument is found from its first column", () => {
  const at = (column) =>
    `solution.cpp:1:${column}:{1:1-1:26}{1:1-1:26}: warning: format specifies type 'int' but the argument has type 'long long'\n`;
  const rewritten = rewriteFormats('show("%d %d", f(a, b), c);', at(15) + at(24));
  assert.equal(rewritten, 'show("%d %d", (unsigned)(f(a, b)), (unsigned)(c));');
});

test("a try block is marked, but not a word that holds it, a string or a comment", () => {
  assert.match(markTries("try\n{ f(); }"), /^try\n\{ __gridlens_try \w+; f/);
  const others = 'struct entry { }; puts("try {"); // try {';
  assert.equal(markTries(others), others);
});
