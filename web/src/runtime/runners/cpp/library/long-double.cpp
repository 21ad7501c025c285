// A judge's long double has 64 bits of precision, and WebAssembly's has 113, which would forgive too much.
// compiler.js sends a solution's arithmetic here, by turning the `tf` in these functions' names into `yf`.

namespace {
constexpr int SPARE_BITS = 113 - 64;

// To nearest, and to even at a tie.
long double rounded(long double number) {
  auto bits = __builtin_bit_cast(unsigned __int128, number);
  bits += (1ULL << (SPARE_BITS - 1)) - 1 + (bits >> SPARE_BITS & 1);
  return __builtin_bit_cast(long double, bits >> SPARE_BITS << SPARE_BITS);
}
}

extern "C" {
long double __addyf3(long double a, long double b) { return rounded(a + b); }
long double __subyf3(long double a, long double b) { return rounded(a - b); }
long double __mulyf3(long double a, long double b) { return rounded(a * b); }
long double __divyf3(long double a, long double b) { return rounded(a / b); }
long double __floattiyf(__int128 number) { return rounded(number); }
long double __floatuntiyf(unsigned __int128 number) { return rounded(number); }
}
