#include <bits/stdc++.h>
using namespace std;
typedef unsigned long long ull;

int n, a[1001][1001];

int main() {
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            cin >> a[i][j];

    // only cells in the same row or the same column can share a rectangle's side
    ull total = 0;
    for (int i = 1; i <= n; i++) {
        ull rowSeen[6] = {0}, colSeen[6] = {0};
        ull span = (ull)i * (n + 1 - i);
        for (int j = 1; j <= n; j++) {
            int v = a[i][j], u = a[j][i];
            total += v * span * (n + 1 - j) * (2 * rowSeen[v] + j);
            total += u * span * (n + 1 - j) * 2 * colSeen[u];
            rowSeen[v] += j;
            colSeen[u] += j;
        }
    }
    ull cases = (ull)n * (n + 1) / 2;
    cases *= cases;
    ull g = gcd(total, cases);
    cout << total / g << "/" << cases / g << "\n";
    return 0;
}
