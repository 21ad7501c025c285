// Counts the cells of every rectangle: N^6.
#include <iostream>
#include <numeric>

int board[1000][1000];

int main() {
  int n;
  std::cin >> n;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) std::cin >> board[r][c];
  long long total = 0, picks = 0;
  for (int top = 0; top < n; top++)
    for (int bottom = top + 1; bottom <= n; bottom++)
      for (int left = 0; left < n; left++)
        for (int right = left + 1; right <= n; right++, picks++) {
          long long count[6] = {};
          for (int r = top; r < bottom; r++)
            for (int c = left; c < right; c++) count[board[r][c]]++;
          for (int v = 1; v <= 5; v++) total += v * count[v] * count[v];
        }
  long long common = std::gcd(total, picks);
  std::cout << total / common << '/' << picks / common << '\n';
}
