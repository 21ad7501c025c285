#include <bits/stdc++.h>
using namespace std;

int m, n;
string s[205];
int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
int best[10][10];

bool ok(int x, int y) { return x >= 0 && x < m && y >= 0 && y < n; }
int deg(int x, int y) {
    int d = 0;
    for (int k = 0; k < 4; k++) d += ok(x + dx[k], y + dy[k]);
    return d;
}
int f(int x, int y, int v) {
    int r = 0;
    for (int k = 0; k < 4; k++) {
        int nx = x + dx[k], ny = y + dy[k];
        if (!ok(nx, ny)) continue;
        r += abs(v - (s[nx][ny] - '0')) * (12 / deg(x, y) + 12 / deg(nx, ny));
    }
    return r;
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < m; i++) cin >> s[i];
    for (int i = 0; i < 10; i++) for (int j = 0; j < 10; j++) best[i][j] = -1e8;
    int ans = 0;
    for (int i = 0; i < m; i++) for (int j = 0; j < n; j++) {
        int a = s[i][j] - '0';
        for (int d = 0; d < 10; d++) best[a][d] = max(best[a][d], f(i, j, d) - f(i, j, a));
        for (int k = 0; k < 4; k++) {
            int x = i + dx[k], y = j + dy[k];
            if (!ok(x, y)) continue;
            int b = s[x][y] - '0';
            int w = 12 / deg(i, j) + 12 / deg(x, y);
            ans = max(ans, f(i, j, b) - f(i, j, a) + f(x, y, a) - f(x, y, b) + 2 * w * abs(a - b));
        }
    }
    for (int i = 0; i < 10; i++) for (int j = 0; j < 10; j++) ans = max(ans, best[i][j] + best[j][i]);
    int g = __gcd(ans, 12);
    if (g == 12) cout << ans / 12 << endl;
    else cout << ans / g << "/" << 12 / g << endl;
}
