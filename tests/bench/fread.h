// Turns a solution's scanf into a scan of one fread, which shows how fast C++ can be.
#include <cstdio>

namespace fast {
static char input[64 << 20], *next = (fread(input, 1, sizeof input - 1, stdin), input);

inline void read(int *number) {
  int value = 0;
  while (*next > ' ') value = 10 * value + *next++ - '0';
  *number = value;
}

inline void read(char *word) {
  while (*next > ' ') *word++ = *next++;
  *word = 0;
}

template <class Target>
int read_next(Target *target) {
  while (*next && *next <= ' ') next++;
  return *next ? (read(target), 1) : 0;
}
}  // namespace fast

template <class... Targets>
int scan(const char *, Targets *...targets) {
  int count = 0;
  ((count += fast::read_next(targets)), ...);
  return count;
}

#define scanf scan
