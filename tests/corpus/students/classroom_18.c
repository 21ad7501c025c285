#include <stdio.h>
#include <stdlib.h>

int m, n;
char map[200][200];
int best[10][10];
int dy[4] = {-1, 1, 0, 0}, dx[4] = {0, 0, -1, 1};

int inside(int y, int x) { return y >= 0 && y < m && x >= 0 && x < n; }
int unit(int y, int x) {
    int i, c = 0;
    for (i = 0; i < 4; i++) c += inside(y + dy[i], x + dx[i]);
    return 12 / c;
}
int diff(int y, int x, int d) {
    int i, s = 0;
    for (i = 0; i < 4; i++) {
        int p = y + dy[i], q = x + dx[i];
        if (inside(p, q))
            s += (unit(y, x) + unit(p, q)) * (abs(d + '0' - map[p][q]) - abs(map[y][x] - map[p][q]));
    }
    return s;
}

int main(void) {
    int i, j, k, ans = 0, den = 12;
    scanf("%d %d", &m, &n);
    for (i = 0; i < m; i++) scanf("%s", map[i]);
    for (i = 0; i < 10; i++) for (j = 0; j < 10; j++) best[i][j] = -50000;
    for (i = 0; i < m; i++) for (j = 0; j < n; j++) {
        int a = map[i][j] - '0';
        for (k = 0; k < 10; k++)
            if (diff(i, j, k) > best[a][k]) best[a][k] = diff(i, j, k);
        for (k = 0; k < 4; k++) {
            int p = i + dy[k], q = j + dx[k], b, t;
            if (!inside(p, q)) continue;
            b = map[p][q] - '0';
            t = diff(i, j, b) + diff(p, q, a) + 2 * (unit(i, j) + unit(p, q)) * abs(a - b);
            if (t > ans) ans = t;
        }
    }
    for (i = 0; i < 10; i++) for (j = 0; j < 10; j++)
        if (best[i][j] + best[j][i] > ans) ans = best[i][j] + best[j][i];
    for (k = 2; k <= 3; k++)
        if (ans % k == 0 && den % k == 0) { ans /= k; den /= k; }
    if (den == 1) printf("%d\n", ans);
    else printf("%d/%d\n", ans, den);
    return 0;
}
