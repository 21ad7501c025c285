#include <stdio.h>
#define BASE 1000000000LL

long long w[5][1000];
int row[1000];

long long gcd(long long a, long long b) {
    return b ? gcd(b, a % b) : a;
}

int main() {
    int n;
    scanf("%d", &n);
    __int128 p = 0;
    for (int i = 0; i < n; i++) {
        long long l[5] = {0}, r[5] = {0};
        for (int j = 0; j < n; j++) {
            scanf("%d", row + j);
            row[j]--;
            w[row[j]][j] += i + 1;
            for (int k = 0; k < 5; k++) r[k] += w[k][j] * (n - j);
        }
        for (int j = 0; j < n; j++) {
            for (int k = 0; k < 5; k++) {
                l[k] += w[k][j] * (j + 1);
                r[k] -= w[k][j] * (n - j);
            }
            int c = row[j];
            p += (__int128)(l[c] * (n - j) + r[c] * (j + 1)) * (n - i) * (c + 1);
            w[c][j] += i + 1;
        }
    }
    long long q = n * (n + 1) / 2;
    q = q * q;
    long long g = gcd(q, p % q);
    p /= g;
    q /= g;
    long long high = p / BASE, low = p % BASE;
    if (high > 0)
        printf("%lld%lld/%lld\n", high, low, q);
    else
        printf("%lld/%lld\n", low, q);
    return 0;
}
