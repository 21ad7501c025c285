// `try` and `throw` compile, but nothing can be caught: a throw ends the program, as an uncaught one would.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <typeinfo>

namespace {
[[noreturn]] void end_with(const char* scope, const char* name) {
  fprintf(stderr, "terminate called after throwing an instance of '%s%s'\n", scope, name);
  abort();
}

[[gnu::constructor(101)]] void report_lack_of_memory() {
  std::set_new_handler([] { end_with("std::", "bad_alloc"); });
}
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
