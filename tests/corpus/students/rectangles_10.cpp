#include <cstdio>
#include <vector>
using namespace std;
using big = __int128;

void out(big x) {
    if (x > 9) out(x / 10);
    putchar('0' + (int)(x % 10));
}

big gcdBig(big a, big b) { return b ? gcdBig(b, a % b) : a; }

// w[i] = sum over j of min(i,j) * (n+1-max(i,j)) * x[j]
vector<long long> smear(const vector<long long> &x, int n) {
    vector<long long> w(n + 1);
    long long left = 0, right = 0;
    for (int i = 1; i <= n; i++) {
        left += x[i] * i;
        w[i] = left * (n + 1 - i);
    }
    for (int i = n; i > 1; i--) {
        w[i] += right * i;
        right += x[i] * (n + 1 - i);
    }
    return w;
}

int main() {
    int n;
    scanf("%d", &n);
    vector<vector<int>> b(n + 1, vector<int>(n + 1));
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) scanf("%d", &b[i][j]);

    big num = 0;
    vector<vector<long long>> mid(n + 1);
    vector<long long> line(n + 1);
    for (int v = 1; v <= 5; v++) {
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) line[j] = b[i][j] == v;
            mid[i] = smear(line, n);
        }
        for (int j = 1; j <= n; j++) {
            for (int i = 1; i <= n; i++) line[i] = mid[i][j];
            auto done = smear(line, n);
            for (int i = 1; i <= n; i++)
                if (b[i][j] == v) num += (big)done[i] * v;
        }
    }
    big den = (big)n * n * (n + 1) * (n + 1) / 4, g = gcdBig(num, den);
    out(num / g);
    putchar('/');
    out(den / g);
    putchar('\n');
}
