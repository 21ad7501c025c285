#include <iostream>
#include <cstring>
#include <algorithm>
using namespace std;

int a[202][202], k[202][202], tab[10][10];
int di[4] = {0, 1, 0, -1};
int dj[4] = {1, 0, -1, 0};

int nod(int x, int y) { return y == 0 ? x : nod(y, x % y); }

int put(int i, int j, int d) {
	int s = 0;
	for (int t = 0; t < 4; t++) {
		int x = i + di[t], y = j + dj[t];
		if (a[x][y] > 0)
			s += (k[i][j] + k[x][y]) * (abs(a[x][y] - d) - abs(a[x][y] - a[i][j]));
	}
	return s;
}

int main() {
	int m, n;
	cin >> m >> n;
	if (m == 1 && n == 1) { cout << 0 << endl; return 0; }
	memset(a, -1, sizeof a);
	memset(tab, 0xc0, sizeof tab);
	for (int i = 1; i <= m; i++)
		for (int j = 1; j <= n; j++) {
			char c; cin >> c;
			a[i][j] = c - 48;
			k[i][j] = 12 / (4 - (i == 1) - (i == m) - (j == 1) - (j == n));
		}
	int mx = 0;
	for (int i = 1; i <= m; i++)
		for (int j = 1; j <= n; j++) {
			for (int d = 0; d < 10; d++)
				tab[a[i][j]][d] = max(tab[a[i][j]][d], put(i, j, d));
			for (int t = 0; t < 2; t++) {
				int x = i + di[t], y = j + dj[t];
				if (x > m || y > n) continue;
				int z = put(i, j, a[x][y]) + put(x, y, a[i][j]);
				z += 2 * (k[i][j] + k[x][y]) * abs(a[i][j] - a[x][y]);
				if (z > mx) mx = z;
			}
		}
	for (int p = 0; p < 10; p++)
		for (int q = p + 1; q < 10; q++)
			mx = max(mx, tab[p][q] + tab[q][p]);
	int den = 12;
	mx /= nod(mx, den);
	den /= nod(mx, den);
	if (den == 1) cout << mx << endl;
	else cout << mx << "/" << den << endl;
}
