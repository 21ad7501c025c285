#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

int n, a[1005][1005];
ll up[1005];

void print(ll x) {
    if (x >= 10) print(x / 10);
    putchar('0' + x % 10);
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) scanf("%d", &a[i][j]);
    ll total = 0;
    for (int v = 1; v <= 5; v++) {
        memset(up, 0, sizeof up);
        for (int i = 1; i <= n; i++) {
            ll L = 0, R = 0, same = 0;
            for (int j = 1; j <= n; j++) R += up[j] * (n + 1 - j);
            for (int j = 1; j <= n; j++) {
                L += up[j] * j;
                R -= up[j] * (n + 1 - j);
                if (a[i][j] != v) continue;
                ll w = 2 * (L * (n + 1 - j) + R * j) + (2 * same + j) * i * (n + 1 - j);
                total += w * (n + 1 - i) * v;
                same += j;
                up[j] += i;
            }
        }
    }
    ll den = (ll)n * (n + 1) / 2;
    den *= den;
    ll g = __gcd(total, den);
    print(total / g);
    putchar('/');
    print(den / g);
}
