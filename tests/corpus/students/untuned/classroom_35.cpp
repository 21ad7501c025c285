#include <bits/stdc++.h>
using namespace std;

struct Edge { int from, to, w; };

int main() {
    int R, C;
    cin >> R >> C;
    string all;
    for (int i = 0; i < R; ++i) {
        string row;
        cin >> row;
        all += row;
    }
    int V = R * C;
    vector<Edge> es;
    for (int u = 0; u < V; ++u) {
        if ((u + 1) % C) es.push_back({u, u + 1, 0});
        if (u + C < V) es.push_back({u, u + C, 0});
    }
    vector<int> deg(V);
    for (const auto &e : es) ++deg[e.from], ++deg[e.to];

    vector<array<int, 10>> add(V, array<int, 10>{});
    for (auto e : es) {
        e.w = 12 / deg[e.from] + 12 / deg[e.to];
        int x = all[e.from] - '0', y = all[e.to] - '0';
        for (int d = 0; d < 10; ++d) {
            add[e.from][d] += e.w * (abs(d - y) - abs(x - y));
            add[e.to][d] += e.w * (abs(d - x) - abs(x - y));
        }
    }

    int ret = 0;
    map<pair<int, int>, int> top;
    for (int u = 0; u < V; ++u) {
        int x = all[u] - '0';
        for (int d = 0; d < 10; ++d) {
            if (top.count({d, x})) ret = max(ret, top[{d, x}] + add[u][d]);
            if (!top.count({x, d}) || top[{x, d}] < add[u][d]) top[{x, d}] = add[u][d];
        }
    }
    for (auto e : es) {
        int x = all[e.from] - '0', y = all[e.to] - '0';
        ret = max(ret, add[e.from][y] + add[e.to][x] + 2 * e.w * abs(x - y));
    }

    int g = gcd(ret, 12);
    cout << ret / g << (g == 12 ? "" : "/" + to_string(12 / g)) << '\n';
}
