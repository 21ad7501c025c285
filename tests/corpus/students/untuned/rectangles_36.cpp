#include <bits/stdc++.h>
#define int long long
using namespace std;

struct Fenwick {
    int t[1024] = {0};
    void add(int i, int x) {
        while (i < 1024) { t[i] += x; i += i & (-i); }
    }
    int get(int i) {
        int r = 0;
        while (i) { r += t[i]; i -= i & (-i); }
        return r;
    }
    int get(int l, int r) { return get(r) - get(l - 1); }
} lo[6], hi[6];

void write(__int128 x) {
    if (x >= 10) write(x / 10);
    cout << (int)(x % 10);
}

signed main() {
    ios_base::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    __int128 res = 0;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            int c;
            cin >> c;
            int ri = n + 1 - i, rj = n + 1 - j;
            int pairs = lo[c].get(1, j) * rj + hi[c].get(j, n) * j;
            res += (__int128)c * ri * (pairs * 2 + i * j * rj);
            lo[c].add(j, i * j);
            hi[c].add(j, i * rj);
        }
    }
    int all = n * (n + 1) / 2 * n * (n + 1) / 2;
    int k = __gcd((int)(res % all), all);
    write(res / k);
    cout << "/";
    write(all / k);
    cout << "\n";
    return 0;
}
