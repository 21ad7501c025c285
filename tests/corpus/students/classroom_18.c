#include <stdio.h>

#define ABS(x) (x < 0 ? -x : x)
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define SEATS 40005

int digit[SEATS], degree[SEATS], up[SEATS][10];
int from[2 * SEATS], to[2 * SEATS], edges;
int table[10][10];

void join(int p, int q) {
    from[edges] = p;
    to[edges++] = q;
    degree[p]++;
    degree[q]++;
}

int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }

int main() {
    int M, N, best = 0;
    scanf("%d%d", &M, &N);
    for (int p = 0; p < M * N; p++) {
        char c;
        scanf(" %c", &c);
        digit[p] = c - '0';
        if (p % N != 0) join(p - 1, p);
        if (p / N != 0) join(p - N, p);
    }
    for (int e = 0; e < edges; e++) {
        int p = from[e], q = to[e];
        int w = 12 / degree[p] + 12 / degree[q];
        int old = ABS(digit[p] - digit[q]);
        for (int d = 0; d < 10; d++) {
            up[p][d] += w * (ABS(d - digit[q]) - old);
            up[q][d] += w * (ABS(d - digit[p]) - old);
        }
    }
    for (int a = 0; a < 10; a++)
        for (int b = 0; b < 10; b++) table[a][b] = -1000000;
    for (int p = 0; p < M * N; p++)
        for (int d = 0; d < 10; d++) table[digit[p]][d] = MAX(table[digit[p]][d], up[p][d]);
    for (int a = 0; a < 10; a++)
        for (int b = 0; b < a; b++) best = MAX(best, table[a][b] + table[b][a]);
    for (int e = 0; e < edges; e++) {
        int p = from[e], q = to[e];
        int back = 2 * (12 / degree[p] + 12 / degree[q]) * ABS(digit[p] - digit[q]);
        best = MAX(best, up[p][digit[q]] + up[q][digit[p]] + back);
    }
    int g = gcd(best, 12);
    printf("%d", best / g);
    if (g != 12) printf("/%d", 12 / g);
    puts("");
    return 0;
}
