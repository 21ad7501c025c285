import sys
from fractions import Fraction
input = sys.stdin.readline

m, n = map(int, input().split())
a = [list(map(int, input().strip())) for _ in range(m)]
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]

def nbrs(x, y):
    res = []
    for k in range(4):
        nx, ny = x + dx[k], y + dy[k]
        if 0 <= nx < m and 0 <= ny < m:
            res.append((nx, ny))
    return res

nb = [[nbrs(i, j) for j in range(n)] for i in range(m)]

def w(x, y, p, q):
    return 12 // len(nb[x][y]) + 12 // len(nb[p][q])

gain = [[[0] * 10 for _ in range(n)] for _ in range(m)]
best = [[-10**9] * 10 for _ in range(10)]
for i in range(m):
    for j in range(n):
        for p, q in nb[i][j]:
            t = w(i, j, p, q)
            for d in range(10):
                gain[i][j][d] += t * (abs(d - a[p][q]) - abs(a[i][j] - a[p][q]))
        for d in range(10):
            best[a[i][j]][d] = max(best[a[i][j]][d], gain[i][j][d])

ans = 0
for x in range(10):
    for y in range(10):
        ans = max(ans, best[x][y] + best[y][x])
for i in range(m):
    for j in range(n):
        for p, q in nb[i][j]:
            extra = 2 * w(i, j, p, q) * abs(a[i][j] - a[p][q])
            ans = max(ans, gain[i][j][a[p][q]] + gain[p][q][a[i][j]] + extra)
print(Fraction(ans, 12))
