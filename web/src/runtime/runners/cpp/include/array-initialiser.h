// For `int a[n] = {1, 2}`, which mending.js turns into a call.
#include <initializer_list>
#include <memory>
#include <type_traits>

template <class Element>
decltype(nullptr) __gridlens_initialise(Element* first, __SIZE_TYPE__ bytes,
                                        std::initializer_list<std::type_identity_t<Element>> values) {
  for (__SIZE_TYPE__ index = 0; index < bytes / sizeof *first; index++)
    first[index] = index < values.size() ? values.begin()[index] : Element();
  return nullptr;
}
