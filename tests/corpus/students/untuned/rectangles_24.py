import math

N = int(input())
grid = []
for i in range(N):
    grid.append([int(t) for t in input().split()])

K = N + 1
colCount = [[0] * N] * 6
colTotal = [[0] * N for i in range(6)]
sq = [0] * 6
rowSq = [0] * 6
everything = [0] * 6

for i in range(N):
    for j in range(N):
        colCount[grid[i][j]][j] += 1
    for v in range(1, 6):
        cc = colCount[v]
        ct = colTotal[v]
        p = 0
        s = 0
        s2 = 0
        for j in range(N):
            p += cc[j]
            s += p
            s2 += p * p
            ct[j] += p
        sq[v] += s2
        rowSq[v] += s * s
        everything[v] += s

numerator = 0
for v in range(1, 6):
    colSq = sum([t * t for t in colTotal[v]])
    numerator += v * (K * K * sq[v] - K * (rowSq[v] + colSq) + everything[v] ** 2)

denominator = (N * K // 2) ** 2
g = math.gcd(numerator, denominator)
print("%d/%d" % (numerator // g, denominator // g))
