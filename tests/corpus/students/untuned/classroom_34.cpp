#include <iostream>
#include <cstdlib>
using namespace std;

int m, n, a[200][200], up[200][200][10], t[10][10];

int part(int i, int j)
{
    bool wall1 = (i == 0 || i == m - 1);
    bool wall2 = (j == 0 || j == n - 1);
    if (wall1 && wall2) return 6;
    if (wall1 || wall2) return 4;
    return 3;
}

void look(int i, int j, int x, int y)
{
    if (x < 0 || y < 0 || x >= m || y >= n) return;
    for (int d = 0; d < 10; d++)
        up[i][j][d] += (part(i, j) + part(x, y)) * (abs(d - a[x][y]) - abs(a[i][j] - a[x][y]));
}

int together(int i, int j, int x, int y)
{
    int p = a[i][j], q = a[x][y];
    return up[i][j][q] + up[x][y][p] + 2 * abs(p - q) * (part(i, j) + part(x, y));
}

int main()
{
    cin >> m >> n;
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++)
        {
            char c;
            cin >> c;
            a[i][j] = c - 48;
        }
    for (int i = 0; i < 100; i++) t[i / 10][i % 10] = -50000;
    int maxi = 0;
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++)
        {
            look(i, j, i - 1, j); look(i, j, i + 1, j);
            look(i, j, i, j - 1); look(i, j, i, j + 1);
            for (int d = 0; d < 10; d++)
            {
                maxi = max(maxi, up[i][j][d] + t[d][a[i][j]]);
                t[a[i][j]][d] = max(t[a[i][j]][d], up[i][j][d]);
            }
            if (i > 0) maxi = max(maxi, together(i, j, i - 1, j));
            if (j > 0) maxi = max(maxi, together(i, j, i, j - 1));
        }
    int d = 12;
    while (maxi % d != 0 || 12 % d != 0) d--;
    cout << maxi / d;
    if (d < 12) cout << "/" << 12 / d;
    return 0;
}
