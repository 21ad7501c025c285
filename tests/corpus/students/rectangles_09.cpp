#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
typedef unsigned long long ull;

int n, a[1005][1005];
ll p[1005][1005];

int main() {
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> a[i][j];
    ull ans = 0, k = n + 1;
    for (int v = 1; v <= 5; v++) {
        vector<ull> r(n + 1), c(n + 1);
        ull sq = 0, all = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) {
                p[i][j] = p[i - 1][j] + p[i][j - 1] - p[i - 1][j - 1] + (a[i][j] == v);
                sq += p[i][j] * p[i][j];
                r[i] += p[i][j];
                c[j] += p[i][j];
                all += p[i][j];
            }
        ull cur = k * k * sq + all * all;
        for (int i = 1; i <= n; i++) cur -= k * (r[i] * r[i] + c[i] * c[i]);
        ans += cur * v;
    }
    ull den = k * n / 2;
    den *= den;
    ull g = __gcd(ans, den);
    cout << ans / g << "/" << den / g << "\n";
    return 0;
}
