// The sum of all squared counts, from the squares of the prefix sums and of their row and column totals.
#include <cmath>
#include <cstdio>
#include <cstring>
#include <string>

typedef __int128 big;
const bool DECIMAL = false;
const int SIZE = 1002;
char cell[SIZE][SIZE];
int pre[SIZE][SIZE];
long long down[SIZE];

big gcd(big a, big b) { return b == 0 ? a : gcd(b, a % b); }

void put(big x) {
  std::string s;
  do s.insert(s.begin(), char('0' + x % 10));
  while ((x /= 10) > 0);
  fputs(s.c_str(), stdout);
}

int main() {
  int n;
  scanf("%d", &n);
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= n; j++) {
      int ch = getchar();
      while (ch < '0') ch = getchar();
      cell[i][j] = ch - '0';
    }
  big sum = 0;
  for (int v = 1; v <= 5; v++) {
    memset(down, 0, sizeof down);
    big squares = 0, lines = 0, all = 0;
    for (int i = 1; i <= n; i++) {
      long long across = 0;
      for (int j = 1; j <= n; j++) {
        pre[i][j] = pre[i - 1][j] + pre[i][j - 1] - pre[i - 1][j - 1] + (cell[i][j] == v);
        squares += 1LL * pre[i][j] * pre[i][j];
        across += pre[i][j];
        down[j] += pre[i][j];
      }
      lines += (big)across * across;
      all += across;
    }
    for (int j = 1; j <= n; j++) lines += (big)down[j] * down[j];
    sum += v * (squares * (n + 1) * (n + 1) - lines * (n + 1) + all * all);
  }
  long long half = n * (n + 1) / 2;
  big ways = half * half;
  if (DECIMAL) return printf("%.9Lf\n", (long double)sum / ways) < 0;
  big d = gcd(sum, ways);
  put(sum / d);
  putchar('/');
  put(ways / d);
  puts("");
}
