// What a judge's C library has, or does differently. toolchain.js lists the functions that are wrapped.
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <utility>

#include "page.h"

namespace {
// A smaller write cannot hide a whole page from memory.js.
constexpr size_t PAGE = 4096;

[[gnu::constructor(101)]] void unbuffer_if_watched() {
  if (page::is_watched()) setvbuf(stdout, nullptr, _IONBF, 0);
}

void* touched(void* start, size_t size) {
  if (size >= PAGE) page::touch(start, size);
  return start;
}
}

extern "C" {
unsigned __gridlens_line, __gridlens_open_tries;

FILE* __real_freopen(const char*, const char*, FILE*);
void* __real_realloc(void*, size_t);
void __real_free(void*);

// C11 dropped gets, but old programs call it.
[[gnu::weak]] char* gets(char* line) {
  int next = getchar();
  if (next == EOF) return nullptr;
  char* end = line;
  for (; next != EOF && next != '\n'; next = getchar()) *end++ = next;
  *end = '\0';
  return line;
}

// A judge's shell does not know the commands that keep a console window open or tidy.
[[gnu::weak]] int system(const char* command) {
  for (const char* windows_only : {"pause", "cls", "color", "title", "chcp", "mode"})
    if (command && !strncasecmp(command, windows_only, strlen(windows_only))) return 127 << 8;
  page::give_up("The program runs a shell command, and the browser has no shell.");
}

FILE* __wrap_freopen(const char* path, const char* mode, FILE* stream) {
  // With no path, only the mode changes, and text is the same as binary.
  if (!path) return stream;
  bool is_standard = stream == stdin || stream == stdout;
  FILE* reopened = __real_freopen(path, mode, stream);
  if (is_standard && strncmp(path, "/dev/", 5) && __gridlens_line)
    page::reportf(0, "freopen of standard %s", stream == stdin ? "input" : "output");
  return reopened;
}

[[noreturn]] void __wrap___assert_fail(const char* condition, const char*, int line, const char*) {
  page::reportf(line, "Assertion `%s' failed.", condition);
  page::crash("An assertion failed.");
}

void* __gridlens_not_an_address(unsigned line) {
  page::report(line, "a value is passed where the format needs an address");
  page::crash_on_access();
}

[[noreturn]] void __gridlens_bad_index(long index) {
  page::reportf(0, "out-of-bounds index %ld", index);
  page::crash_on_access();
}

[[noreturn]] void __gridlens_bad_access(const char* message) {
  page::reportf(0, "assertion failed: %s", message);
  page::crash_on_access();
}

void* __wrap_memset(void* to, int byte, size_t size) { return __real_memset(touched(to, size), byte, size); }
void* __wrap_memmove(void* to, const void* from, size_t size) { return __real_memmove(touched(to, size), from, size); }
void* __wrap_memcpy(void* to, const void* from, size_t size) { return __wrap_memmove(to, from, size); }

// Growing a memory takes an engine milliseconds, so it is done in long steps.
void* __wrap_sbrk(intptr_t bytes) {
  constexpr uint64_t WASM_PAGE = 65536, STEP = 512;
  static uint64_t end = __builtin_wasm_memory_size(0) * WASM_PAGE;
  int64_t lacking = (end + bytes + WASM_PAGE - 1) / WASM_PAGE - __builtin_wasm_memory_size(0);
  auto grows = [](size_t pages) { return __builtin_wasm_memory_grow(0, pages) != SIZE_MAX; };
  if (bytes < 0 || (lacking > 0 && !grows(lacking + STEP) && !grows(lacking))) return reinterpret_cast<void*>(-1);
  return reinterpret_cast<void*>(std::exchange(end, end + bytes));
}

// addresses.cpp replaces these three.
[[gnu::weak]] void __wrap_free(void* block) { __real_free(block); }

[[gnu::weak]] void* __wrap_malloc(size_t size) {
  if (void* block = __real_malloc(size)) return block;
  page::lack_memory(size);
}

[[gnu::weak]] void* __wrap_realloc(void* old, size_t size) {
  if (void* block = __real_realloc(old, size)) return block;
  page::lack_memory(size);
}

// On Linux, this touches no page.
void* __wrap_calloc(size_t count, size_t size) {
  if (__builtin_mul_overflow(count, size, &size)) page::lack_memory(SIZE_MAX);
  return __real_memset(__wrap_malloc(size), 0, size);
}
}
