#include <bits/stdc++.h>
using namespace std;
#define int long long

struct Frac {
    __int128 p, q;
    void reduce() {
        __int128 g = __gcd(p, q);
        p /= g, q /= g;
    }
    static string str(__int128 x) {
        string s = "";
        for (; x > 0; x /= 10) s = char(x % 10 + '0') + s;
        return s.empty() ? "0" : s;
    }
};

int col[6][1003], pre[6][1003], suf[6][1003];

signed main() {
    ios::sync_with_stdio(false);
    int n; cin >> n;
    Frac f{0, n * n * (n + 1) * (n + 1) / 4};
    vector<int> row(n);
    for (int i = 0; i < n; i++) {
        for (int &x : row) cin >> x;
        // earlier rows
        for (int v = 1; v <= 5; v++) {
            for (int j = 0; j < n; j++) pre[v][j + 1] = pre[v][j] + col[v][j] * (j + 1);
            for (int j = n - 1; j >= 0; j--) suf[v][j] = suf[v][j + 1] + col[v][j] * (n - j);
        }
        int lft[6] = {};
        for (int j = 0; j < n; j++) {
            int v = row[j];
            int cross = pre[v][j + 1] * (n - j) + suf[v][j] * (j + 1);
            // this row
            int level = lft[v] * (n - j) * (i + 1);
            int self = (i + 1) * (j + 1) * (n - j);
            f.p += (__int128)(2 * cross + 2 * level + self) * (n - i) * v;
            lft[v] += j + 1;
            col[v][j] += i + 1;
        }
    }
    f.reduce();
    cout << Frac::str(f.p) << "/" << Frac::str(f.q) << endl;
}
