#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

int h, w, seat[210][210], k[210][210], table[10][10];

int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }

int around(int y, int x, int d) {
    int total = 0;
    if (y > 1) total += (k[y][x] + k[y - 1][x]) * abs(d - seat[y - 1][x]);
    if (y < h) total += (k[y][x] + k[y + 1][x]) * abs(d - seat[y + 1][x]);
    if (x > 1) total += (k[y][x] + k[y][x - 1]) * abs(d - seat[y][x - 1]);
    if (x < w) total += (k[y][x] + k[y][x - 1]) * abs(d - seat[y][x + 1]);
    return total;
}
int change(int y, int x, int d) { return around(y, x, d) - around(y, x, seat[y][x]); }
int pairUp(int y, int x, int p, int q) {
    int a = seat[y][x], b = seat[p][q];
    return change(y, x, b) + change(p, q, a) + 2 * (k[y][x] + k[p][q]) * abs(a - b);
}

int main() {
    cin >> h >> w;
    if (h == 1 && w == 1) { cout << 0; return 0; }
    for (int y = 1; y <= h; y++) {
        string line;
        cin >> line;
        for (int x = 1; x <= w; x++) {
            seat[y][x] = line[x - 1] - '0';
            k[y][x] = 12 / ((y > 1) + (y < h) + (x > 1) + (x < w));
        }
    }
    for (int i = 0; i < 100; i++) table[i / 10][i % 10] = -987654;
    int best = 0;
    for (int y = 1; y <= h; y++)
        for (int x = 1; x <= w; x++) {
            for (int d = 0; d < 10; d++) table[seat[y][x]][d] = max(table[seat[y][x]][d], change(y, x, d));
            if (y < h) best = max(best, pairUp(y, x, y + 1, x));
            if (x < w) best = max(best, pairUp(y, x, y, x + 1));
        }
    for (int i = 0; i < 10; i++)
        for (int j = 0; j < 10; j++) best = max(best, table[i][j] + table[j][i]);
    int g = gcd(best, 12);
    if (g == 12) cout << best / 12;
    else cout << best / g << "/" << 12 / g;
}
