// Keeps the best three seats for each pair of digits, and scores those and all neighbours by swapping them.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>

const bool DECIMAL = false;
const int SIDE = 205, KEPT = 3;
int rows, cols, g[SIDE][SIDE];
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
struct Seat { int score, x, y; };
Seat bucket[10][10][KEPT + 1];
int filled[10][10];

bool ok(int x, int y) { return x >= 1 && x <= rows && y >= 1 && y <= cols; }

int degree(int x, int y) {
  int d = 4;
  if (x == 1) d--;
  if (x == rows) d--;
  if (y == 1) d--;
  if (y == cols) d--;
  return d;
}

int edges(int x, int y) {
  int sum = 0;
  for (int k = 0; k < 4; k++) {
    int u = x + dx[k], v = y + dy[k];
    if (!ok(u, v)) continue;
    sum += abs(g[x][y] - g[u][v]) * (12 / degree(x, y) + 12 / degree(u, v));
  }
  return sum;
}

int attempt(int x, int y, int u, int v) {
  int was = edges(x, y) + edges(u, v);
  std::swap(g[x][y], g[u][v]);
  int now = edges(x, y) + edges(u, v);
  std::swap(g[u][v], g[x][y]);
  return now - was;
}

int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }

int main() {
  scanf("%d %d", &rows, &cols);
  for (int x = 1; x <= rows; x++)
    for (int y = 1; y <= cols; y++) scanf("%1d", &g[x][y]);
  int best = 0;
  for (int x = 1; x <= rows; x++)
    for (int y = 1; y <= cols; y++) {
      int own = g[x][y], base = edges(x, y);
      for (int d = 0; d <= 9; d++) {
        g[x][y] = d;
        Seat *list = bucket[own][d];
        int at = filled[own][d];
        list[at] = Seat{edges(x, y) - base, x, y};
        for (; at > 0 && list[at].score > list[at - 1].score; at--) std::swap(list[at], list[at - 1]);
        if (filled[own][d] < KEPT) filled[own][d]++;
      }
      g[x][y] = own;
      if (x < rows) best = std::max(best, attempt(x, y, x + 1, y));
      if (y < cols) best = std::max(best, attempt(x, y, x, y + 1));
    }
  for (int a = 0; a <= 9; a++)
    for (int b = a + 1; b <= 9; b++)
      for (int i = 0; i < filled[a][b]; i++)
        for (int j = 0; j < filled[b][a]; j++) {
          Seat p = bucket[a][b][i], q = bucket[b][a][j];
          best = std::max(best, attempt(p.x, p.y, q.x, q.y));
        }
  int top = best, bottom = 12, common = gcd(top, bottom);
  if (DECIMAL) printf("%.7f\n", best / 12.0);
  else if (top % bottom == 0) printf("%d\n", top / bottom);
  else printf("%d/%d\n", top / common, bottom / common);
}
