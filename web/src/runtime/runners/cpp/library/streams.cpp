// cin and cout as GCC has them. libc++'s cin takes every character, and every number, through a locale, and its streams
// are always in step with C's.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <string>
#include <unistd.h>

#include "page.h"

using std::ios;

namespace {
// It keeps no characters of its own, so cin and scanf can be mixed.
class StandardInput : public std::streambuf {
  int last = EOF;

  int underflow() override { return ungetc(getchar_unlocked(), stdin); }
  int uflow() override { return last = getchar_unlocked(); }
  int pbackfail(int character) override { return ungetc(character == EOF ? last : character, stdin); }
  std::streamsize xsgetn(char* text, std::streamsize size) override { return fread(text, 1, size, stdin); }
};

// After sync_with_stdio(false), a stream has a buffer of its own, which scanf and printf know nothing of.
class Unsynced : public std::streambuf {
  char buffer[8191];

  int underflow() override {
    ssize_t size = read(fileno(stdin), buffer, sizeof buffer);
    if (size <= 0) return EOF;
    setg(buffer, buffer, buffer + size);
    return traits_type::to_int_type(*buffer);
  }

  int sync() override {
    if (pptr() > pbase()) write(fileno(stdout), pbase(), pptr() - pbase());
    setp(buffer, buffer + sizeof buffer);
    return 0;
  }

  int overflow(int character) override {
    sync();
    return character == EOF ? 0 : sputc(character);
  }
};

// After libc++ has made cin, and before the program's own globals can read from it.
[[gnu::constructor(101)]] void replace_standard_input() { std::cin.rdbuf(new StandardInput); }

bool is_space(int character) { return character == ' ' || ('\t' <= character && character <= '\r'); }
bool is_sign(int character) { return character == '-' || character == '+'; }
bool is_digit(int character) { return '0' <= character && character <= '9'; }

// What every read begins with. It flushes no tied stream, as nobody waits for a prompt.
bool prepare(std::istream& in, bool keeps_spaces = false) {
  if (!in.good()) {
    in.setstate(ios::failbit);
  } else if (!keeps_spaces && in.flags() & ios::skipws) {
    int next = in.rdbuf()->sbumpc();
    while (is_space(next)) next = in.rdbuf()->sbumpc();
    if (next == EOF) in.setstate(ios::eofbit | ios::failbit);
    else in.rdbuf()->sungetc();
  }
  return in.good();
}

template <class Number>
void read_in_any_base(std::istream& in, Number& number) {
  if constexpr (std::is_signed_v<Number> && sizeof(Number) <= sizeof(int))
    std::__input_arithmetic_with_numeric_limits(in, number);
  else std::__input_arithmetic(in, number);
}

template <std::integral Number>
void read(std::istream& in, Number& number) {
  using Limits = std::numeric_limits<Number>;
  if ((in.flags() & ios::basefield) != ios::dec) return read_in_any_base(in, number);

  std::streambuf& source = *in.rdbuf();
  int next = source.sbumpc();
  bool is_negative = next == '-', has_digits = false, overflows = false;
  if (is_sign(next)) next = source.sbumpc();
  unsigned long long magnitude = 0;
  for (; is_digit(next); next = source.sbumpc()) {
    has_digits = true;
    overflows |= magnitude > ~0ULL / 10 || __builtin_add_overflow(magnitude * 10, next - '0', &magnitude);
  }

  bool is_below_zero = is_negative && Limits::is_signed;
  overflows |= magnitude > static_cast<unsigned long long>(Limits::max()) + is_below_zero;
  number = overflows ? (is_below_zero ? Limits::min() : Limits::max()) : is_negative ? -magnitude : magnitude;
  if (next == EOF) in.setstate(ios::eofbit);
  else source.sungetc();
  if (overflows || !has_digits) in.setstate(ios::failbit);
}

template <std::floating_point Number>
void read(std::istream& in, Number& number) {
  std::string text;
  int next = in.rdbuf()->sgetc();
  for (;; next = in.rdbuf()->snextc()) {
    bool may_have_sign = text.empty() || tolower(text.back()) == 'e';
    if (!is_digit(next) && next != '.' && tolower(next) != 'e' && !(may_have_sign && is_sign(next))) break;
    text += next;
  }
  char* end;
  // strtold works in software, and most numbers here are whole.
  number = strtoll(text.c_str(), &end, 10);
  if (*end || text.size() > 18) number = strtold(text.c_str(), &end);
  if (next == EOF) in.setstate(ios::eofbit);
  if (text.empty() || *end) in.setstate(ios::failbit);
}
}

// What follows takes the place of members of istream, whose definitions in libc++ are weak, by their mangled names.
#define MEMBER(name) asm("_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEE" name)

bool sync_with_stdio(bool) asm("__wrap__ZNSt3__28ios_base15sync_with_stdioEb");
bool sync_with_stdio(bool is_wanted) {
  static bool is_synced = true;
  if (is_wanted || !is_synced) return is_synced;
  is_synced = false;
  fflush(stdin);
  std::cin.rdbuf(new Unsynced);
  if (page::is_watched()) return true;
  std::cout.rdbuf(new Unsynced);
  static char buffer[4096];
  setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
  return true;
}

// A sentry is one bool.
bool* make_sentry(bool*, std::istream&, bool) MEMBER("6sentryC1ERS3_b");
bool* make_sentry(bool* sentry, std::istream& in, bool keeps_spaces) {
  *sentry = prepare(in, keeps_spaces);
  return sentry;
}

#define REPLACE_OPERATOR(Number, code)                                   \
  std::istream& read_number(std::istream&, Number&) MEMBER("rsER" code); \
  std::istream& read_number(std::istream& in, Number& number) {          \
    if (prepare(in)) read(in, number);                                   \
    return in;                                                           \
  }

REPLACE_OPERATOR(short, "s")
REPLACE_OPERATOR(unsigned short, "t")
REPLACE_OPERATOR(int, "i")
REPLACE_OPERATOR(unsigned, "j")
REPLACE_OPERATOR(long, "l")
REPLACE_OPERATOR(unsigned long, "m")
REPLACE_OPERATOR(long long, "x")
REPLACE_OPERATOR(unsigned long long, "y")
REPLACE_OPERATOR(float, "f")
REPLACE_OPERATOR(double, "d")
REPLACE_OPERATOR(long double, "e")
