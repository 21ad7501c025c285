// Every swap, scored by the seats around it: (M N)^2. With IS_BRUTE, by the whole class: (M N)^3.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

const bool IS_BRUTE = false;
std::string digits;
std::vector<std::vector<int>> around;

int twelfths(const std::vector<int>& seats) {
  int total = 0;
  for (int p : seats)
    for (int q : around[p]) total += 12 / int(around[p].size()) * std::abs(digits[p] - digits[q]);
  return total;
}

int main() {
  int m, n, best = 0;
  std::cin >> m >> n;
  for (std::string row; std::cin >> row;) digits += row;
  around.resize(m * n);
  for (int p = 0; p < m * n; p++) {
    if (p % n) around[p].push_back(p - 1), around[p - 1].push_back(p);
    if (p >= n) around[p].push_back(p - n), around[p - n].push_back(p);
  }
  std::vector<int> seats(m * n);
  std::iota(seats.begin(), seats.end(), 0);
  for (int p = 0; p < m * n; p++)
    for (int q = 0; q < p; q++) {
      if (!IS_BRUTE) {
        seats = {p, q};
        for (int centre : {p, q})
          for (int seat : around[centre])
            if (!std::count(seats.begin(), seats.end(), seat)) seats.push_back(seat);
      }
      int before = twelfths(seats);
      std::swap(digits[p], digits[q]);
      best = std::max(best, twelfths(seats) - before);
      std::swap(digits[p], digits[q]);
    }
  int common = std::gcd(best, 12);
  std::cout << best / common;
  if (common != 12) std::cout << '/' << 12 / common;
}
