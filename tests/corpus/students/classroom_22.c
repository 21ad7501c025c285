#include <stdio.h>
#include <stdlib.h>

int m, n, a[205][205], cnt[205][205], dp[10][10];
int mv[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

int calc(int i, int j, int v) {
    int r = 0;
    for (int k = 0; k < 4; k++) {
        int x = i + mv[k][0], y = j + mv[k][1];
        if (x < 1 || y < 1 || x > m || y > n) continue;
        r += abs(v - a[x][y]) / cnt[i][j] * 12 + abs(v - a[x][y]) / cnt[x][y] * 12;
    }
    return r;
}

int main() {
    scanf("%d %d", &m, &n);
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++) {
            scanf("%1d", &a[i][j]);
            cnt[i][j] = (i > 1) + (i < m) + (j > 1) + (j < n);
        }
    int ans = 0;
    for (int i = 0; i < 10; i++) for (int j = 0; j < 10; j++) dp[i][j] = -1e6;
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++)
            for (int v = 0; v < 10; v++) {
                int t = calc(i, j, v) - calc(i, j, a[i][j]);
                if (t + dp[v][a[i][j]] > ans) ans = t + dp[v][a[i][j]];
                if (t > dp[a[i][j]][v]) dp[a[i][j]][v] = t;
            }
    int p = ans, q = 12;
    while (q) { int t = p % q; p = q; q = t; }
    if (p == 12) printf("%d\n", ans / p);
    else printf("%d/%d\n", ans / p, 12 / p);
    return 0;
}
