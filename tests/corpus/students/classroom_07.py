import sys
from fractions import Fraction

lines = sys.stdin.read().splitlines()
m, n = map(int, lines[0].split())
klass = [[int(c) for c in line.strip()] for line in lines[1:m + 1]]


def how_many(i, j):
    k = 4
    if i == 0: k -= 1
    if j == 0: k -= 1
    if i == m - 1: k -= 1
    if j == n - 1: k -= 1
    return k


edges = []
for i in range(m):
    for j in range(n):
        if j + 1 < n:
            edges.append((i, j, i, j + 1, 1 / how_many(i, j) + 1 / how_many(i, j + 1)))
        if i + 1 < m:
            edges.append((i, j, i + 1, j, 1 / how_many(i, j) + 1 / how_many(i + 1, j)))

delta = [[[0.0] * 10 for j in range(n)] for i in range(m)]
for i, j, k, l, w in edges:
    x, y = klass[i][j], klass[k][l]
    one, two, gap = delta[i][j], delta[k][l], abs(x - y)
    for d in range(10):
        one[d] += w * (abs(d - y) - gap)
        two[d] += w * (abs(d - x) - gap)

record = [[float("-inf")] * 10 for d in range(10)]
for i in range(m):
    for j in range(n):
        x = klass[i][j]
        record[x] = [max(pair) for pair in zip(record[x], delta[i][j])]

growth = 0.0
for x in range(10):
    for y in range(10):
        growth = max(growth, record[x][y] + record[y][x])
for i, j, k, l, w in edges:
    x, y = klass[i][j], klass[k][l]
    growth = max(growth, delta[i][j][y] + delta[k][l][x] + 2 * w * abs(x - y))

# the denominator always divides 12
print(Fraction(int(growth * 12), 12))
