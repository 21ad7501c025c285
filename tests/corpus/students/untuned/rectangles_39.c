#include <stdio.h>

typedef __int128 huge;

int cnt[6][1001];
long long colsum[6][1001];

void put(huge x)
{
    char buf[50];
    int len = 0;
    do {
        buf[len++] = '0' + x % 10;
        x /= 10;
    } while (x > 0);
    while (len--) putchar(buf[len]);
}

int main(void)
{
    int n, i, j, v, x;
    long long all[6] = {0};
    huge sum = 0, den, a, b, t;

    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            scanf("%d", &x);
            cnt[x][j]++;
        }
        for (v = 1; v <= 5; v++) {
            long long p = 0, s = 0, ss = 0;
            for (j = 0; j < n; j++) {
                p += cnt[v][j];
                s += p;
                ss += p * p;
                colsum[v][j] += p;
            }
            all[v] += s;
            sum += ((huge)ss * (n + 1) - (huge)s * s) * (n + 1) * v;
        }
    }
    for (v = 1; v <= 5; v++) {
        for (j = 0; j < n; j++)
            sum -= (huge)colsum[v][j] * colsum[v][j] * (n + 1) * v;
        sum += (huge)(all[v] * all[v]) * v;
    }
    den = (huge)n * n * (n + 1) * (n + 1) / 4;
    for (a = sum, b = den; b; a = b, b = t) t = a % b;
    put(sum / a);
    putchar('/');
    put(den / a);
    putchar('\n');
    return 0;
}
