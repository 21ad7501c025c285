#include <cstdio>
#include <vector>
using namespace std;
using L = __int128;

struct Counter {
    vector<long long> p, col;
    L sq = 0, rows = 0, all = 0;
    Counter(int n) : p(n), col(n) {}
    void feed(const vector<int> &line, int v) {
        long long run = 0, s = 0;
        for (size_t j = 0; j < line.size(); j++) {
            run += line[j] == v;
            p[j] += run;
            col[j] += p[j];
            s += p[j];
            sq += p[j] * p[j];
        }
        rows += (L)s * s;
        all += s;
    }
    L result(int k) {
        L cols = 0;
        for (long long c : col) cols += (L)c * c;
        return sq * k * k - (rows + cols) * k - all * all;
    }
};

void show(L x) {
    if (x / 10) show(x / 10);
    printf("%d", (int)(x % 10));
}

int main() {
    int n;
    scanf("%d", &n);
    vector<Counter> cs(6, Counter(n));
    vector<int> line(n);
    for (int i = 0; i < n; i++) {
        for (int &x : line) scanf("%d", &x);
        for (int v = 1; v <= 5; v++) cs[v].feed(line, v);
    }
    L p = 0, q = (L)(n * (n + 1) / 2) * (n * (n + 1) / 2);
    for (int v = 1; v <= 5; v++) p += v * cs[v].result(n + 1);
    L x = p, y = q;
    while (y) { L t = x % y; x = y; y = t; }
    show(p / x);
    printf("/");
    show(q / x);
}
