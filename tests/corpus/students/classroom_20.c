#include <stdio.h>
#include <stdlib.h>

int M, N;
char room[201][201];

int count(int i, int j) {
    return (i != 0) + (j != 0) + (i != M - 1) + (j != N - 1);
}

int edge(int i, int j, int y, int x) {
    if (y < 0 || x < 0 || y >= M || x >= N) return 0;
    return abs(room[i][j] - room[y][x]) * (12 / count(i, j) + 12 / count(y, x));
}

int star(int i, int j) {
    return edge(i, j, i - 1, j) + edge(i, j, i + 1, j) + edge(i, j, i, j - 1) + edge(i, j, i, j + 1);
}

int trial(int i, int j, int y, int x) {
    int before = star(i, j) + star(y, x), after;
    char t = room[i][j];
    room[i][j] = room[y][x];
    room[y][x] = t;
    after = star(i, j) + star(y, x);
    room[y][x] = room[i][j];
    room[i][j] = t;
    return after - before;
}

int main() {
    int i, j, y, x, max = 0, g;
    scanf("%d%d", &M, &N);
    for (i = 0; i < M; i++) scanf("%s", room[i]);
    /* a swap only matters between students who sit close together */
    for (i = 0; i < M; i++)
        for (j = 0; j < N; j++)
            for (y = i; y < M && y <= i + 2; y++)
                for (x = j < 2 ? 0 : j - 2; x < N && x <= j + 2; x++) {
                    int d = trial(i, j, y, x);
                    if (d > max) max = d;
                }
    for (g = 12; max % g != 0 || 12 % g != 0; g--);
    if (g == 12) printf("%d", max / g);
    else printf("%d/%d", max / g, 12 / g);
    return 0;
}
