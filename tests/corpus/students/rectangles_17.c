#include <stdio.h>

typedef __int128 wide;
int n, b[1000][1000];
long long p[1000], col[1000];

wide gcd(wide x, wide y) { return y ? gcd(y, x % y) : x; }

void put(wide x) {
    if (x > 10) put(x / 10);
    putchar(x % 10 + '0');
}

int main(void) {
    int i, j, v;
    wide up = 0, down;
    scanf("%d", &n);
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++) scanf("%d", &b[i][j]);
    for (v = 1; v <= 5; v++) {
        wide s1 = 0, s2 = 0, s3 = 0;
        for (j = 0; j < n; j++) p[j] = col[j] = 0;
        for (i = 0; i < n; i++) {
            long long c = 0, row = 0;
            for (j = 0; j < n; j++) {
                c += b[i][j] == v;
                p[j] += c;
                row += p[j];
                col[j] += p[j];
                s1 += p[j] * p[j];
            }
            s2 += (wide)row * row;
            s3 += row;
        }
        for (j = 0; j < n; j++) s2 += (wide)col[j] * col[j];
        up += v * (s1 * (n + 1) * (n + 1) - s2 * (n + 1) + s3 * s3);
    }
    down = n * (n + 1) / 2;
    down *= down;
    put(up / gcd(up, down));
    putchar('/');
    put(down / gcd(up, down));
    return 0;
}
