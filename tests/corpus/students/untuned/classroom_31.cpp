#include <cstdio>
#include <cstdlib>
#include <algorithm>
using namespace std;

const int dx[4] = {0, 1, 0, -1};
const int dy[4] = {1, 0, -1, 0};
int N, M, v[202][202], deg[202][202], gain[202][202][10], mx[10][10];

int main() {
    scanf("%d %d", &N, &M);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++) {
            scanf("%1d", &v[i][j]);
            deg[i][j] = 4 - (i == 1) - (i == N) - (j == 1) - (j == N);
        }
    fill(&mx[0][0], &mx[0][0] + 100, -99999);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++)
            for (int t = 0; t <= 9; t++) {
                for (int k = 0; k < 4; k++) {
                    int x = i + dx[k], y = j + dy[k];
                    if (x < 1 || y < 1 || x > N || y > M) continue;
                    int w = 12 / deg[i][j] + 12 / deg[x][y];
                    gain[i][j][t] += w * (abs(t - v[x][y]) - abs(v[i][j] - v[x][y]));
                }
                mx[v[i][j]][t] = max(mx[v[i][j]][t], gain[i][j][t]);
            }
    int res = 0;
    for (int p = 0; p <= 9; p++)
        for (int q = p + 1; q <= 9; q++) res = max(res, mx[p][q] + mx[q][p]);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++)
            for (int k = 0; k < 2; k++) {
                int x = i + dx[k], y = j + dy[k];
                if (x > N || y > M) continue;
                int w = 12 / deg[i][j] + 12 / deg[x][y];
                int p = v[i][j], q = v[x][y];
                res = max(res, gain[i][j][q] + gain[x][y][p] + 2 * w * abs(p - q));
            }
    if (res % 12 == 0) printf("%d\n", res / 12);
    else {
        int g = __gcd(res, 12);
        printf("%d/%d\n", res / g, 12 / g);
    }
    return 0;
}
