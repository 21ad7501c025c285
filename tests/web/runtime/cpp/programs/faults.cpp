// The input names the fault.
#include <bits/stdc++.h>

int table[1000];

int depth(int n) { return n ? printf("%.0d", depth(n - 1) < 0) : 0; }

int main() {
  char word[20];
  volatile int zero = scanf("%s", word) - 1;
  auto is = [&](const char* fault) { return !strcmp(word, fault); };
  std::vector<int> values(70'000 + zero);
  long long large = 4e9 + zero;

  if (is("status")) return 3;
  if (is("divide")) return 7 / zero;
  if (is("wild")) return *(volatile int*)(zero - 16);
  if (is("assert")) assert(zero);
  if (is("memory")) printf("%p", new char[2'000'000'000 + zero]);
  if (is("recurse")) return depth(10'000'000);
  if (is("flood")) for (;;) puts(word);
  if (is("format")) printf("%d/%d", large, large);
  if (is("overflow")) return large * large > 0;
  if (is("array")) table[1000 + zero] = 1;
  if (is("vector")) values[large - large - 1] = 1;
  if (is("size")) printf("%zu", values.size() * values.size());
  if (is("harmless")) return values[(zero - 1) + values.size()] + (values.size() - 70'001 == 0) + (large * 1ULL * ~0ULL == 1);
  try {
    if (is("throw")) return values.at(-1);
  } catch (...) {
  }
}
