#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int h, w, d[40000], share[40000], plus[40000][10], hi[10][10], has[10];

int near(int p, int *out) {
    int k = 0;
    if (p >= w) out[k++] = p - w;
    if (p + w <= h * w) out[k++] = p + w;
    if (p % w > 0) out[k++] = p - 1;
    if (p % w < w - 1) out[k++] = p + 1;
    return k;
}

int main(void) {
    int nb[4], ans = 0;
    char line[256];
    scanf("%d %d", &h, &w);
    for (int i = 0; i < h; i++) {
        scanf("%s", line);
        for (int j = 0; j < w; j++) d[i * w + j] = line[j] - '0';
    }
    if (h * w == 1) {
        puts("0");
        return 0;
    }
    for (int p = 0; p < h * w; p++) share[p] = 12 / near(p, nb);
    for (int p = 0; p < h * w; p++) {
        int k = near(p, nb);
        for (int x = 0; x < 10; x++) {
            for (int t = 0; t < k; t++)
                plus[p][x] += (share[p] + share[nb[t]]) * (abs(x - d[nb[t]]) - abs(d[p] - d[nb[t]]));
            if (!has[d[p]] || plus[p][x] > hi[d[p]][x]) hi[d[p]][x] = plus[p][x];
        }
        has[d[p]] = 1;
    }
    for (int a = 0; a < 10; a++)
        for (int b = 0; b < 10; b++)
            if (has[a] && has[b] && hi[a][b] + hi[b][a] > ans) ans = hi[a][b] + hi[b][a];
    for (int p = 0; p < h * w; p++)
        for (int t = near(p, nb) - 1; t >= 0; t--) {
            int q = nb[t];
            int v = plus[p][d[q]] + plus[q][d[p]] + 2 * (share[p] + share[q]) * abs(d[p] - d[q]);
            if (v > ans) ans = v;
        }
    int den = 12;
    while (den % 2 == 0 && ans % 2 == 0) den /= 2, ans /= 2;
    if (ans % 3 == 0) den /= 3, ans /= 3;
    if (den > 1) printf("%d/%d\n", ans, den);
    else printf("%d\n", ans);
}
