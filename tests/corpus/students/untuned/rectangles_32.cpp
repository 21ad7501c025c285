#include <bits/stdc++.h>
using namespace std;
#define ll long long
#define rep(i, a, b) for (int i = (a); i <= (b); i++)

int n;
ll t1[1010], t2[1010];
vector<pair<int, int>> pos[6];

void upd(ll *t, int x, ll d) {
    for (; x <= n; x += x & -x) t[x] += d;
}
ll ask(ll *t, int x) {
    ll s = 0;
    for (; x > 0; x -= x & -x) s += t[x];
    return s;
}
string str(__int128 x) {
    string s;
    do {
        s += char('0' + x % 10);
        x /= 10;
    } while (x);
    reverse(s.begin(), s.end());
    return s;
}

int main() {
    cin.tie(0)->sync_with_stdio(0);
    cin >> n;
    rep(i, 1, n) rep(j, 1, n) {
        int x;
        cin >> x;
        pos[x].push_back({i, j});
    }
    __int128 p = 0;
    rep(v, 1, 5) {
        memset(t1, 0, sizeof t1);
        for (auto e : pos[v]) {
            ll x = e.first, y = e.second;
            ll w = ask(t1, y) * (n - y + 1) + ask(t2, n - y) * y;
            w = 2 * w + x * y * (n - y + 1);
            p += (__int128)w * (n - x + 1) * v;
            upd(t1, y, x * y);
            upd(t2, n - y + 1, x * (n - y + 1));
        }
    }
    __int128 q = 1LL * n * n * (n + 1) * (n + 1) / 4;
    __int128 g = __gcd(p, q);
    cout << str(p / g) << '/' << str(q / g) << endl;
}
