// judge TESTS NUMBER MILLISECONDS runs one of many solutions on a file of tests, and prints the first that it fails.
// Each test is its input and then its answer, both ended by a zero byte.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

static const char *input;
static char output[100];
static int printed;

static int readDigit() {
  while (*input && *input < '0') input++;
  return *input ? *input++ - '0' : 0;
}

static int readNumber() {
  int number = readDigit();
  while (*input >= '0') number = 10 * number + *input++ - '0';
  return number;
}

static void put(char letter) {
  if (printed < 99) output[printed++] = letter;
}

static void print(long number, int width = 1) {
  if (number < 0) return put('-');
  if (number > 9 || width > 1) print(number / 10, width - 1);
  put('0' + number % 10);
}

static long absolute(long a) { return a < 0 ? -a : a; }
static long larger(long a, long b) { return a > b ? a : b; }
static long smaller(long a, long b) { return a < b ? a : b; }

template <class Solution> void solveAfresh() {
  static Solution solution;
  memset(&solution, 0, sizeof solution);
  solution.solve();
}

#include "solutions.h"

int main(int, char **arguments) {
  auto solve = SOLUTIONS[atoi(arguments[2])];
  int milliseconds = atoi(arguments[3]);
  itimerval limit = {{}, {milliseconds / 1000, milliseconds % 1000 * 1000}};
  int file = open(arguments[1], O_RDONLY);
  long size = lseek(file, 0, SEEK_END);
  const char *test = (const char *)mmap(nullptr, size, PROT_READ, MAP_SHARED, file, 0), *end = test + size;
  while (test < end) {
    const char *answer = test + strlen(test) + 1;
    input = test;
    printed = 0;
    setitimer(ITIMER_VIRTUAL, &limit, nullptr);
    solve();
    output[printed] = 0;
    if (strcmp(output, answer)) return printf("%.200s", test), 1;
    test = answer + strlen(answer) + 1;
  }
}
