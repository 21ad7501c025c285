import math

M, N = [int(x) for x in input().split()]
klass = []
for i in range(M):
    klass.append(list(map(int, input().strip())))

naabrid = {}
for i in range(M):
    for j in range(N):
        naabrid[(i, j)] = []
        for di, dj in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
            try:
                klass[i + di][j + dj]
                naabrid[(i, j)].append((i + di, j + dj))
            except IndexError:
                pass

kaal = [[12 // max(1, len(naabrid[(i, j)])) for j in range(N)] for i in range(M)]


def value(i, j, x):
    v = 0
    for a, b in naabrid[(i, j)]:
        v += abs(x - klass[a][b]) * (kaal[i][j] + kaal[a][b])
    return v


tabel = [[-100000 for y in range(10)] for x in range(10)]
parim = 0
for (i, j) in naabrid:
    x = klass[i][j]
    vals = [value(i, j, y) for y in range(10)]
    for y in range(10):
        tabel[x][y] = max(tabel[x][y], vals[y] - vals[x])
    for a, b in naabrid[(i, j)]:
        if (a, b) > (i, j):
            y = klass[a][b]
            t = vals[y] - vals[x] + value(a, b, x) - value(a, b, y)
            t += 2 * abs(x - y) * (kaal[i][j] + kaal[a][b])
            parim = max(parim, t)

for x in range(10):
    for y in range(10):
        parim = max(parim, tabel[x][y] + tabel[y][x])

if parim % 12 == 0:
    print(parim // 12)
else:
    g = math.gcd(parim, 12)
    print(str(parim // g) + "/" + str(12 // g))
