// What contest programs expect of GCC's header of this name, for Clang's libc++: in the page, and on a Mac.
// The page precompiles it, and adds large and rare headers only for the programs that need them: see wasm32.py.
#ifndef GRIDLENS_STDCXX_H
#define GRIDLENS_STDCXX_H

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <charconv>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// GCC's headers bring this in, and with it `uint`.
#include <sys/types.h>

#ifdef __wasm__
// The clocks that seed a generator, without the calendar and the formatting of <chrono>.
#include <__chrono/duration.h>
#include <__chrono/high_resolution_clock.h>
#else
#include <any>
#include <atomic>
#include <chrono>
#include <csignal>
#include <forward_list>
#include <future>
#include <mutex>
#include <ranges>
#include <regex>
#include <thread>
#include <unistd.h>
#include <valarray>
#include <variant>
#if __has_include(<format>)
#include <format>
#endif
// Most versions of libc++ have their own, which refuses signed numbers.
#define __gcd __gcd_as_in_gcc
#endif

namespace std {
// As a template, it gives way to a program's own.
template <class Number, enable_if_t<is_same_v<Number, __int128>, int> = 0>
constexpr Number abs(Number number) {
  return number < 0 ? -number : number;
}

template <class Number>
constexpr Number __gcd(Number a, Number b) {
  while (b != 0) a = std::exchange(b, a % b);
  return a;
}

template <class Number>
constexpr Number __lg(Number number) {
  return number > 1 ? __lg<Number>(number / 2) + 1 : number - 1;
}
}

#endif

// It is outside the guard so that it follows the program's NDEBUG.
#include <cassert>
