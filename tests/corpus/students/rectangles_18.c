#include <stdio.h>

int N;
int row[1001];
long long acc[5][1001];

void print128(__int128 x) {
    if (x >= 10) print128(x / 10);
    printf("%d", (int)(x % 10));
}

int main() {
    __int128 total = 0;
    scanf("%d", &N);
    for (int i = 1; i <= N; i++) {
        for (int j = 1; j <= N; j++) scanf("%d", &row[j]);
        for (int v = 1; v <= 5; v++) {
            long long left = 0, right = 0;
            for (int j = 1; j <= N; j++) right += acc[v][j] * (N - j + 1);
            for (int j = 1; j <= N; j++) {
                if (row[j] == v) {
                    long long pairs = left * (N - j + 1) + right * j;
                    total += (__int128)(2 * pairs + (long long)i * j * (N - j + 1)) * (N - i + 1) * v;
                }
                right -= acc[v][j] * (N - j + 1);
                if (row[j] == v) acc[v][j] += i;
                left += acc[v][j] * j;
            }
        }
    }
    __int128 all = (long long)N * (N + 1) / 2;
    all *= all;
    __int128 a = total, b = all;
    while (b != 0) {
        __int128 r = a % b;
        a = b;
        b = r;
    }
    print128(total / a);
    printf("/");
    print128(all / a);
    printf("\n");
    return 0;
}
