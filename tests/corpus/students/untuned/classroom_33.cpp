#include <bits/stdc++.h>
using namespace std;
#define FOR(i, n) for (int i = 0; i < (n); i++)
#define fi first
#define se second
typedef pair<int, int> pii;

int h, w;
char z[210][210];
vector<pair<int, pii>> lst[10][10];

vector<pii> nb(pii p) {
    vector<pii> r;
    if (p.fi) r.push_back({p.fi - 1, p.se});
    if (p.se) r.push_back({p.fi, p.se - 1});
    if (p.fi + 1 < h) r.push_back({p.fi + 1, p.se});
    if (p.se + 1 < w) r.push_back({p.fi, p.se + 1});
    return r;
}
int coef(pii p) { return 12 / ((p.fi > 0) + (p.se > 0) + (p.fi + 1 < h) + (p.se + 1 < w)); }
int f(pii p) {
    int r = 0;
    for (pii q : nb(p)) r += abs(z[p.fi][p.se] - z[q.fi][q.se]) * (coef(p) + coef(q));
    return r;
}
int test(pii p, pii q) {
    int r = -f(p) - f(q);
    swap(z[p.fi][p.se], z[q.fi][q.se]);
    r += f(p) + f(q);
    swap(z[p.fi][p.se], z[q.fi][q.se]);
    return r;
}

int main() {
    cin >> h >> w;
    FOR(i, h) cin >> z[i];
    int ans = 0;
    FOR(i, h) FOR(j, w) {
        int c = z[i][j] - '0', base = f({i, j});
        FOR(d, 10) {
            z[i][j] = d + '0';
            lst[c][d].push_back({f({i, j}) - base, {i, j}});
        }
        z[i][j] = c + '0';
        for (pii q : nb({i, j})) ans = max(ans, test({i, j}, q));
    }
    FOR(a, 10) FOR(b, 10) {
        sort(lst[a][b].begin(), lst[a][b].end());
        if (lst[a][b].size() > 5) lst[a][b].resize(5);
    }
    FOR(a, 10) FOR(b, a)
        for (auto &x : lst[a][b])
            for (auto &y : lst[b][a]) ans = max(ans, test(x.se, y.se));
    int g = __gcd(12, ans);
    if (g < 12) cout << ans / g << '/' << 12 / g << '\n';
    else cout << ans / g << '\n';
}
