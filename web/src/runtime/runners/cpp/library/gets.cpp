// C11 dropped gets, but a judge's C library still has it, and old programs call it.
#include <cstdio>

extern "C" [[gnu::weak]] char* gets(char* line) {
  int next = getchar();
  if (next == EOF) return nullptr;
  char* end = line;
  for (; next != EOF && next != '\n'; next = getchar()) *end++ = next;
  *end = '\0';
  return line;
}
