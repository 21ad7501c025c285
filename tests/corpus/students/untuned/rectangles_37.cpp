#include <cmath>
#include <cstdio>
#include <vector>

static int cell[1001][1001];

int main() {
    int n;
    if (std::scanf("%d", &n) != 1) return 0;
    for (int r = 0; r < n; ++r)
        for (int c = 0; c < n; ++c) std::scanf("%d", &cell[r][c]);

    long double score = 0;
    for (int face = 1; face <= 5; ++face) {
        std::vector<long long> weight(n, 0);
        for (int r = 0; r < n; ++r) {
            // earlier rows count twice, this row once
            for (int c = 0; c < n; ++c)
                if (cell[r][c] == face) weight[c] += r + 1;
            long long west = 0, east = 0;
            for (int c = 0; c < n; ++c) east += weight[c] * (n - c);
            for (int c = 0; c < n; ++c) {
                west += weight[c] * (c + 1);
                east -= weight[c] * (n - c);
                if (cell[r][c] == face) {
                    long long span = west * (n - c) + east * (c + 1);
                    score += (long double)span * (n - r) * face;
                    weight[c] += r + 1;
                }
            }
        }
    }

    long double games = n * (n + 1) / 2;
    games *= games;
    long double a = score, b = games;
    while (b > 0.5L) {
        long double t = std::fmod(a, b);
        a = b;
        b = t;
    }
    std::printf("%.0Lf/%.0Lf\n", score / a, games / a);
    return 0;
}
