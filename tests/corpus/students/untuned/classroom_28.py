from fractions import Fraction

m, n = map(int, input().split())
t = []
for i in range(m):
    t.append([int(c) for c in input().strip()])


def sosedi(i, j):
    s = []
    if i > 0:
        s.append((i - 1, j))
    if j > 0:
        s.append((i, j - 1))
    if i < m - 1:
        s.append((i + 1, j))
    if j < n - 1:
        s.append((i, j + 1))
    return s


k = [[len(sosedi(i, j)) for j in range(n)] for i in range(m)]
plus = [[[0.0] * 10 for j in range(n)] for i in range(m)]
luch = [[-1000.0] * 10 for i in range(10)]
for i in range(m):
    for j in range(n):
        c = t[i][j]
        p = plus[i][j]
        for y, x in sosedi(i, j):
            ves = 1 / k[i][j] + 1 / k[y][x]
            e = t[y][x]
            for d in range(10):
                p[d] += ves * (abs(d - e) - abs(c - e))
        for d in range(10):
            if p[d] > luch[c][d]:
                luch[c][d] = p[d]

otv = 0
for c in range(10):
    for d in range(10):
        if luch[c][d] + luch[d][c] > otv:
            otv = luch[c][d] + luch[d][c]
for i in range(m):
    for j in range(n):
        for y, x in sosedi(i, j):
            c = t[i][j]
            d = t[y][x]
            z = plus[i][j][d] + plus[y][x][c] + 2 * abs(c - d) * (1 / k[i][j] + 1 / k[y][x])
            if z > otv:
                otv = z

print(Fraction(int(otv * 12), 12))
