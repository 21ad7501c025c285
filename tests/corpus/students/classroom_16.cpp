// 7177
#include <stdio.h>
#include <stdlib.h>
#include <vector>
#include <algorithm>
using namespace std;

char board[210][210];
int Y, X;
vector<int> cand[10][10];

// attention of one student, scaled by 12
int attention(int y, int x) {
  int sum = 0, num = 0;
  if (y > 0) { sum += abs(board[y][x] - board[y - 1][x]); num++; }
  if (x > 0) { sum += abs(board[y][x] - board[y][x - 1]); num++; }
  if (y < Y - 1) { sum += abs(board[y][x] - board[y + 1][x]); num++; }
  if (x < X - 1) { sum += abs(board[y][x] - board[y][x + 1]); num++; }
  return num == 0 ? 0 : sum * 12 / num;
}

int trade(int y, int x, int v, int u) {
  int old = attention(y, x) + attention(v, u);
  swap(board[y][x], board[v][u]);
  int now = attention(y, x) + attention(v, u);
  swap(board[y][x], board[v][u]);
  return 2 * (now - old);  // every difference is felt from both sides
}

int main() {
  scanf("%d%d", &Y, &X);
  for (int y = 0; y < Y; y++) scanf("%s", board[y]);
  int sol = 0;
  for (int y = 0; y < Y; y++) {
    for (int x = 0; x < X; x++) {
      char keep = board[y][x];
      int old = attention(y, x);
      for (int d = 0; d < 10; d++) {
        board[y][x] = d + '0';
        cand[keep - '0'][d].push_back(2 * (attention(y, x) - old));
      }
      board[y][x] = keep;
      if (y) sol = max(sol, trade(y, x, y - 1, x));
      if (x) sol = max(sol, trade(y, x, y, x - 1));
    }
  }
  for (int i = 0; i < 10; i++) {
    for (int j = i + 1; j < 10; j++) {
      vector<int> &p = cand[i][j], &q = cand[j][i];
      if (p.empty() || q.empty()) continue;
      sol = max(sol, *max_element(p.begin(), p.end()) + *max_element(q.begin(), q.end()));
    }
  }
  int f = __gcd(sol, 12);
  if (f == 12) printf("%d\n", sol / 12);
  else printf("%d/%d\n", sol / f, 12 / f);
}
