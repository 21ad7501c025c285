// `try` and `throw` compile, but nothing can be caught: a throw ends the program, as an uncaught one would.
#include <gridlens.h>

#include <__verbose_abort>
#include <cstring>
#include <typeinfo>

#include "page.h"

namespace {
[[noreturn]] void end_with(const char* scope, const char* name) {
  if (__gridlens_open_tries)
    page::give_up("The program throws an exception inside a try block, and the page cannot catch exceptions.");
  page::reportf(0, "terminate called after throwing an instance of '%s%.*s'", scope, int(strcspn(name, " ")), name);
  page::crash("The program threw an exception that nothing caught.");
}
}

// Where the prebuilt part of libc++ would throw, it calls this, as in "out_of_range was thrown in ...".
void std::__libcpp_verbose_abort(const char* format, ...) noexcept {
  char message[200];
  va_list values;
  va_start(values, format);
  vsnprintf(message, sizeof message, format, values);
  if (strstr(message, "thread")) page::give_up("The program starts a thread, and the page cannot run threads.");
  end_with("std::", message);
}

extern "C" {
void* __cxa_allocate_exception(size_t size) noexcept { return malloc(size); }
void __cxa_free_exception(void*) noexcept {}
void* __cxa_begin_catch(void* exception) noexcept { return exception; }
void __cxa_end_catch() {}
void __cxa_rethrow() { abort(); }

// The type's name is mangled, as in "St12out_of_range".
void __cxa_throw(void*, std::type_info* type, void* (*)(void*)) {
  const char* name = type->name();
  end_with(strncmp(name, "St", 2) ? "" : "std::", name + strspn(name, "St0123456789"));
}
}
