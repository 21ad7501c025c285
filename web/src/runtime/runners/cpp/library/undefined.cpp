// A small runtime for Clang's sanitizer of undefined behaviour. Only a bad access or division stops the program.
#include <cstdint>
#include <cstring>

#include "page.h"

namespace {
struct Location {
  const char* file;
  uint32_t line, column;
};

struct Type {
  uint16_t kind, width_and_sign;
  char name[1];

  int bits() const { return 1 << (width_and_sign >> 1); }
  bool is_signed() const { return width_and_sign & 1; }
  // size_t, ptrdiff_t and the like, which are twice as wide on a judge.
  bool is_narrow() const { return strstr(name, "'long'") || strstr(name, "'unsigned long'"); }

  // A value that is wider than a pointer is passed by its address.
  long long read(uintptr_t value) const {
    if (bits() > 32) return *reinterpret_cast<long long*>(value);
    int spare = 32 - bits();
    return is_signed() ? static_cast<long long>(static_cast<int32_t>(value << spare) >> spare) : value;
  }
};

struct OneType {
  Location at;
  const Type& type;
};

struct TwoTypes {
  Location at;
  const Type &first, &second;
};

// Each place is reported once.
template <class... Values>
void report(Location& at, const char* format, Values... values) {
  if (!at.file) return;
  page::reportf(strcmp(at.file, "solution.cpp") ? 0 : at.line, format, values...);
  at.file = nullptr;
}

// judge/browser_limits.py finds out whether this is what makes a solution fail.
void report_narrow(Location& at, const Type& type) {
  report(at, "32 bits are too few for this %s value", type.is_signed() ? "signed" : "unsigned");
}

void overflow(OneType& data, char sign) {
  if (data.type.is_narrow()) report_narrow(data.at, data.type);
  else if (data.type.is_signed())
    report(data.at, "signed integer overflow: ? %c ? cannot be represented in type %s", sign, data.type.name);
}
}

extern "C" {
void __ubsan_handle_out_of_bounds(TwoTypes& data, uintptr_t index) {
  report(data.at, "index %lld out of bounds for type %s", data.second.read(index), data.first.name);
  page::crash_on_access();
}

void __ubsan_handle_add_overflow(OneType& data, uintptr_t, uintptr_t) { overflow(data, '+'); }
void __ubsan_handle_sub_overflow(OneType& data, uintptr_t, uintptr_t) { overflow(data, '-'); }
void __ubsan_handle_mul_overflow(OneType& data, uintptr_t, uintptr_t) { overflow(data, '*'); }

void __ubsan_handle_negate_overflow(OneType& data, uintptr_t) {
  if (data.type.is_narrow()) report_narrow(data.at, data.type);
  else if (data.type.is_signed()) report(data.at, "negation of ? cannot be represented in type %s", data.type.name);
}

void __ubsan_handle_divrem_overflow(OneType& data, uintptr_t, uintptr_t divisor) {
  if (data.type.read(divisor) == 0) report(data.at, "division by zero");
  else report(data.at, "division of ? by -1 cannot be represented in type %s", data.type.name);
}

void __ubsan_handle_shift_out_of_bounds(TwoTypes& data, uintptr_t, uintptr_t exponent) {
  if (data.first.is_narrow()) report_narrow(data.at, data.first);
  else report(data.at, "shift exponent %lld is too large for type %s", data.second.read(exponent), data.first.name);
}

void __ubsan_handle_float_cast_overflow(TwoTypes& data, uintptr_t) {
  if (data.second.is_narrow()) report_narrow(data.at, data.second);
  else report(data.at, "? is outside the range of representable values of type %s", data.second.name);
}

void __ubsan_handle_vla_bound_not_positive(OneType& data, uintptr_t) {
  report(data.at, "variable length array bound is not positive");
}

void __ubsan_handle_implicit_conversion(TwoTypes& data, uintptr_t, uintptr_t) {
  if (data.second.is_narrow() && data.first.bits() > 32) report_narrow(data.at, data.second);
}

void __ubsan_handle_missing_return(Location& at) {
  report(at, "execution reached the end of a value-returning function");
  page::crash("A function ended without returning a value.");
}
}
