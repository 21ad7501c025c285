#include <cstdio>
#include <algorithm>
using namespace std;

typedef __int128 big;
int n;
int grid[1001][1001];
long long pre[1001], rowS[1001], colS[1001];

big gcd(big a, big b) {
    while (b) { big t = a % b; a = b; b = t; }
    return a;
}
void write(big x) {
    char buf[50];
    int len = 0;
    while (x) { buf[len++] = '0' + x % 10; x /= 10; }
    while (len) putchar(buf[--len]);
}

big calc(int v) {
    fill(pre, pre + n + 1, 0);
    fill(rowS, rowS + n + 1, 0);
    big sq = 0, tot = 0, mid = 0;
    for (int i = 1; i <= n; i++) {
        int run = 0;
        for (int j = 1; j <= n; j++) {
            if (grid[i][j] == v) run++;
            pre[j] += run;
            sq += pre[j] * pre[j];
            rowS[i] += pre[j];
            colS[j] += pre[j];
        }
        tot += rowS[i];
    }
    for (int i = 1; i <= n; i++) mid += (big)rowS[i] * rowS[i] + (big)colS[i] * colS[i];
    return sq * (n + 1) * (n + 1) - mid * (n + 1) + tot * tot;
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) scanf("%d", &grid[i][j]);
    big p = 0, q = n * (n + 1) / 2;
    q = q * q;
    for (int v = 1; v <= 5; v++) p += calc(v) * v;
    big g = gcd(p, q);
    write(p / g); putchar('/'); write(q / g);
    return 0;
}
