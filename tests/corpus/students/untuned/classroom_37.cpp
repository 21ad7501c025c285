#include <algorithm>
#include <climits>
#include <iostream>
#include <string>
#include <vector>

int M, N;
std::vector<std::string> grid;
const int STEP[5] = {0, 1, 0, -1, 0};

bool valid(int r, int c) { return 0 <= r && r < M && 0 <= c && c < N; }

int twelfths(int r, int c) {
    int k = 0;
    for (int s = 0; s < 4; s++) k += valid(r + STEP[s], c + STEP[s + 1]);
    return 12 / k;
}

int effect(int r, int c, int digit) {
    int total = 0;
    for (int s = 0; s < 4; s++) {
        int nr = r + STEP[s], nc = c + STEP[s + 1];
        if (valid(nr, nc)) {
            int diff = std::abs('0' + digit - grid[nr][nc]) - std::abs(grid[r][c] - grid[nr][nc]);
            total += diff * (twelfths(r, c) + twelfths(nr, nc));
        }
    }
    return total;
}

int main() {
    std::cin >> M >> N;
    grid.resize(M);
    for (std::string &line : grid) std::cin >> line;

    std::vector<std::vector<int>> table(10, std::vector<int>(10, INT_MIN));
    int increase = 0;
    for (int r = 0; r < M; r++) {
        for (int c = 0; c < N; c++) {
            int mine = grid[r][c] - '0';
            for (int d = 0; d < 10; d++) table[mine][d] = std::max(table[mine][d], effect(r, c, d));
            for (int s = 0; s < 2; s++) {
                int nr = r + STEP[s], nc = c + STEP[s + 1];
                if (!valid(nr, nc)) continue;
                int theirs = grid[nr][nc] - '0';
                int shared = std::abs(mine - theirs) * (twelfths(r, c) + twelfths(nr, nc));
                increase = std::max(increase, effect(r, c, theirs) + effect(nr, nc, mine) + 2 * shared);
            }
        }
    }
    for (int x = 0; x < 10; x++)
        for (int y = 0; y < x; y++) increase = std::max(increase, table[x][y] + table[y][x]);

    int divisor = std::__gcd(increase, 12);
    std::cout << increase / divisor;
    if (divisor != 12) std::cout << '/' << 12 / divisor;
    std::cout << std::endl;
}
