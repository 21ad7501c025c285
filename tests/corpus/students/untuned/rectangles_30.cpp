#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

int a[1005][1005];
ll L[1005][1005], R[1005][1005];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    int n;
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            cin >> a[i][j];

    ll ans = 0;
    for (int v = 1; v <= 5; v++) {
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                L[i][j] = L[i - 1][j] + L[i][j - 1] - L[i - 1][j - 1];
                if (a[i][j] == v) L[i][j] += i * j;
            }
            for (int j = n; j >= 1; j--) {
                R[i][j] = R[i - 1][j] + R[i][j + 1] - R[i - 1][j + 1];
                if (a[i][j] == v) R[i][j] += i * (n + 1 - j);
            }
            for (int j = 1; j <= n; j++) {
                if (a[i][j] != v) continue;
                ll cur = (2 * L[i][j] - i * j) * (n + 1 - j);
                cur += 2 * R[i - 1][j + 1] * j;
                ans += cur * (n + 1 - i) * v;
            }
        }
    }
    ll den = (ll)n * (n + 1) / 2;
    den *= den;
    ll g = __gcd(ans, den);
    cout << ans / g << "/" << den / g << "\n";
    return 0;
}
