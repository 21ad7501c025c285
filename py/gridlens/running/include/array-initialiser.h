// For `int a[n] = {1, 2}`, which gcc_compat/extensions.py turns into calls.
#include <initializer_list>

template <class Element>
void __gridlens_clear(Element& first, __SIZE_TYPE__ bytes) {
  for (__SIZE_TYPE__ index = 0; index < bytes / sizeof first; index++) __builtin_addressof(first)[index] = Element();
}

template <class Element>
void __gridlens_fill(Element* next, std::initializer_list<__typeof__(*next)> values) {
  for (const Element& value : values) *next++ = value;
}

inline void __gridlens_fill(char* first, const char* text) { __builtin_strcpy(first, text); }
