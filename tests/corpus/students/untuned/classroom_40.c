#include <stdio.h>
#include <stdlib.h>

int R, C;
int seat[202][202], mul[202][202];
int tab[10][10], has[10];

int side(int r, int c, int y, int x, int d) {
    if (mul[y][x] == 0) return 0;
    return (mul[r][c] + mul[y][x]) * (abs(d - seat[y][x]) - abs(seat[r][c] - seat[y][x]));
}

int replace(int r, int c, int d) {
    return side(r, c, r - 1, c, d) + side(r, c, r + 1, c, d)
         + side(r, c, r, c - 1, d) + side(r, c, r, c + 1, d);
}

int pair(int r, int c, int y, int x) {
    int a = seat[r][c], b = seat[y][x];
    return replace(r, c, b) - side(r, c, y, x, b) + replace(y, x, a) - side(y, x, r, c, a);
}

int gcd(int a, int b) {
    if (b == 0) return a;
    return gcd(b, a % b);
}

int main() {
    int max = 0;
    scanf("%d%d", &R, &C);
    for (int r = 1; r <= R; r++) {
        for (int c = 1; c <= C; c++) {
            int k = (r != 1) + (r != R) + (c != 1) + (c != C);
            scanf("%1d", &seat[r][c]);
            if (k > 0) mul[r][c] = 12 / k;
        }
    }
    for (int r = 1; r <= R; r++) {
        for (int c = 1; c <= C; c++) {
            int a = seat[r][c];
            for (int d = 0; d <= 9; d++) {
                int t = replace(r, c, d);
                if (!has[a] || t > tab[a][d]) tab[a][d] = t;
            }
            has[a] = 1;
            if (r < R && pair(r, c, r + 1, c) > max) max = pair(r, c, r + 1, c);
            if (c < C && pair(r, c, r, c + 1) > max) max = pair(r, c, r + 1, c);
        }
    }
    for (int a = 0; a <= 9; a++)
        for (int b = 0; b <= 9; b++)
            if (has[a] && has[b] && tab[a][b] + tab[b][a] > max) max = tab[a][b] + tab[b][a];
    int g = gcd(max, 12);
    if (g == 12) printf("%d\n", max / 12);
    else printf("%d/%d\n", max / g, 12 / g);
    return 0;
}
