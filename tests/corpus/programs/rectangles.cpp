// Rectangles with prefix counts, one row at a time.
#include <cstdio>
#include <vector>

typedef __int128 Total;

Total gcd(Total a, Total b) { return b == 0 ? a : gcd(b, a % b); }

void print(Total number) {
  if (number < 0) putchar('-'), number = -number;
  if (number >= 10) print(number / 10);
  putchar('0' + (int)(number % 10));
}

int main() {
  int n;
  if (scanf("%d", &n) != 1) return 1;
  std::vector<int> row(n);
  std::vector<std::vector<long long>> prefix(6, std::vector<long long>(n)), columnSums = prefix;
  Total squares[6] = {}, lineSquares[6] = {};
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++)
      if (scanf("%d", &row[c]) != 1) return 1;
    for (int v = 1; v <= 5; v++) {
      long long inRow = 0, rowSum = 0, rowSquares = 0;
      for (int c = 0; c < n; c++) {
        inRow += row[c] == v;
        long long count = prefix[v][c] += inRow;
        rowSquares += count * count;
        rowSum += count;
        columnSums[v][c] += count;
      }
      squares[v] += rowSquares;
      lineSquares[v] += (Total)rowSum * rowSum;
    }
  }
  Total total = 0, lines = n + 1;
  for (int v = 1; v <= 5; v++) {
    Total all = 0;
    for (long long sum : columnSums[v]) all += sum, lineSquares[v] += (Total)sum * sum;
    total += v * (lines * lines * squares[v] - lines * lineSquares[v] + all * all);
  }
  Total picks = (n * lines / 2) * (n * lines / 2), common = gcd(total < 0 ? -total : total, picks);
  print(total / common);
  putchar('/');
  print(picks / common);
  putchar('\n');
}
