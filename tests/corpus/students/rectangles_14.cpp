#include <bits/stdc++.h>
using namespace std;

int N;
char grid[1002][1002];
long long colPrefix[1002], colTotal[1002];

ostream &operator<<(ostream &os, __int128 x) {
    if (x >= 10) os << x / 10;
    return os << (int)(x % 10);
}

__int128 calc(char who) {
    fill(colPrefix, colPrefix + N + 1, 0);
    fill(colTotal, colTotal + N + 1, 0);
    __int128 res = 0, S = 0;
    long long lines = N + 1;
    for (int i = 0; i < N; i++) {
        long long run = 0, rowTotal = 0, rowSq = 0;
        for (int j = 0; j < N; j++) {
            if (grid[i][j] == who) run++;
            colPrefix[j] += run;
            colTotal[j] += colPrefix[j];
            rowTotal += colPrefix[j];
            rowSq += colPrefix[j] * colPrefix[j];
        }
        res += (__int128)rowSq * lines * lines;
        res -= (__int128)rowTotal * rowTotal * lines;
        S += rowTotal;
    }
    for (int j = 0; j < N; j++) res -= (__int128)colTotal[j] * colTotal[j] * lines;
    return res + S * S;
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    cin >> N;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) cin >> grid[i][j];

    __int128 up = 0;
    for (char who = '1'; who <= '5'; who++) up += calc(who) * (who - '0');

    int ways = N * (N + 1) / 2;
    __int128 down = ways * ways;
    __int128 g = __gcd(up, down);
    up /= g;
    down /= g;
    if (down == 1) cout << up << '\n';
    else cout << up << '/' << down << '\n';
}
