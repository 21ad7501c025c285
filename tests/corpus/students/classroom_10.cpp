#include <cstdio>
#include <cstdlib>
#include <algorithm>
#include <numeric>

const int MAX = 200;
int M, N;
int seat[MAX][MAX], share[MAX][MAX];
int gain[MAX][MAX][10];
int best[10][10];

void addEdge(int r, int c, int r2, int c2) {
    int w = share[r][c] + share[r2][c2];
    int now = abs(seat[r][c] - seat[r2][c2]);
    for (int d = 0; d <= 9; ++d) {
        gain[r][c][d] += w * (abs(d - seat[r2][c2]) - now);
        gain[r2][c2][d] += w * (abs(d - seat[r][c]) - now);
    }
}

int swapPair(int r, int c, int r2, int c2) {
    int x = seat[r][c], y = seat[r2][c2];
    return gain[r][c][y] + gain[r2][c2][x] + 2 * (share[r][c] + share[r2][c2]) * abs(x - y);
}

int main() {
    scanf("%d %d", &M, &N);
    for (int r = 1; r <= M; ++r)
        for (int c = 1; c <= N; ++c) {
            scanf("%1d", &seat[r][c]);
            int k = (r != 1) + (r != M) + (c != 1) + (c != N);
            share[r][c] = k ? 12 / k : 0;
            if (r > 1) addEdge(r, c, r - 1, c);
            if (c > 1) addEdge(r, c, r, c - 1);
        }
    for (auto &row : best) std::fill(row, row + 10, -1000000);
    int result = 0;
    for (int r = 1; r <= M; ++r)
        for (int c = 1; c <= N; ++c) {
            int x = seat[r][c];
            for (int d = 0; d <= 9; ++d) {
                result = std::max(result, gain[r][c][d] + best[d][x]);
                best[x][d] = std::max(best[x][d], gain[r][c][d]);
            }
            if (r < M) result = std::max(result, swapPair(r, c, r + 1, c));
            if (c < N) result = std::max(result, swapPair(r, c, r, c + 1));
        }
    int g = std::gcd(result, 12);
    if (result % 12) printf("%d/%d\n", result / g, 12 / g);
    else printf("%d\n", result / 12);
    return 0;
}
