#include <iostream>
#include <vector>
#include <string>

using Wide = unsigned __int128;

static std::string decimal(Wide x) {
    std::string last(1, static_cast<char>('0' + x % 10));
    return x < 10 ? last : decimal(x / 10) + last;
}

int main() {
    std::ios::sync_with_stdio(false);
    long long n;
    std::cin >> n;

    // A pair of cells lies in (top-left choices) * (bottom-right choices) rectangles.
    // corner[v][c] adds up r*c over the cells of value v up to this row and column.
    std::vector<std::vector<long long>> corner(6, std::vector<long long>(n + 1, 0));
    Wide sum = 0;
    for (long long r = 1; r <= n; ++r) {
        std::vector<long long> inRow(6, 0);
        for (long long c = 1; c <= n; ++c) {
            int v;
            std::cin >> v;
            const long long opening = r * c;
            const long long closing = (n - r + 1) * (n - c + 1);
            inRow[v] += opening;
            for (int u = 1; u <= 5; ++u) {
                corner[u][c] += inRow[u];
            }
            const long long others = corner[v][c] - opening;
            sum += Wide(v) * closing * (2 * others + opening);
        }
    }

    const Wide picks = Wide(n * (n + 1) / 2) * (n * (n + 1) / 2);
    Wide a = sum, b = picks;
    while (b != 0) {
        Wide rest = a % b;
        a = b;
        b = rest;
    }
    std::cout << decimal(sum / a) << '/' << decimal(picks / a) << '\n';
}
