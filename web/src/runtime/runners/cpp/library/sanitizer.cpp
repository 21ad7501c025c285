// What a sanitized build calls at a fault, since the toolchain has no sanitizer runtime.
// The reports are worded as UBSan's are, for py/gridlens/checking/faults.py.
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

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

// The library's own arithmetic is not the program's fault, and may wrap on purpose.
bool is_in_solution(const Location& at) { return at.file && strcmp(at.file, "solution.cpp") == 0; }

void report(const Location& at, const char* format, ...) {
  if (!is_in_solution(at)) return;
  va_list values;
  va_start(values, format);
  fprintf(stderr, "\n%s:%u:%u: runtime error: ", at.file, at.line, at.column);
  vfprintf(stderr, format, values);
  _Exit(1);
}

[[clang::import_module("gridlens"), clang::import_name("narrow_overflow")]] void narrow_overflow(uint32_t line);

void report_narrow(const Location& at) {
  if (is_in_solution(at)) narrow_overflow(at.line);
}

void overflow(const OneType& data, char sign) {
  if (data.type.is_narrow()) report_narrow(data.at);
  else if (data.type.is_signed())
    report(data.at, "signed integer overflow: ? %c ? cannot be represented in type %s", sign, data.type.name);
}

// Adding a negative int to a size wraps too, and does no harm.
bool is_small_negative(uintptr_t value) { return value >= -uintptr_t{1 << 16}; }

bool has_stray_index;
long stray_index;
}

extern "C" {
// vector and array call this for an index out of range. They know no line, so they hand out a null
// reference, and the program's use of it is reported.
void* __gridlens_stray_element(size_t index) {
  has_stray_index = true;
  stray_index = index;
  return nullptr;
}

void __ubsan_handle_type_mismatch_v1(const Location& at, uintptr_t) {
  if (has_stray_index) report(at, "out-of-bounds index %ld", stray_index);
  report(at, "use of a null pointer");
}

void __ubsan_handle_out_of_bounds(const TwoTypes& data, uintptr_t index) {
  report(data.at, "index %lld out of bounds for type %s", data.second.read(index), data.first.name);
}

void __ubsan_handle_add_overflow(const OneType& data, uintptr_t a, uintptr_t b) {
  if (data.type.is_signed() || !(is_small_negative(a) || is_small_negative(b))) overflow(data, '+');
}

void __ubsan_handle_sub_overflow(const OneType& data, uintptr_t, uintptr_t) {
  if (data.type.is_signed()) overflow(data, '-');
}

void __ubsan_handle_mul_overflow(const OneType& data, uintptr_t, uintptr_t) { overflow(data, '*'); }

void __ubsan_handle_negate_overflow(const OneType& data, uintptr_t) {
  if (data.type.is_signed()) report(data.at, "negation of ? cannot be represented in type %s", data.type.name);
}

void __ubsan_handle_divrem_overflow(const OneType& data, uintptr_t, uintptr_t divisor) {
  if (data.type.read(divisor) == 0) report(data.at, "division by zero");
  report(data.at, "division of ? by -1 cannot be represented in type %s", data.type.name);
}

void __ubsan_handle_shift_out_of_bounds(const TwoTypes& data, uintptr_t, uintptr_t exponent) {
  if (data.first.is_narrow()) report_narrow(data.at);
  else report(data.at, "shift exponent %lld is too large for type %s", data.second.read(exponent), data.first.name);
}

void __ubsan_handle_implicit_conversion(const TwoTypes& data, uintptr_t from, uintptr_t) {
  if (data.second.is_narrow() && data.first.bits() > 32 && !is_small_negative(data.first.read(from)))
    report_narrow(data.at);
}

void __ubsan_handle_missing_return(const Location& at) {
  report(at, "execution reached the end of a value-returning function");
  abort();
}
}
