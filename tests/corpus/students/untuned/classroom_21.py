from fractions import Fraction

m, n = map(int, input().split())
a = [[int(ch) for ch in input().strip()] for _ in range(m)]


def around(i, j):
    res = []
    for x, y in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
        if 0 <= x < m and 0 <= y < n:
            res.append((x, y))
    return res


share = [[12 // len(around(i, j)) for j in range(n)] for i in range(m)]
delta = {}
top = [[-10 ** 6] * 10 for _ in range(10)]
for i in range(m):
    for j in range(n):
        cost = [0] * 10
        for x, y in around(i, j):
            w = share[i][j] + share[x][y]
            for d in range(10):
                cost[d] += w * abs(d - a[x][y])
        me = a[i][j]
        delta[i, j] = [c - cost[me] for c in cost]
        top[me] = [max(p) for p in zip(top[me], delta[i, j])]

ans = 0
for p in range(10):
    for q in range(p):
        ans = max(ans, top[p][q] + top[q][p])
for i, j in delta:
    for x, y in around(i, j):
        p, q = a[i][j], a[x][y]
        w = share[i][j] + share[x][y]
        ans = max(ans, delta[i, j][q] + delta[x, y][p] + 2 * w * abs(p - q))
print(Fraction(ans, 12))
