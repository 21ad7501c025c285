#include <bits/stdc++.h>
using namespace std;
using i128 = __int128_t;

int N, A[1002][1002], S[1002][1002];

void out(i128 x) {
    vector<int> d;
    while (x > 0) d.push_back(x % 10), x /= 10;
    for (int i = (int)d.size() - 1; i >= 0; --i) printf("%d", d[i]);
}

i128 work(int c) {
    for (int i = 1; i <= N; ++i)
        for (int j = 1; j <= N; ++j)
            S[i][j] = S[i-1][j] + S[i][j-1] - S[i-1][j-1] + (A[i][j] == c);
    i128 one = 0, two = 0, three = 0;
    for (int i = 0; i <= N; ++i) {
        i128 h = 0, w = 0;
        for (int j = 0; j <= N; ++j) {
            one += 1LL * S[i][j] * S[i][j];
            h += S[i][j];
            w += S[j][i];
        }
        two += h * h + h * h;
        three += w;
    }
    return one * (N + 1) * (N + 1) - two * (N + 1) + three * three;
}

int main() {
    scanf("%d", &N);
    for (int i = 1; i <= N; ++i)
        for (int j = 1; j <= N; ++j) scanf("%d", &A[i][j]);
    i128 up = 0;
    for (int c = 1; c <= 5; ++c) up += work(c) * c;
    i128 dn = N * (N + 1) / 2;
    dn *= dn;
    i128 x = up, y = dn;
    while (y) {
        x %= y;
        swap(x, y);
    }
    out(up / x);
    printf("/");
    out(dn / x);
    puts("");
    return 0;
}
