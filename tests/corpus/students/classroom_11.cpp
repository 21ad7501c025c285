#include <bits/stdc++.h>
using namespace std;

int h, w;
vector<int> val;
vector<vector<int>> nb;

// everything that seat u takes part in, times 12
int contribution(int u) {
    int s = 0;
    for (int v : nb[u])
        s += abs(val[u] - val[v]) * (12 / (int)nb[u].size() + 12 / (int)nb[v].size());
    return s;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> h >> w;
    int total = h * w;
    val.resize(total);
    nb.resize(total);
    for (int u = 0; u < total; u++) {
        char ch;
        cin >> ch;
        val[u] = ch - '0';
        if (u % w) nb[u].push_back(u - 1), nb[u - 1].push_back(u);
        if (u >= w) nb[u].push_back(u - w), nb[u - w].push_back(u);
    }

    // the most bored student of each kind
    vector<int> bored(10, -1);
    for (int u = 0; u < total; u++) {
        int &b = bored[val[u]];
        if (b == -1 || contribution(u) < contribution(b)) b = u;
    }

    int ans = 0;
    for (int u : bored) {
        if (u == -1) continue;
        for (int v : bored) {
            if (v == -1) continue;
            int was = contribution(u) + contribution(v);
            swap(val[u], val[v]);
            ans = max(ans, contribution(u) + contribution(v) - was);
            swap(val[u], val[v]);
        }
    }

    int den = 12;
    for (int p : {2, 2, 3})
        if (ans % p == 0) ans /= p, den /= p;
    if (den == 1) cout << ans << endl;
    else cout << ans << '/' << den << endl;
}
