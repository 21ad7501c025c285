#include <stdio.h>

typedef unsigned __int128 u128;

long long P[5][1001];
long long colsum[5][1001];
u128 sq[5], rows[5], total[5];

u128 gcd(u128 a, u128 b)
{
    if (b == 0)
        return a;
    return gcd(b, a % b);
}

int main(void)
{
    int n, i, j, v, x;
    u128 p = 0, q, g;

    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        long long run[5] = {0}, line[5] = {0};
        for (j = 0; j < n; j++) {
            scanf("%d", &x);
            run[x - 1]++;
            for (v = 0; v < 5; v++) {
                P[v][j] += run[v];
                sq[v] += P[v][j] * P[v][j];
                line[v] += P[v][j];
                colsum[v][j] += P[v][j];
            }
        }
        for (v = 0; v < 5; v++) {
            rows[v] += (u128)line[v] * line[v];
            total[v] += line[v];
        }
    }
    for (v = 0; v < 5; v++) {
        u128 cols = 0;
        for (j = 0; j < n; j++)
            cols += (u128)colsum[v][j] * colsum[v][j];
        p += (v + 1) * (sq[v] * (n + 1) * (n + 1) + total[v] * total[v] - (rows[v] + cols) * (n + 1));
    }
    q = (u128)n * (n + 1) / 2;
    q = q * q;
    g = gcd(p, q);
    printf("%llu/%llu\n", (unsigned long long)(p / g), (unsigned long long)(q / g));
    return 0;
}
