#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;

int main() {
    int M, N;
    cin >> M >> N;
    string all, t;
    while (cin >> t) all += t;

    vector<pii> es;
    vector<int> cnt(M * N);
    for (int i = 0; i < M; i++)
        for (int j = 0; j < N; j++) {
            if (i) es.push_back({i * N + j, (i - 1) * N + j});
            if (j) es.push_back({i * N + j, i * N + j - 1});
        }
    for (auto [u, v] : es) cnt[u]++, cnt[v]++;

    vector<array<int, 10>> diff(M * N);
    for (auto [u, v] : es) {
        int w = 12 / cnt[u] + 12 / cnt[v], cur = abs(all[u] - all[v]);
        for (int d = 0; d < 10; d++) {
            diff[u][d] += w * (abs('0' + d - all[v]) - cur);
            diff[v][d] += w * (abs('0' + d - all[u]) - cur);
        }
    }

    map<pii, int> mp;
    for (int u = 0; u < M * N; u++)
        for (int d = 0; d < 10; d++) {
            pii key(all[u] - '0', d);
            if (!mp.count(key)) mp[key] = diff[u][d];
            else mp[key] = max(mp[key], diff[u][d]);
        }

    int ret = 0;
    for (auto [key, x] : mp)
        ret = max(ret, x + mp[{key.second, key.first}]);
    for (auto [u, v] : es) {
        int a = all[u] - '0', b = all[v] - '0';
        ret = max(ret, diff[u][b] + diff[v][a] + (24 / cnt[u] + 24 / cnt[v]) * abs(a - b));
    }
    int g = gcd(ret, 12);
    if (g == 12) cout << ret / g << '\n';
    else cout << ret / g << '/' << 12 / g << '\n';
}
