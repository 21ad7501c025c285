#include <stdio.h>
#define MX 1010
#define E18 1000000000000000000LL
typedef __int128 LL;
int n, map[MX][MX], d[MX][MX];

void show(LL x) {
	if (x >= E18) printf("%lld%018lld", (long long)(x / E18), (long long)(x % E18));
	else printf("%lld", (long long)x);
}

LL one(int k) {
	int i, j;
	LL a = 0, b = 0, c = 0, r, s;
	for (i = 1; i <= n; i++) for (j = 1; j <= n; j++)
		d[i][j] = d[i-1][j] + d[i][j-1] - d[i-1][j-1] + (map[i][j] == k);
	for (i = 1; i <= n; i++) {
		r = s = 0;
		for (j = 1; j <= n; j++) {
			a += (LL)d[i][j] * d[i][j];
			r += d[i][j];
			s += d[j][i];
		}
		b += r * r + s * s;
		c += r;
	}
	return a * (n+1) * (n+1) - b * (n+1) + c * c;
}

int main() {
	int i, j;
	LL up = 0, dn, x, y, t;
	scanf("%d", &n);
	for (i = 1; i <= n; i++) for (j = 1; j <= n; j++) scanf("%d", &map[i][j]);
	for (i = 1; i <= 5; i++) up += i * one(i);
	dn = n / 2 * (n+1);
	dn *= dn;
	for (x = up, y = dn; y; t = x % y, x = y, y = t);
	show(up / x);
	printf("/");
	show(dn / x);
	printf("\n");
	return 0;
}
