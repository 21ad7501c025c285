#include <stdio.h>

#define ABS(x) (x < 0 ? -x : x)
#define MAX(a, b) ((a) > (b) ? (a) : (b))

int m, n;
char s[201][202];
int best[10][10];
int di[4] = {1, 0, -1, 0}, dj[4] = {0, 1, 0, -1};

int ok(int i, int j) { return i >= 0 && j >= 0 && i < m && j < n; }

int weight(int i, int j)
{
    return 12 / (ok(i - 1, j) + ok(i + 1, j) + ok(i, j - 1) + ok(i, j + 1));
}

int sum(int i, int j)
{
    int k, r = 0;
    for (k = 0; k < 4; k++) {
        int y = i + di[k], x = j + dj[k];
        if (ok(y, x))
            r += ABS(s[i][j] - s[y][x]) * (weight(i, j) + weight(y, x));
    }
    return r;
}

int main(void)
{
    int i, j, k, ans = 0, q = 12;
    scanf("%d %d", &m, &n);
    for (i = 0; i < m; i++) scanf("%s", s[i]);
    for (i = 0; i < 10; i++)
        for (j = 0; j < 10; j++) best[i][j] = -100000;
    for (i = 0; i < m; i++)
        for (j = 0; j < n; j++) {
            int c = s[i][j], old = sum(i, j), t;
            for (k = 0; k < 10; k++) {
                s[i][j] = '0' + k;
                t = sum(i, j) - old;
                best[c - '0'][k] = MAX(best[c - '0'][k], t);
                ans = MAX(ans, t + best[k][c - '0']);
            }
            s[i][j] = c;
            for (k = 0; k < 2; k++) {
                int y = i + di[k], x = j + dj[k];
                if (!ok(y, x)) continue;
                t = -old - sum(y, x);
                s[i][j] = s[y][x]; s[y][x] = c;
                t += sum(i, j) + sum(y, x);
                s[y][x] = s[i][j]; s[i][j] = c;
                ans = MAX(ans, t);
            }
        }
    for (k = 2; k <= 3; k++)
        while (ans % k == 0 && q % k == 0) ans /= k, q /= k;
    if (q == 1) printf("%d\n", ans); else printf("%d/%d\n", ans, q);
    return 0;
}
