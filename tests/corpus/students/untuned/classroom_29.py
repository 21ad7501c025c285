import sys
import heapq
from math import gcd


def main():
    M, N = map(int, sys.stdin.readline().split())
    G = [[int(c) for c in sys.stdin.readline().strip()] for _ in range(M)]
    D = ((0, 1), (1, 0), (0, -1), (-1, 0))

    def nbrs(i, j):
        return [(i + a, j + b) for a, b in D if 0 <= i + a < M and 0 <= j + b < N]

    cnt = [[len(nbrs(i, j)) for j in range(N)] for i in range(M)]
    edges = [[[(a, b, 12 // cnt[i][j] + 12 // cnt[a][b]) for a, b in nbrs(i, j)]
              for j in range(N)] for i in range(M)]

    def diff(i, j, new, ignore):
        r = 0
        for a, b, wt in edges[i][j]:
            if (a, b) != ignore:
                r += wt * (abs(new - G[a][b]) - abs(G[i][j] - G[a][b]))
        return r

    cand = [[[] for _ in range(10)] for _ in range(10)]
    best = 0
    for i in range(M):
        for j in range(N):
            for new in range(10):
                cand[G[i][j]][new].append((diff(i, j, new, None), i, j))
            if j + 1 < N:
                best = max(best, diff(i, j, G[i][j + 1], (i, j + 1)) + diff(i, j + 1, G[i][j], (i, j)))

    for x in range(10):
        for y in range(x):
            first = heapq.nlargest(6, cand[x][y])
            second = heapq.nlargest(6, cand[y][x])
            for g1, i1, j1 in first:
                for g2, i2, j2 in second:
                    if abs(i1 - i2) + abs(j1 - j2) > 1:
                        best = max(best, g1 + g2)

    if best == 0:
        print(0)
    else:
        g = gcd(best, 12)
        print("{}/{}".format(best // g, 12 // g))


main()
