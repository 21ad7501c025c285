#include <bits/stdc++.h>
using namespace std;
using ll = long long;

const ll NEG = -1e15;
int n, m;
int p[222][222];
ll cost[222][222][10], bst[10][10];

ll wt(int i, int j) {
    int c = 0;
    if (i > 0) c++;
    if (j > 0) c++;
    if (i < n - 1) c++;
    if (j < m - 1) c++;
    return 12 / c;
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        string s; cin >> s;
        for (int j = 0; j < m; j++) p[i][j] = s[j] - '0';
    }
    vector<array<ll, 5>> e;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) {
        ll me = wt(i, j);
        if (i + 1 < n) e.push_back({i, j, i + 1, j, me + wt(i + 1, j)});
        if (j + 1 < m) e.push_back({i, j, i, j + 1, me + wt(i, j + 1)});
    }
    for (auto [a, b, c, d, w] : e) for (int k = 0; k < 10; k++) {
        cost[a][b][k] += w * abs(k - p[c][d]);
        cost[c][d][k] += w * abs(k - p[a][b]);
    }
    for (auto &r : bst) for (auto &x : r) x = NEG;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) for (int k = 0; k < 10; k++) {
        int o = p[i][j];
        bst[o][k] = max(bst[o][k], cost[i][j][k] - cost[i][j][o]);
    }
    ll ans = 0;
    for (int x = 0; x < 10; x++) for (int y = 0; y < 10; y++) ans = max(ans, bst[x][y] + bst[y][x]);
    for (auto [a, b, c, d, w] : e) {
        int x = p[a][b], y = p[c][d];
        ll now = cost[a][b][y] - cost[a][b][x] + cost[c][d][x] - cost[c][d][y];
        ans = max(ans, now + w * abs(x - y));
    }
    ll g = gcd(ans, 12LL);
    if (ans % 12) cout << ans / g << "/" << 12 / g << endl;
    else cout << ans / 12 << endl;
}
