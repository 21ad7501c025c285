#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;
typedef pair<int, int> pii;

int M, N, A[200][200], G[200][200][10];
const int di[] = {-1, 0, 1, 0};
const int dj[] = {0, 1, 0, 1};

bool in(int i, int j) { return 0 <= i && i < M && 0 <= j && j < N; }
int part(int i, int j) { return 12 / (in(i - 1, j) + in(i + 1, j) + in(i, j - 1) + in(i, j + 1)); }

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> M >> N;
    rep(i, M) {
        string t;
        cin >> t;
        rep(j, N) A[i][j] = t[j] - '0';
    }
    map<pii, int> mx;
    rep(i, M) rep(j, N) rep(d, 10) {
        rep(k, 4) {
            int p = i + di[k], q = j + dj[k];
            if (in(p, q)) G[i][j][d] += (part(i, j) + part(p, q)) * (abs(d - A[p][q]) - abs(A[i][j] - A[p][q]));
        }
        pii key = {A[i][j], d};
        if (!mx.count(key) || mx[key] < G[i][j][d]) mx[key] = G[i][j][d];
    }
    int res = 0;
    rep(a, 10) rep(b, 10) if (mx.count({a, b}) && mx.count({b, a})) res = max(res, mx[{a, b}] + mx[{b, a}]);
    rep(i, M) rep(j, N) rep(k, 4) {
        int p = i + di[k], q = j + dj[k];
        if (!in(p, q)) continue;
        int fix = 2 * (part(i, j) + part(p, q)) * abs(A[i][j] - A[p][q]);
        res = max(res, G[i][j][A[p][q]] + G[p][q][A[i][j]] + fix);
    }
    int g = gcd(res, 12);
    if (res % 12 == 0) cout << res / 12 << "\n";
    else cout << res / g << "/" << 12 / g << "\n";
    return 0;
}
