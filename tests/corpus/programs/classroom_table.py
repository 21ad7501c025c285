"""The best gain for each pair of digits, and neighbours apart from that."""

from math import gcd

DECIMAL = False
m, n = map(int, input().split())
a = [list(map(int, input().strip())) for _ in range(m)]


def inside(r, c):
    return 0 <= r < m and 0 <= c < n


def around(r, c):
    return [s for s in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if inside(*s)]


share = [[12 // max(1, len(around(r, c))) for c in range(n)] for r in range(m)]
table = [[-(10**9)] * 10 for _ in range(10)]
gains = {}
for r in range(m):
    for c in range(n):
        edges = [(share[r][c] + share[y][x], a[y][x]) for y, x in around(r, c)]
        worth = [sum(weight * abs(d - other) for weight, other in edges) for d in range(10)]
        gains[r, c] = [each - worth[a[r][c]] for each in worth]
        table[a[r][c]] = list(map(max, table[a[r][c]], gains[r, c]))

best = 0
for d in range(10):
    for e in range(d):
        best = max(best, table[d][e] + table[e][d])
for r, c in gains:
    for y, x in ((r, c + 1), (r + 1, c)):
        if (y, x) in gains:
            edge = (share[r][c] + share[y][x]) * abs(a[r][c] - a[y][x])
            best = max(best, gains[r, c][a[y][x]] + gains[y, x][a[r][c]] + 2 * edge)
if DECIMAL:
    print(f"{best / 12:.6f}")
else:
    g = gcd(best, 12)
    print(best // g if g == 12 else f"{best // g}/{12 // g}")
