#include <stdio.h>
#include <stdlib.h>

char s[201][202];
int m, n, t[10][10];

int wt(int i, int j)
{
    return 12 / ((i > 0) + (j > 0) + (i + 1 < m) + (j + 1 < n));
}

int cost(int i, int j, int c)
{
    int r = 0;
    if (i > 0)     r += (wt(i, j) + wt(i - 1, j)) * abs(c - s[i - 1][j]);
    if (i + 1 < m) r += (wt(i, j) + wt(i + 1, j)) * abs(c - s[i + 1][j]);
    if (j > 0)     r += (wt(i, j) + wt(i, j - 1)) * abs(c - s[i][j - 1]);
    if (j + 1 < n) r += (wt(i, j) + wt(i, j - 1)) * abs(c - s[i][j + 1]);
    return r;
}

int adjacent(int i, int j, int k, int l)
{
    int p = s[i][j], q = s[k][l];
    return cost(i, j, q) - cost(i, j, p) + cost(k, l, p) - cost(k, l, q)
        + 2 * (wt(i, j) + wt(k, l)) * abs(p - q);
}

int main(void)
{
    int i, j, d, x, ans = 0;
    scanf("%d %d", &m, &n);
    for (i = 0; i < m; i++) scanf("%s", s[i]);
    for (i = 0; i < 100; i++) t[i / 10][i % 10] = -99999;
    for (i = 0; i < m; i++)
        for (j = 0; j < n; j++) {
            for (d = 0; d < 10; d++) {
                x = cost(i, j, d + '0') - cost(i, j, s[i][j]);
                if (x > t[s[i][j] - '0'][d]) t[s[i][j] - '0'][d] = x;
            }
            if (i + 1 < m && (x = adjacent(i, j, i + 1, j)) > ans) ans = x;
            if (j + 1 < n && (x = adjacent(i, j, i, j + 1)) > ans) ans = x;
        }
    for (i = 0; i < 10; i++)
        for (j = 0; j < 10; j++)
            if (t[i][j] + t[j][i] > ans) ans = t[i][j] + t[j][i];
    for (d = 12; ans % d || 12 % d; d--)
        ;
    if (d == 12) printf("%d\n", ans / 12);
    else printf("%d/%d\n", ans / d, 12 / d);
    return 0;
}
