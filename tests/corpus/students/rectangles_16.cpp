#include <bits/stdc++.h>
using namespace std;

const int MX = 1001;
int n, cell[MX][MX];
long long S[MX][MX];

void printBig(__int128 v) {
    vector<int> digits;
    while (v != 0) {
        digits.push_back(v % 10);
        v /= 10;
    }
    for (int i = digits.size() - 1; i >= 0; i--) printf("%d", digits[i]);
}

int main() {
    scanf("%d", &n);
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= n; x++)
            scanf("%d", &cell[y][x]);

    __int128 score = 0;
    for (int k = 1; k <= 5; k++) {
        __int128 a = 0, b = 0, c = 0;
        for (int y = 1; y <= n; y++)
            for (int x = 1; x <= n; x++) {
                S[y][x] = S[y - 1][x] + S[y][x - 1] - S[y - 1][x - 1] + (cell[y][x] == k);
                a += S[y][x] * S[y][x];
                c += S[y][x];
            }
        for (int y = 1; y <= n; y++) {
            __int128 h = 0, v = 0;
            for (int x = 1; x <= n; x++) {
                h += S[y][x];
                v += S[x][y];
            }
            b += h * h + v * v;
        }
        score += a * (n + 1) * (n + 1) - b * (n + 1) + c * c;
    }
    __int128 count = 1LL * n * (n + 1) / 2 * n * (n + 1) / 2;
    __int128 g = __gcd(score, count);
    printBig(score / g);
    printf("/");
    printBig(count / g);
    printf("\n");
}
