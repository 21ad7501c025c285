#include <cstdio>
#include <cstring>
#include <algorithm>

typedef __int128_t i128;

static int board[1001][1001];
static int psum[1001][1001];

void print128(i128 v) {
	char digits[50];
	int len = 0;
	if (v < 0) { putchar('-'); v = -v; }
	do { digits[len++] = '0' + v % 10; v /= 10; } while (v);
	while (len--) putchar(digits[len]);
}

int main() {
	int n;
	scanf("%d", &n);
	for (int r = 1; r <= n; r++)
		for (int c = 1; c <= n; c++)
			scanf("%d", board[r] + c);

	const i128 m = n + 1;
	i128 numer = 0;
	for (int color = 1; color < 6; color++) {
		for (int r = 1; r <= n; r++)
			for (int c = 1; c <= n; c++)
				psum[r][c] = psum[r][c - 1] + (board[r][c] == color);
		for (int r = 1; r <= n; r++)
			for (int c = 1; c <= n; c++)
				psum[r][c] += psum[r - 1][c];

		i128 t1 = 0, t2 = 0, t3 = 0, t4 = 0;
		for (int r = 1; r <= n; r++) {
			i128 s = 0;
			for (int c = 1; c <= n; c++) {
				t1 += psum[r][c] * psum[r][c];
				s += psum[r][c];
			}
			t2 += s * s;
			t4 += s;
		}
		for (int c = 1; c <= n; c++) {
			i128 s = 0;
			for (int r = 1; r <= n; r++) s += psum[r][c];
			t3 += s * s;
		}
		numer += color * (m * m * t1 - m * t2 - m * t3 + t4 * t4);
	}
	i128 denom = (m * n / 2) * (m * n / 2);
	i128 g = std::__gcd(numer, denom);
	print128(numer / g);
	printf("/");
	print128(denom / g);
	printf("\n");
}
