// runner NUMBER MILLISECONDS runs one of many solutions on input after input, and prints a line for each.
// A zero byte ends each input. A solution that crashes or runs out of time ends the runner.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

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
  auto solve = SOLUTIONS[atoi(arguments[1])];
  int milliseconds = atoi(arguments[2]);
  itimerval limit = {{}, {milliseconds / 1000, milliseconds % 1000 * 1000}};
  char *text = nullptr;
  for (size_t room = 0; getdelim(&text, &room, 0, stdin) > 0; fflush(stdout)) {
    input = text;
    printed = 0;
    setitimer(ITIMER_VIRTUAL, &limit, nullptr);
    solve();
    printf("%.*s\n", printed, output);
  }
}
