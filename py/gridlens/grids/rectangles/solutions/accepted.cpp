// Rectangles in O(N^2): four sums of prefix counts, for each of the five values.
#include <cstdio>
#include <vector>
using namespace std;

// The total of all scores passes 2^63 at N = 357.
using Big = __int128;

int side, board[1000][1000];

Big sum_of_squares(const vector<long long>& numbers) {
  Big sum = 0;
  for (Big number : numbers) sum += number * number;
  return sum;
}

// The sum, over all rectangles, of (the cells that hold this value)^2.
Big squared_counts(int value) {
  // prefix[c] counts the value in columns 0 to c of the rows so far.
  vector<long long> prefix(side), row_sums(side), column_sums(side);
  Big squares = 0, sum = 0;
  for (int r = 0; r < side; r++) {
    int in_row = 0;
    for (int c = 0; c < side; c++) {
      in_row += board[r][c] == value;
      prefix[c] += in_row;
      row_sums[r] += prefix[c];
      column_sums[c] += prefix[c];
    }
    squares += sum_of_squares(prefix);
    sum += row_sums[r];
  }

  Big lines = side + 1;
  Big line_squares = sum_of_squares(row_sums) + sum_of_squares(column_sums);
  return lines * lines * squares - lines * line_squares + sum * sum;
}

Big big_gcd(Big a, Big b) { return b == 0 ? a : big_gcd(b, a % b); }

// printf has no format for 128 bits.
void print_digits(Big number) {
  if (number >= 10) print_digits(number / 10);
  putchar('0' + int(number % 10));
}

void print_answer(Big p, Big q) {
  Big common = big_gcd(p, q);
  print_digits(p / common);
  putchar('/');
  print_digits(q / common);
  putchar('\n');
}

int main() {
  scanf("%d", &side);
  for (int r = 0; r < side; r++)
    for (int c = 0; c < side; c++) scanf("%d", &board[r][c]);

  Big total = 0;
  for (int value = 1; value <= 5; value++) total += value * squared_counts(value);
  Big pairs_of_lines = side * (side + 1) / 2;
  print_answer(total, pairs_of_lines * pairs_of_lines);
}
