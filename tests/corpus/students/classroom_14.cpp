#include <bits/stdc++.h>
using namespace std;

struct Edge { int u, v, w; };
const int MAXN = 4005;
int val[MAXN], deg[MAXN], gain[MAXN][10];

int main() {
    int m, n;
    cin >> m >> n;
    vector<Edge> es;
    for (int i = 0; i < m; ++i) {
        string row;
        cin >> row;
        for (int j = 0; j < n; ++j) {
            int id = i * n + j;
            val[id] = row[j] - '0';
            if (i) es.push_back({id - n, id, 0});
            if (j) es.push_back({id - 1, id, 0});
        }
    }
    for (auto &e : es) deg[e.u]++, deg[e.v]++;
    for (auto &e : es) {
        e.w = 12 / deg[e.u] + 12 / deg[e.v];
        int cur = abs(val[e.u] - val[e.v]);
        for (int d = 0; d <= 9; ++d) {
            gain[e.u][d] += e.w * (abs(d - val[e.v]) - cur);
            gain[e.v][d] += e.w * (abs(d - val[e.u]) - cur);
        }
    }
    vector<array<int, 10>> best(10);
    for (auto &r : best) r.fill(-1e6);
    int ans = 0;
    for (int i = 0; i < m * n; ++i)
        for (int d = 0; d <= 9; ++d) {
            ans = max(ans, gain[i][d] + best[d][val[i]]);
            best[val[i]][d] = max(best[val[i]][d], gain[i][d]);
        }
    for (auto &e : es)
        ans = max(ans, gain[e.u][val[e.v]] + gain[e.v][val[e.u]] + 2 * e.w * abs(val[e.u] - val[e.v]));
    int g = gcd(ans, 12);
    cout << ans / g;
    if (12 / g > 1) cout << "/" << 12 / g;
    cout << endl;
}
