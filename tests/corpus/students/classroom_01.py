import sys
from math import gcd
input = sys.stdin.readline

m, n = map(int, input().split())
a = [list(map(int, input().strip())) for _ in range(m)]
if m * n == 1:
    print(0)
    sys.exit()

def deg(i, j):
    return (i > 0) + (i < m - 1) + (j > 0) + (j < m - 1)

w = [[12 // deg(i, j) for j in range(n)] for i in range(m)]
g = [[None] * n for _ in range(m)]
t = [[-10**9] * 10 for _ in range(10)]
for i in range(m):
    for j in range(n):
        c = [0] * 10
        for x, y in ((i-1, j), (i+1, j), (i, j-1), (i, j+1)):
            if 0 <= x < m and 0 <= y < n:
                k, v = w[i][j] + w[x][y], a[x][y]
                c = [c[d] + k * abs(d - v) for d in range(10)]
        cur = c[a[i][j]]
        g[i][j] = [z - cur for z in c]
        t[a[i][j]] = list(map(max, t[a[i][j]], g[i][j]))

ans = max(0, max(t[p][q] + t[q][p] for p in range(10) for q in range(10)))
for i in range(m):
    for j in range(n):
        for x, y in ((i+1, j), (i, j+1)):
            if x < m and y < n:
                p, q = a[i][j], a[x][y]
                ans = max(ans, g[i][j][q] + g[x][y][p] + 2 * (w[i][j] + w[x][y]) * abs(p - q))
d = gcd(ans, 12)
print(ans // 12 if d == 12 else f"{ans // d}/{12 // d}")
