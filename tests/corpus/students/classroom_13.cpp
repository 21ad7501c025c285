#include <cstdio>
#include <cstdlib>
#include <algorithm>
using namespace std;

int m, n;
char b[202][202];
int dr[4] = {0, 0, -1, 1};
int dc[4] = {-1, 1, 0, 0};

// a student's own attention if digit d sat here, in twelfths
int attention(int r, int c, int d) {
    int sum = 0, cnt = 0;
    for (int k = 0; k < 4; k++) {
        int y = r + dr[k], x = c + dc[k];
        if (y < 0 || y >= m || x < 0 || x >= n) continue;
        sum += abs(d - (b[y][x] - '0'));
        cnt++;
    }
    return cnt ? sum * 12 / cnt : 0;
}

int main() {
    scanf("%d %d", &m, &n);
    for (int i = 0; i < m; i++) scanf("%s", b[i]);
    int up[10][10];
    fill(&up[0][0], &up[0][0] + 100, -100000);
    for (int i = 0; i < m; i++) {
        for (int j = 0; j < n; j++) {
            int me = b[i][j] - '0';
            for (int d = 0; d < 10; d++)
                up[me][d] = max(up[me][d], attention(i, j, d) - attention(i, j, me));
        }
    }
    int ans = 0;
    for (int x = 0; x < 10; x++)
        for (int y = 0; y < 10; y++)
            ans = max(ans, up[x][y] + up[y][x]);
    int g = __gcd(ans, 12);
    if (g == 12) printf("%d\n", ans / g);
    else printf("%d/%d\n", ans / g, 12 / g);
    return 0;
}
