// GCC works out sqrt and the like in constant expressions, and Clang does not.
// These work in 113 bits, so a result that a double holds exactly comes out exact.
#include <cmath>
#include <complex>
#include <type_traits>

namespace __gridlens {
using Real = long double;

constexpr Real floor(Real x) { return Real(__int128(x)) - (Real(__int128(x)) > x); }
constexpr Real ceil(Real x) { return -floor(-x); }
constexpr Real round(Real x) { return x < 0 ? -floor(0.5L - x) : floor(x + 0.5L); }
constexpr Real fabs(Real x) { return x < 0 ? -x : x; }

constexpr Real sqrt(Real x) {
  Real root = x + 1;
  while (x > 0 && (root + x / root) / 2 < root) root = (root + x / root) / 2;
  return x > 0 ? root : 0;
}

// x + sign x^3/3 + x^5/5 + ..., for small x
constexpr Real odd_series(Real x, int sign) {
  Real sum = 0, power = x;
  for (int k = 1; k < 150; k += 2, power *= sign * x * x) sum += power / k;
  return sum;
}

constexpr Real LOG_2 = 2 * odd_series(1 / 3.0L, 1);

constexpr Real log2(Real x) {
  int whole = 0;
  for (; x >= 2; x /= 2) whole++;
  for (; x < 1; x *= 2) whole--;
  return whole + 2 * odd_series((x - 1) / (x + 1), 1) / LOG_2;
}
constexpr Real log(Real x) { return log2(x) * LOG_2; }
constexpr Real log10(Real x) { return log2(x) / log2(10); }

constexpr Real exp(Real x) {
  Real sum = 0, term = 1;
  for (int k = 1; sum + term != sum; term *= fabs(x) / k++) sum += term;
  return x < 0 ? 1 / sum : sum;
}

constexpr Real pow(Real base, Real exponent) {
  if (exponent < 0) return 1 / pow(base, -exponent);
  if (exponent < 1) return exponent > 0 ? exp(exponent * log(base)) : 1;
  Real half = floor(exponent / 2), root = pow(base, half);
  return root * root * (exponent - 2 * half >= 1 ? base : 1) * pow(base, exponent - floor(exponent));
}

constexpr Real atan(Real x) { return fabs(x) > 0.5L ? 2 * atan(x / (1 + sqrt(1 + x * x))) : odd_series(x, -1); }
constexpr Real acos(Real x) { return x > -1 ? 2 * atan(sqrt((1 - x) / (1 + x))) : 4 * atan(1); }
}

#define GRIDLENS_FOLD(name)                                                                          \
  template <class... Numbers>                                                                        \
  constexpr auto __gridlens_##name(const Numbers&... numbers) -> decltype(std::name(numbers...)) {   \
    if constexpr ((std::is_arithmetic_v<Numbers> && ...))                                            \
      if (std::is_constant_evaluated()) return __gridlens::name(numbers...);                         \
    return std::name(numbers...);                                                                    \
  }                                                                                                  \
  namespace std {                                                                                    \
  using ::__gridlens_##name;                                                                         \
  }

// gcc_compat/extensions.py gives these names to the calls.
GRIDLENS_FOLD(floor) GRIDLENS_FOLD(ceil) GRIDLENS_FOLD(round) GRIDLENS_FOLD(fabs) GRIDLENS_FOLD(sqrt)
GRIDLENS_FOLD(log2) GRIDLENS_FOLD(log) GRIDLENS_FOLD(log10) GRIDLENS_FOLD(exp) GRIDLENS_FOLD(pow)
GRIDLENS_FOLD(atan) GRIDLENS_FOLD(acos)
