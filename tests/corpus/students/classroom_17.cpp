#include <bits/stdc++.h>
using namespace std;

int M, N, v[205][205], c[205][205];
int di[4] = {1, 0, -1, 0}, dj[4] = {0, 1, 0, -1};
vector<pair<int, int>> cand[10][10];

int sum(int i, int j, int x) {
    int s = 0;
    for (int t = 0; t < 4; t++) {
        int a = i + di[t], b = j + dj[t];
        if (c[a][b] > 0) s += abs(x - v[a][b]) * (12 / c[i][j] + 12 / c[a][b]);
    }
    return s;
}

int main() {
    scanf("%d%d", &M, &N);
    for (int i = 1; i <= M; i++)
        for (int j = 1; j <= N; j++) {
            scanf("%1d", &v[i][j]);
            c[i][j] = 4 - (i == 1) - (i == M) - (j == 1) - (j == N);
        }
    int ans = 0;
    for (int i = 1; i <= M; i++)
        for (int j = 1; j <= N; j++) {
            for (int x = 0; x < 10; x++)
                cand[v[i][j]][x].push_back({sum(i, j, x) - sum(i, j, v[i][j]), i * 1000 + j});
            for (int t = 0; t < 2; t++) {
                int a = i + di[t], b = j + dj[t];
                if (c[a][b] == 0) continue;
                int before = sum(i, j, v[i][j]) + sum(a, b, v[a][b]);
                swap(v[i][j], v[a][b]);
                ans = max(ans, sum(i, j, v[i][j]) + sum(a, b, v[a][b]) - before);
                swap(v[i][j], v[a][b]);
            }
        }
    for (int x = 0; x < 10; x++)
        for (int y = 0; y < 10; y++) sort(cand[x][y].begin(), cand[x][y].end());
    for (int x = 0; x < 10; x++)
        for (int y = x + 1; y < 10; y++) {
            if (cand[x][y].empty() || cand[y][x].empty()) continue;
            ans = max(ans, cand[x][y][0].first + cand[y][x][0].first);
        }
    int g = __gcd(ans, 12);
    if (g == 12) printf("%d", ans / 12);
    else printf("%d/%d", ans / g, 12 / g);
}
