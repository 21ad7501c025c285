// The few best seats for each pair of digits, and every pair of neighbours, scored by making the swap.
struct Solution {
  int rows, columns;
  char digit[40000];
  int kept[10][10];
  int seats[10][10][6];
  int gains[10][10][6];
  int best;

  int around(int p, int *found) {
    int count = 0;
    if (p >= columns) found[count++] = p - columns;
    if (p + columns < rows * columns) found[count++] = p + columns;
    if (p % columns > 0) found[count++] = p - 1;
    if (p % columns < columns - 1) found[count++] = p + 1;
    return count;
  }

  int worth(int p, int d) {
    int near[4] = {}, far[4] = {};
    int degree = around(p, near);
    int sum = 0;
    for (int i = 0; i < degree; i++) sum += (12 / degree + 12 / around(near[i], far)) * absolute(d - digit[near[i]]);
    return sum;
  }

  void keep(int a, int b, int p, int gain) {
    int i = kept[a][b];
    while (i > 0 && gains[a][b][i - 1] < gain) {
      gains[a][b][i] = gains[a][b][i - 1];
      seats[a][b][i] = seats[a][b][i - 1];
      i--;
    }
    gains[a][b][i] = gain;
    seats[a][b][i] = p;
    kept[a][b] = smaller(kept[a][b] + 1, 5);
  }

  void trySwap(int p, int q) {
    int a = digit[p];
    int b = digit[q];
    int before = worth(p, a) + worth(q, b);
    digit[p] = b;
    digit[q] = a;
    best = larger(best, worth(p, b) + worth(q, a) - before);
    digit[p] = a;
    digit[q] = b;
  }

  void solve() {
    rows = readNumber();
    columns = readNumber();
    for (int p = 0; p < rows * columns; p++) digit[p] = readDigit();
    for (int p = 0; p < rows * columns; p++) {
      int now = worth(p, digit[p]);
      for (int b = 0; b <= 9; b++) keep(digit[p], b, p, worth(p, b) - now);
    }
    for (int a = 1; a <= 9; a++)
      for (int b = 0; b < a; b++)
        for (int i = 0; i < kept[a][b]; i++)
          for (int j = 0; j < kept[b][a]; j++) trySwap(seats[a][b][i], seats[b][a][j]);
    for (int r = 0; r < rows; r++)
      for (int c = 1; c < columns; c++) trySwap(r * columns + c - 1, r * columns + c);
    for (int r = 1; r < rows; r++)
      for (int c = 0; c < columns; c++) trySwap((r - 1) * columns + c, r * columns + c);
    int unit = 12;
    for (int factor = 2; factor <= 3; factor++)
      while (best % factor == 0 && unit % factor == 0) best /= factor, unit /= factor;
    print(best);
    if (unit != 1) put('/'), print(unit);
  }
};
