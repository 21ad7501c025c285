// What rewritten solutions, and the changed headers of libc++, call in library/. Every solution includes it.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif
void* __gridlens_not_an_address(unsigned line);
#ifdef __cplusplus
[[noreturn]] void __gridlens_bad_index(long index);
[[noreturn]] void __gridlens_bad_access(const char* message);
extern unsigned __gridlens_open_tries;
}

// A precompiled header serves every kind of build, so this cannot be a macro.
extern const bool __gridlens_is_checked;

struct __gridlens_try {
  __gridlens_try() { ++__gridlens_open_tries; }
  ~__gridlens_try() { --__gridlens_open_tries; }
};
#endif
