// Classroom with a table of the best gain for each pair of digits.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <numeric>

int m, n;
char seat[1001][1001];
const int DOWN[] = {0, 1, 0, -1}, ACROSS[] = {1, 0, -1, 0};

bool inside(int r, int c) { return r >= 0 && r < m && c >= 0 && c < n; }

int share(int r, int c) { return 12 / ((r > 0) + (r < m - 1) + (c > 0) + (c < n - 1)); }

struct Gains {
  int of[10] = {};
  Gains(int r, int c) {
    for (int k = 0; k < 4; k++) {
      int r2 = r + DOWN[k], c2 = c + ACROSS[k];
      if (!inside(r2, c2)) continue;
      int weight = share(r, c) + share(r2, c2), other = seat[r2][c2] - '0';
      for (int d = 0; d < 10; d++) of[d] += weight * (abs(d - other) - abs(seat[r][c] - seat[r2][c2]));
    }
  }
};

int main() {
  if (scanf("%d %d", &m, &n) != 2) return 1;
  for (int r = 0; r < m; r++)
    if (scanf("%s", seat[r]) != 1) return 1;
  int table[10][10], best = 0;
  std::fill(table[0], table[0] + 100, -1000000);
  for (int r = 0; r < m; r++)
    for (int c = 0; c < n; c++) {
      int a = seat[r][c] - '0';
      Gains here(r, c);
      for (int d = 0; d < 10; d++) table[a][d] = std::max(table[a][d], here.of[d]);
      for (int side = 0; side < 2; side++) {
        int r2 = r + DOWN[side], c2 = c + ACROSS[side];
        if (!inside(r2, c2)) continue;
        int b = seat[r2][c2] - '0', edge = (share(r, c) + share(r2, c2)) * abs(a - b);
        best = std::max(best, here.of[b] + Gains(r2, c2).of[a] + 2 * edge);
      }
    }
  for (int a = 0; a < 10; a++)
    for (int b = 0; b < a; b++) best = std::max(best, table[a][b] + table[b][a]);
  int common = std::gcd(best, 12);
  if (common == 12) printf("%d\n", best / 12);
  else printf("%d/%d\n", best / common, 12 / common);
}
