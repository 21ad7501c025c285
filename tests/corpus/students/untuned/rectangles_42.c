#include <stdio.h>
#include <stdlib.h>

/* print a 128-bit number */
static void emit(__int128 z)
{
	if (z / 10)
		emit(z / 10);
	putchar('0' + (int)(z % 10));
}

int main(void)
{
	int side;
	scanf("%d", &side);
	int *b = malloc(sizeof(int) * side * side);
	for (int k = 0; k < side * side; k++)
		scanf("%d", &b[k]);

	__int128 num = 0;
	for (int val = 1; val <= 5; val++) {
		long long *tops = calloc(side, sizeof(long long));
		for (int y = 0; y < side; y++) {
			int *cur = b + y * side;
			long long near = 0, far = 0;
			for (int x = 0; x < side; x++)
				far += tops[x] * (side - x);
			for (int x = 0; x < side; x++) {
				near += tops[x] * (x + 1);
				far -= tops[x] * (side - x);
				if (cur[x] != val)
					continue;
				long long self = (y + 1) * (x + 1);
				long long t = (self + 2 * near) * (side - x) + 2 * far * (x + 1);
				num += (__int128)t * (side - y) * val;
				near += self;
				tops[x] += y + 1;
			}
		}
		free(tops);
	}

	long long den = side * (side + 1) / 2;
	den *= den;
	/* every prime of den divides side or side + 1 */
	for (int d = 2; d <= side + 1; d++) {
		if (num % d == 0 && den % d == 0) {
			num /= d;
			den /= d;
		}
	}
	emit(num);
	printf("/%lld\n", den);
	free(b);
	return 0;
}
