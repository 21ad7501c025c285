#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
typedef __int128 lll;

int n;
char a[1002][1002];
ll w[1002], pl[1002], sr[1002];

ostream &operator<<(ostream &o, lll x) {
    if (x >= 10) o << x / 10;
    return o << (int)(x % 10);
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) cin >> a[i][j];
    lll ans = 0;
    for (int v = 1; v <= 5; v++) {
        fill(w, w + n + 1, 0);
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) pl[j] = pl[j - 1] + w[j] * j;
            for (int j = n; j >= 1; j--) sr[j] = sr[j + 1] + w[j] * (n + 1 - j);
            ll inRow = 0;
            for (int j = 1; j <= n; j++) {
                if (a[i][j] - '0' != v) continue;
                ll t = 2 * (pl[j] * (n + 1 - j) + sr[j] * j);
                t += (2 * inRow + j) * i * (n + 1 - j);
                ans += (lll)t * (n + 1 - i) * v;
                inRow += j;
                w[j] += i;
            }
        }
    }
    int half = n * (n + 1) / 2;
    lll den = half * half;
    lll g = __gcd(ans, den);
    cout << ans / g << "/" << den / g << "\n";
}
