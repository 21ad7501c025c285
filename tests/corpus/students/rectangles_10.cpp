#include <bits/stdc++.h>
using namespace std;
#define ll long long
#define LL __int128

ll bitL[6][1002], bitR[6][1002];
int n;

void add(ll *t, int i, ll x) {
    for (; i <= n; i += i & -i) t[i] += x;
}
ll get(ll *t, int i) {
    ll s = 0;
    for (; i > 0; i -= i & -i) s += t[i];
    return s;
}
void out(LL x) {
    if (x > 9) out(x / 10);
    cout << (int)(x % 10);
}

int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    cin >> n;
    LL sum = 0;
    for (ll i = 1; i <= n; i++) {
        for (ll j = 1; j <= n; j++) {
            int v;
            cin >> v;
            ll lft = get(bitL[v], j) * (n - j + 1);
            ll rgt = (get(bitR[v], n) - get(bitR[v], j - 1)) * j;
            sum += (LL)v * (n - i + 1) * (2 * (lft + rgt) + i * j * (n - j + 1));
            add(bitL[v], j, i * j);
            add(bitR[v], j, i * (n - j + 1));
        }
    }
    LL q = (LL)n * n * (n + 1) * (n + 1) / 4;
    LL g = __gcd(sum, q);
    out(sum / g);
    cout << "/";
    out(q / g);
}
