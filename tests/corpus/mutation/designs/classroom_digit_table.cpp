// The best gain for each pair of digits, and every swap of neighbours.
struct Solution {
  char digit[200][200];
  int share[200][200];
  int table[10][10];
  // Last, because the compiler does not check the bounds of an array that ends a struct.
  int rows, columns;

  bool inside(int r, int c) { return r >= 0 && r < rows && c >= 0 && c < columns; }

  int edge(int r, int c, int r2, int c2, int d) {
    if (!inside(r2, c2)) return 0;
    return (share[r][c] + share[r2][c2]) * absolute(d - digit[r2][c2]);
  }

  int worth(int r, int c, int d) {
    return edge(r, c, r - 1, c, d) + edge(r, c, r + 1, c, d) + edge(r, c, r, c - 1, d) + edge(r, c, r, c + 1, d);
  }

  int gain(int r, int c, int d) { return worth(r, c, d) - worth(r, c, digit[r][c]); }

  int neighbours(int r, int c, int r2, int c2) {
    int a = digit[r][c];
    int b = digit[r2][c2];
    return gain(r, c, b) + gain(r2, c2, a) + 2 * edge(r, c, r2, c2, a);
  }

  void solve() {
    rows = readNumber();
    columns = readNumber();
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < columns; c++) {
        digit[r][c] = readDigit();
        int degree = (r > 0) + (r < rows - 1) + (c > 0) + (c < columns - 1);
        if (degree > 0) share[r][c] = 12 / degree;
      }
    for (int a = 0; a < 10; a++)
      for (int b = 0; b < 10; b++) table[a][b] = -1000;
    int best = 0;
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < columns; c++) {
        int a = digit[r][c];
        for (int b = 0; b < 10; b++) table[a][b] = larger(table[a][b], gain(r, c, b));
        if (r + 1 < rows) best = larger(best, neighbours(r, c, r + 1, c));
        if (c + 1 < columns) best = larger(best, neighbours(r, c, r, c + 1));
      }
    for (int a = 0; a < 10; a++)
      for (int b = a + 1; b < 10; b++) best = larger(best, table[a][b] + table[b][a]);
    int common = 12;
    while (best % common != 0 || 12 % common != 0) common--;
    print(best / common);
    if (common < 12) {
      put('/');
      print(12 / common);
    }
  }
};
