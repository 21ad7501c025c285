// Each cell with the equal cells before it, reduced by trial division and printed nine digits at a time.
struct Solution {
  // By value and column, the sum of the row numbers above that hold it.
  long above[6][1001];

  void printGroups(__int128 number) {
    long groups[3] = {};
    int count = 0;
    while (number > 0) {
      groups[count++] = number % 1000000000;
      number /= 1000000000;
    }
    print(groups[count - 1]);
    for (int i = count - 2; i >= 0; i--) print(groups[i], 9);
  }

  void solve() {
    int n = readNumber();
    __int128 total = 0;
    for (int r = 1; r <= n; r++) {
      int row[1001];
      long left[6] = {};
      long right[6] = {};
      for (int c = 1; c <= n; c++) row[c] = readDigit();
      for (int v = 1; v <= 5; v++)
        for (int c = 1; c <= n; c++) right[v] += above[v][c] * (n + 1 - c);
      __int128 rowTotal = 0;
      for (int c = 1; c <= n; c++) {
        int v = row[c];
        long own = (long)r * c * (n + 1 - c);
        long earlier = left[v] * (n + 1 - c) + right[v] * c;
        long term = v * (n + 1 - r) * (own + 2 * earlier);
        rowTotal += term;
        for (int w = 1; w <= 5; w++) {
          left[w] += above[w][c] * c;
          right[w] -= above[w][c] * (n + 1 - c);
        }
        left[v] += r * c;
        above[v][c] += r;
      }
      total += rowTotal;
    }
    long picks = (long)n * (n + 1) / 2;
    picks *= picks;
    for (int factor = 2; factor <= n + 1; factor++)
      while (picks % factor == 0 && total % factor == 0) {
        picks /= factor;
        total /= factor;
      }
    printGroups(total);
    put('/');
    printGroups(picks);
  }
};
