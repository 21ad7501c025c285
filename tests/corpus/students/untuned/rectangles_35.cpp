#include <iostream>
#include <algorithm>
#include <string>
using namespace std;
typedef long long ll;
typedef __int128 lll;

ll mem[6][1003];
int g[1003];

ll gcd(ll a, ll b) {
    while (b) { ll t = a % b; a = b; b = t; }
    return a < 0 ? -a : a;
}

ostream& operator<<(ostream& os, lll v) {
    string s = "";
    while (v) { s.push_back('0' + v % 10); v /= 10; }
    reverse(s.begin(), s.end());
    return os << s;
}

int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    ll n; cin >> n;
    lll bunja = 0;
    for (ll i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) cin >> g[j];
        ll lf[6] = {}, rt[6] = {};
        for (ll j = n; j >= 1; j--) {
            bunja += (lll)2 * g[j] * rt[g[j]] * j * (n - i + 1);
            for (int k = 1; k <= 5; k++) rt[k] += mem[k][j] * (n - j + 1);
        }
        for (ll j = 1; j <= n; j++) {
            for (int k = 1; k <= 5; k++) lf[k] += mem[k][j] * j;
            int c = g[j];
            bunja += (lll)c * (2 * lf[c] + i * j) * (n - j + 1) * (n - i + 1);
            lf[c] += i * j;
            mem[c][j] += i;
        }
    }
    ll bunmo = (n * (n + 1) / 2) * (n * (n + 1) / 2);
    ll d = gcd(bunja, bunmo);
    cout << bunja / d << '/' << bunmo / d << '\n';
}
