// One sweep for each band of rows and each value: N^3.
#include <iostream>
#include <vector>

typedef __int128 Total;

void print(Total number) {
  if (number > 9) print(number / 10);
  std::cout << int(number % 10);
}

int main() {
  int n;
  std::cin >> n;
  std::vector<std::vector<int>> board(n, std::vector<int>(n));
  for (auto& row : board)
    for (int& cell : row) std::cin >> cell;
  Total total = 0, picks = Total(n * (n + 1) / 2) * (n * (n + 1) / 2);
  for (int v = 1; v <= 5; v++)
    for (int top = 0; top < n; top++) {
      std::vector<int> column(n);
      for (int bottom = top; bottom < n; bottom++) {
        Total count = 0, sum = 0, squares = 0;
        for (int c = 0; c < n; c++) {
          count += column[c] += board[bottom][c] == v;
          sum += count;
          squares += count * count;
        }
        total += v * ((n + 1) * squares - sum * sum);
      }
    }
  Total common = total;
  for (Total other = picks; other; std::swap(common, other)) common %= other;
  print(total / common);
  std::cout << '/';
  print(picks / common);
}
