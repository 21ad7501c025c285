#include <stdio.h>
#include <string.h>

typedef unsigned __int128 u128;
static int side;
static char board[1000][1000];
static long long height[1000];

static void show(u128 x) {
    char text[48];
    int at = 47;
    text[at] = 0;
    do {
        text[--at] = '0' + x % 10;
        x /= 10;
    } while (x);
    printf("%s", text + at);
}

static u128 pairs_of(int value) {
    u128 sum = 0;
    long long west = 0;
    memset(height, 0, sizeof(height));
    for (int r = 0; r < side; r++) {
        long long east = 0;
        for (int c = 0; c < side; c++) east += height[c] * (side - c);
        for (int c = 0; c < side; c++) {
            east -= height[c] * (side - c);
            west += height[c] * (c + 1);
            if (board[r][c] != value) continue;
            long long own = (long long)(r + 1) * (c + 1);
            sum += (u128)(side - r) * ((2 * west + own) * (side - c) + 2 * east * (c + 1));
            west += own;
            height[c] += r + 1;
        }
    }
    return sum;
}

int main(void) {
    scanf("%d", &side);
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) scanf("%hhd", &board[r][c]);
    u128 p = 0, q = side * (side + 1) / 2;
    q *= q;
    for (int value = 1; value <= 5; value++) p += value * pairs_of(value);
    u128 x = p, y = q;
    while (y) { u128 z = x % y; x = y; y = z; }
    show(p / x);
    printf("/");
    show(q / x);
    return 0;
}
