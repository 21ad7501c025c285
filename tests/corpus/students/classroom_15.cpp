#include <bits/stdc++.h>
using namespace std;
using ll = long long;

struct Cand { ll gain = LLONG_MIN; int r = -1, c = -1; };

int main() {
    int H, W;
    cin >> H >> W;
    vector<string> g(H);
    for (auto &x : g) cin >> x;
    const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
    auto ok = [&](int r, int c) { return 0 <= r && r < H && 0 <= c && c < W; };
    auto inv = [&](int r, int c) {
        int d = 0;
        for (int k = 0; k < 4; ++k) d += ok(r + dr[k], c + dc[k]);
        return 12 / d;
    };
    auto eval = [&](int r, int c, char ch) {
        ll s = 0;
        for (int k = 0; k < 4; ++k)
            if (int y = r + dr[k], x = c + dc[k]; ok(y, x))
                s += (inv(r, c) + inv(y, x)) * abs(ch - g[y][x]);
        return s;
    };
    ll best = 0;
    auto attempt = [&](int r, int c, int y, int x) {
        ll pre = eval(r, c, g[r][c]) + eval(y, x, g[y][x]);
        swap(g[r][c], g[y][x]);
        best = max(best, eval(r, c, g[r][c]) + eval(y, x, g[y][x]) - pre);
        swap(g[r][c], g[y][x]);
    };

    Cand top[10][10];
    for (int r = 0; r < H; ++r)
        for (int c = 0; c < W; ++c) {
            ll here = eval(r, c, g[r][c]);
            for (int d = 0; d < 10; ++d) {
                ll x = eval(r, c, '0' + d) - here;
                Cand &t = top[g[r][c] - '0'][d];
                if (x > t.gain) t = {x, r, c};
            }
            if (ok(r + 1, c)) attempt(r, c, r + 1, c);
            if (ok(r, c + 1)) attempt(r, c, r, c + 1);
        }
    for (int a = 0; a < 10; ++a)
        for (int b = 0; b < a; ++b) {
            Cand p = top[a][b], q = top[b][a];
            if (p.r != -1 && q.r != -1) attempt(p.r, p.c, q.r, p.c);
        }

    ll d = gcd(best, 12LL);
    cout << best / d;
    if (d < 12) cout << '/' << 12 / d;
    cout << '\n';
}
