#include <stdio.h>

int n, t[1001][1001];
int sum[1001][1001];

long long gcd(long long a, long long b) {
    if (b == 0) return a;
    return gcd(b, a % b);
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            scanf("%d", &t[i][j]);

    long long score = 0, picks = 0;
    for (int v = 1; v <= 5; v++) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++)
                sum[i][j] = sum[i - 1][j] + sum[i][j - 1] - sum[i - 1][j - 1] + (t[i][j] == v);
        for (int r1 = 0; r1 < n; r1++)
            for (int r2 = r1 + 1; r2 <= n; r2++)
                for (int c1 = 0; c1 < n; c1++)
                    for (int c2 = c1 + 1; c2 <= n; c2++) {
                        long long c = sum[r2][c2] - sum[r1][c2] - sum[r2][c1] + sum[r1][c1];
                        score += v * c * c;
                        picks++;
                    }
    }
    long long g = gcd(score, picks);
    printf("%lld/%lld\n", score / g, picks / g);
    return 0;
}
