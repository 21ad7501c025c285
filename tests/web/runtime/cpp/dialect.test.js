import assert from "node:assert/strict";
import { test } from "node:test";
import { mend, widenLong } from "../../../../web/src/runtime/runners/cpp/dialect.js";

test("long becomes 64 bits wide, with all that goes with it", () => {
  const widened = {
    "long a; unsigned long int b; long unsigned c;": "long long a; unsigned long long int b; long long unsigned c;",
    "#define int long\nlong x;": "#define int long long\nlong long x;",
    "1L << 40 | 0xFFul | 1'000lu": "1LL << 40 | 0xFFuLL | 1'000LLu",
    'printf("%ld/%-5lu %%ld %lf %lld", LONG_MAX)': 'printf("%lld/%-5llu %%ld %lf %lld", LLONG_MAX)',
    "labs(stol(s)) + __builtin_clzl(x)": "llabs(stoll(s)) + __builtin_clzll(x)",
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

test("only the lines that the compiler refused are mended", () => {
  const source = "main() {\n  sets[2] = {0};\n}";
  const message = "solution.cpp:1:1: error: a type specifier is required for all declarations";
  assert.equal(mend(source, message), `signed ${source}`);
  assert.equal(mend(source, "solution.cpp:1:1: error: expected ';'"), source);
});
