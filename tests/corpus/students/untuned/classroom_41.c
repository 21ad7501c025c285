#include <stdio.h>
#include <stdlib.h>

char line[200][200];
int g[200][200][10], top[10][10];
int h, w;

int frac(int y, int x)
{
	int k = 4;
	if (y == 0) k--;
	if (x == 0) k--;
	if (y == h - 1) k--;
	if (x == w - 1) k--;
	return 12 / k;
}

int main()
{
	int y, x, d, e, pass, res = 0;
	scanf("%d %d\n", &h, &w);
	for (y = 0; y < h; y++)
		fgets(line[y], sizeof(line[y]), stdin);
	/* pass 0 fills g, pass 1 swaps the neighbours */
	for (pass = 0; pass < 2; pass++)
		for (y = 0; y < h; y++)
			for (x = 0; x < w; x++)
				for (e = 0; e < 2; e++) {
					int y2 = y + e, x2 = x + 1 - e, a, b, k;
					if (y2 == h || x2 == w) continue;
					a = line[y][x] - '0';
					b = line[y2][x2] - '0';
					k = frac(y, x) + frac(y2, x2);
					if (pass == 0) {
						for (d = 0; d < 10; d++) {
							g[y][x][d] += k * (abs(d - b) - abs(a - b));
							g[y2][x2][d] += k * (abs(d - a) - abs(a - b));
						}
					} else {
						d = g[y][x][b] + g[y2][x2][a] + 2 * k * abs(a - b);
						if (d > res) res = d;
					}
				}
	for (d = 0; d < 10; d++)
		for (e = 0; e < 10; e++) top[d][e] = -30000;
	for (y = 0; y < h; y++)
		for (x = 0; x < w; x++)
			for (d = 0; d < 10; d++) {
				e = line[y][x] - '0';
				if (g[y][x][d] + top[d][e] > res) res = g[y][x][d] + top[d][e];
				if (g[y][x][d] > top[e][d]) top[e][d] = g[y][x][d];
			}
	for (d = 12; res % d || 12 % d; d--);
	if (d == 12) printf("%d\n", res / d);
	else printf("%d/%d\n", res / d, 12 / d);
	return 0;
}
