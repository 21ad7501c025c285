#include <bits/stdc++.h>
using namespace std;

int N, B[1000][1000];
long long col[6][1000];

string toString(__int128 x) {
    string r;
    while (x > 0) {
        r += (char)('0' + x % 10);
        x /= 10;
    }
    reverse(r.begin(), r.end());
    return r;
}

int main() {
    cin.tie(0)->sync_with_stdio(0);
    cin >> N;
    for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) cin >> B[i][j];
    __int128 num = 0;
    for (int i = 0; i < N; i++) {
        // each cell against the cells before it in reading order
        long long lo[6] = {}, hi[6] = {};
        for (int v = 1; v <= 5; v++)
            for (int j = 0; j < N; j++) hi[v] += col[v][j] * (N - j);
        for (int j = 0; j < N; j++) {
            int x = B[i][j];
            long long self = 1LL * (i + 1) * (j + 1) * (N - j);
            long long others = lo[x] * (N - j) + hi[x] * (j + 1);
            num += (__int128)x * (N - i) * (self + 2 * others);
            for (int v = 1; v <= 5; v++) hi[v] -= col[v][j] * (N - j);
            col[x][j] += i + 1;
            for (int v = 1; v <= 5; v++) lo[v] += col[v][j] * (j + 1);
        }
    }
    __int128 den = N * (N - 1) / 2;
    den = den * den;
    __int128 g = __gcd(num, den);
    cout << toString(num / g) << '/' << toString(den / g) << '\n';
}
