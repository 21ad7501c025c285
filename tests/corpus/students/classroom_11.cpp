#include <iostream>
#include <vector>
#include <algorithm>
#include <numeric>
using namespace std;

int main() {
    int R, C;
    cin >> R >> C;
    vector<vector<int>> a(R, vector<int>(C));
    for (auto &row : a)
        for (auto &x : row) {
            char ch;
            cin >> ch;
            x = ch - '0';
        }
    auto cnt = [&](int r, int c) { return (r > 0) + (r + 1 < R) + (c > 0) + (c + 1 < C); };
    auto edges = [&](int r, int c) {
        int sum = 0;
        for (auto [dr, dc] : {pair{0, 1}, pair{1, 0}, pair{0, -1}, pair{-1, 0}}) {
            int y = r + dr, x = c + dc;
            if (y < 0 || x < 0 || y >= R || x >= C) continue;
            sum += abs(a[r][c] - a[y][x]) * (12 / cnt(r, c) + 12 / cnt(y, x));
        }
        return sum;
    };
    auto trySwap = [&](int r, int c, int y, int x) {
        int before = edges(r, c) + edges(y, x);
        swap(a[r][c], a[y][x]);
        swap(a[r][c], a[y][x]);
        int after = edges(r, c) + edges(y, x);
        return after - before;
    };
    vector<vector<int>> top(10, vector<int>(10, -1000000));
    int ans = 0;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            int keep = a[r][c], base = edges(r, c);
            for (int d = 0; d < 10; d++) {
                a[r][c] = d;
                top[keep][d] = max(top[keep][d], edges(r, c) - base);
            }
            a[r][c] = keep;
            if (r + 1 < R) ans = max(ans, trySwap(r, c, r + 1, c));
            if (c + 1 < C) ans = max(ans, trySwap(r, c, r, c + 1));
        }
    for (int x = 0; x < 10; x++)
        for (int y = 0; y < x; y++) ans = max(ans, top[x][y] + top[y][x]);
    int g = gcd(ans, 12);
    cout << ans / g;
    if (g != 12) cout << '/' << 12 / g;
    cout << '\n';
}
