#include <stdio.h>
#define ABS(x) ((x) < 0 ? -x : (x))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

int R, C, s[202][202], w[202][202], g[202][202][10], top[10][10];

int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }

void link(int r, int c, int y, int x) {
    int k = w[r][c] + w[y][x];
    for (int d = 0; d < 10; d++) {
        g[r][c][d] += k * (ABS(d - s[y][x]) - ABS(s[r][c] - s[y][x]));
        g[y][x][d] += k * (ABS(d - s[r][c]) - ABS(s[r][c] - s[y][x]));
    }
}
int both(int r, int c, int y, int x) {
    return g[r][c][s[y][x]] + g[y][x][s[r][c]] + 2 * (w[r][c] + w[y][x]) * ABS(s[r][c] - s[y][x]);
}

int main() {
    scanf("%d %d", &R, &C);
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            int k = (r > 0) + (c > 0) + (r < R - 1) + (c < C - 1);
            scanf("%1d", &s[r][c]);
            w[r][c] = k ? 12 / k : 0;
            if (r > 0) link(r, c, r - 1, c);
            if (c > 0) link(r, c, r, c - 1);
        }
    for (int a = 0; a < 10; a++)
        for (int b = 0; b < 10; b++) top[a][b] = -1000000;
    int res = 0;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            for (int d = 0; d < 10; d++) top[s[r][c]][d] = MAX(top[s[r][c]][d], g[r][c][d]);
            if (r > 0) res = MAX(res, both(r, c, r - 1, c));
            if (c > 0) res = MAX(res, both(r, c, r, c - 1));
        }
    for (int a = 0; a < 10; a++)
        for (int b = 0; b < 10; b++) res = MAX(res, top[a][b] + top[b][a]);
    int t = gcd(res, 12);
    if (t == 12) printf("%d\n", res / 12);
    else printf("%d/%d\n", res / t, 12 / t);
    return 0;
}
