// Classroom in O(10 M N): a table for seats apart, then every pair of neighbours.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>
using namespace std;

const int NEVER = -1000000000;

// Neighbours p and q, with what their difference weighs, in twelfths.
struct Edge {
  int p, q, weight;
};

vector<Edge> weighted_edges(int rows, int columns) {
  int seats = rows * columns;
  vector<Edge> edges;
  for (int p = 0; p < seats; p++) {
    if ((p + 1) % columns != 0) edges.push_back({p, p + 1, 0});
    if (p + columns < seats) edges.push_back({p, p + columns, 0});
  }
  vector<int> degree(seats);
  for (auto [p, q, weight] : edges) degree[p]++, degree[q]++;
  for (auto& [p, q, weight] : edges) weight = 12 / degree[p] + 12 / degree[q];
  return edges;
}

int best_gain(const vector<int>& digit, const vector<Edge>& edges) {
  int seats = digit.size();
  // gain[p][d]: the change if seat p alone took digit d.
  vector<vector<int>> gain(seats, vector<int>(10));
  for (auto [p, q, weight] : edges) {
    int a = digit[p], b = digit[q], now = abs(a - b);
    for (int d = 0; d < 10; d++) {
      gain[p][d] += weight * (abs(d - b) - now);
      gain[q][d] += weight * (abs(d - a) - now);
    }
  }

  // Seats apart. table[a][b]: the best gain from digit b among seats that hold a.
  vector<vector<int>> table(10, vector<int>(10, NEVER));
  for (int p = 0; p < seats; p++) {
    int a = digit[p];
    for (int b = 0; b < 10; b++) table[a][b] = max(table[a][b], gain[p][b]);
  }
  int best = 0;
  for (int a = 0; a < 10; a++)
    for (int b = 0; b < 10; b++) best = max(best, table[a][b] + table[b][a]);

  // Neighbours. Both gains wrote off the edge between them, but a swap keeps it.
  for (auto [p, q, weight] : edges) {
    int a = digit[p], b = digit[q];
    best = max(best, gain[p][b] + gain[q][a] + 2 * weight * abs(a - b));
  }
  return best;
}

void print_answer(int p, int q) {
  int common = gcd(p, q);
  if (common == q) printf("%d\n", p / q);
  else printf("%d/%d\n", p / common, q / common);
}

int main() {
  int rows, columns;
  scanf("%d %d", &rows, &columns);
  vector<int> digit(rows * columns);
  for (int& d : digit) scanf("%1d", &d);
  print_answer(best_gain(digit, weighted_edges(rows, columns)), 12);
}
