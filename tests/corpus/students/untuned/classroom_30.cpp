#include <bits/stdc++.h>
using namespace std;

int m, n;
string s[205];
int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};

bool inside(int r, int c) { return r >= 0 && r < m && c >= 0 && c < n; }

// attention times 12
int attention(int r, int c) {
    int sum = 0, cnt = 0;
    for (int k = 0; k < 4; k++) {
        if (!inside(r + dr[k], c + dc[k])) continue;
        sum += abs(s[r][c] - s[r + dr[k]][c + dc[k]]);
        cnt++;
    }
    return cnt ? sum * 12 / cnt : 0;
}

int main() {
    cin >> m >> n;
    for (int i = 0; i < m; i++) cin >> s[i];
    vector<vector<int>> best(10, vector<int>(10, -1000000));
    int ans = 0;
    for (int r = 0; r < m; r++) {
        for (int c = 0; c < n; c++) {
            char was = s[r][c];
            int before = attention(r, c);
            for (int d = 0; d < 10; d++) {
                s[r][c] = '0' + d;
                best[was - '0'][d] = max(best[was - '0'][d], attention(r, c) - before);
            }
            s[r][c] = was;
            for (int k = 0; k < 4; k++) {
                int y = r + dr[k], x = c + dc[k];
                if (!inside(y, x)) continue;
                int old = before + attention(y, x);
                swap(s[r][c], s[y][x]);
                ans = max(ans, attention(r, c) + attention(y, x) - old);
                swap(s[r][c], s[y][x]);
            }
        }
    }
    for (int a = 0; a < 10; a++)
        for (int b = 0; b < 10; b++) ans = max(ans, best[a][b] + best[b][a]);
    int g = __gcd(ans, 12);
    cout << ans / g;
    if (g != 12) cout << "/" << 12 / g;
    cout << endl;
}
