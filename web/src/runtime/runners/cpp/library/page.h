// What a running program can ask of the page, in execute.js.
#pragma once
#include <cstdarg>
#include <cstddef>
#include <cstdio>
#include <cstdlib>

#define FROM_PAGE(name) [[clang::import_module("gridlens"), clang::import_name(#name)]]

namespace page {
// Line 0 stands for the line that is running, which a checked build knows.
FROM_PAGE(report) void report(unsigned line, const char* fault);
FROM_PAGE(crash) [[noreturn]] void crash(const char* cause);
FROM_PAGE(give_up) [[noreturn]] void give_up(const char* cause);
FROM_PAGE(lack_memory) [[noreturn]] void lack_memory(size_t wanted);
FROM_PAGE(touch) void touch(const void* start, size_t size);
FROM_PAGE(is_watched) bool is_watched();

// Faults are worded as GCC's sanitizers word them, for py/gridlens/judge/faults.py.
inline void reportf(unsigned line, const char* format, ...) {
  char fault[400];
  va_list values;
  va_start(values, format);
  vsnprintf(fault, sizeof fault, format, values);
  report(line, fault);
}

[[noreturn]] inline void crash_on_access() { crash("The program used memory that is not its own."); }
}

extern "C" {
void* __real_malloc(size_t);
void* __real_memset(void*, int, size_t);
void* __real_memmove(void*, const void*, size_t);
}
