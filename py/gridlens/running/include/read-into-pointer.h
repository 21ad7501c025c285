// `cin >> pointer`, which C++20 dropped and the standards that most judges default to have.
#include <istream>
#include <string>

namespace std {
template <class Pointer>
requires is_same_v<remove_cvref_t<Pointer>, char*> || is_same_v<remove_cvref_t<Pointer>, unsigned char*>
istream& operator>>(istream& in, Pointer&& pointer) {
  string word;
  if (in >> word) __builtin_memcpy(pointer, word.c_str(), word.size() + 1);
  return in;
}
}
