#include <bits/stdc++.h>
using namespace std;
using ll = long long;

int n, m;
vector<string> g;
vector<pair<int, int>> dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

bool valid(int i, int j) { return i >= 0 && j >= 0 && i < n && j < m; }
int inv(int i, int j) {
    int c = 0;
    for (auto d : dirs) if (valid(i + d.first, j + d.second)) c++;
    return 12 / c;
}
ll contrib(int i, int j) {
    ll s = 0;
    for (auto d : dirs) {
        int x = i + d.first, y = j + d.second;
        if (valid(x, y)) s += abs(g[i][j] - g[x][y]) * (inv(i, j) + inv(x, y));
    }
    return s;
}

int main() {
    cin >> n >> m;
    g.resize(n);
    for (auto &s : g) cin >> s;
    ll dp[10][10];
    ll ans = 0;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) {
        char c = g[i][j];
        ll base = contrib(i, j);
        for (int d = 0; d < 10; d++) {
            g[i][j] = '0' + d;
            dp[c - '0'][d] = max(dp[c - '0'][d], contrib(i, j) - base);
        }
        g[i][j] = c;
        for (auto d : dirs) {
            int x = i + d.first, y = j + d.second;
            if (!valid(x, y)) continue;
            ll was = base + contrib(x, y);
            swap(g[i][j], g[x][y]);
            ans = max(ans, contrib(i, j) + contrib(x, y) - was);
            swap(g[i][j], g[x][y]);
        }
    }
    for (int a = 0; a < 10; a++) for (int b = a + 1; b < 10; b++) ans = max(ans, dp[a][b] + dp[b][a]);
    ll q = gcd(ans, 12LL);
    if (q == 12) printf("%lld\n", ans / q);
    else printf("%lld/%lld\n", ans / q, 12 / q);
}
