#include <cstdio>
#include <vector>
using namespace std;

typedef __int128 big;

big gcdBig(big x, big y) { return y == 0 ? x : gcdBig(y, x % y); }

void show(big x) {
    if (x > 9) show(x / 10);
    putchar('0' + (int)(x % 10));
}

int main() {
    int n;
    scanf("%d", &n);
    vector<vector<int>> board(n, vector<int>(n));
    for (auto &row : board)
        for (auto &x : row) scanf("%d", &x);

    big total = 0;
    for (int val = 1; val <= 5; val++) {
        vector<long long> pre(n, 0), colSum(n, 0);
        big squares = 0, lines = 0, all = 0;
        for (int r = 0; r < n; r++) {
            long long rowSum = 0;
            int run = 0;
            for (int c = 0; c < n; c++) {
                run += board[r][c] == val;
                pre[c] += run;
                squares += pre[c] * pre[c];
                rowSum += pre[c];
                colSum[c] += pre[c];
            }
            lines += (big)rowSum * rowSum;
            all += rowSum;
        }
        for (long long s : colSum) lines += (big)s * s;
        total += val * (squares * (n + 1) * (n + 1) - lines * (n + 1) + all * all);
    }

    int half = n * (n + 1) / 2;
    big ways = half * half;
    big g = gcdBig(total, ways);
    show(total / g);
    putchar('/');
    show(ways / g);
    putchar('\n');
}
