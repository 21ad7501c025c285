// Four sums of the prefix counts, with the numerator printed in two halves.
struct Solution {
  int prefix[6][1000];
  long columnSums[6][1000];
  __int128 squares[6];
  __int128 lineSquares[6];

  __int128 gcd(__int128 a, __int128 b) {
    while (b != 0) {
      __int128 rest = a % b;
      a = b;
      b = rest;
    }
    return a;
  }

  void printHalves(__int128 number) {
    long high = number / 1000000000000000000;
    long low = number % 1000000000000000000;
    if (high > 0) print(high), print(low, 18);
    if (high == 0) print(low);
  }

  void solve() {
    int n = readNumber();
    for (int r = 0; r < n; r++) {
      int row[1000];
      for (int c = 0; c < n; c++) row[c] = readDigit();
      for (int v = 1; v <= 5; v++) {
        int inRow = 0;
        long rowSum = 0;
        for (int c = 0; c < n; c++) {
          if (row[c] == v) inRow++;
          prefix[v][c] += inRow;
          long count = prefix[v][c];
          squares[v] += count * count;
          rowSum += count;
          columnSums[v][c] += count;
        }
        lineSquares[v] += (__int128)rowSum * rowSum;
      }
    }
    __int128 total = 0;
    long lines = n + 1;
    for (int v = 1; v <= 5; v++) {
      __int128 all = 0;
      for (int c = 0; c < n; c++) {
        all += columnSums[v][c];
        lineSquares[v] += (__int128)columnSums[v][c] * columnSums[v][c];
      }
      __int128 pairs = lines * lines * squares[v] - lines * lineSquares[v] + all * all;
      total += v * pairs;
    }
    long picks = (n * lines / 2) * (n * lines / 2);
    long common = gcd(total, picks);
    printHalves(total / common);
    put('/');
    printHalves(picks / common);
  }
};
