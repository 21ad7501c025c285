#include <stdio.h>
#include <sys/mman.h>
#include <time.h>

gcd(a, b) { return b ? gcd(b, a % b) : a; }

main() {
  char *mapped = mmap(0, 4, PROT_READ, MAP_PRIVATE, 0, 0), *class = calloc(9, 1);
  fread(class, 1, 8, fopen("/dev/stdin", "r"));
  gets(class);
  printf("%d %d %d\n", gcd(atoi(mapped), atoi(class + 3)), (int)strlen(class), clock() >= 0);
}

/* Input:
12 18
Output:
6 5 1
*/
