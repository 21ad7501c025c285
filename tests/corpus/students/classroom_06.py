from collections import defaultdict
import math

m, n = map(int, input().split())
grid = [input().strip() for i in range(m)]
val = {(i, j): int(grid[i][j]) for i in range(m) for j in range(n)}
deg = defaultdict(int)
edges = []
for (i, j) in val:
    for other in [(i + 1, j), (i, j + 1)]:
        if other in val:
            edges.append(((i, j), other))
            deg[(i, j)] += 1
            deg[other] += 1

profit = {p: [0] * 10 for p in val}
for p, q in edges:
    weight = 12 // deg[p] + 12 // deg[q]
    cur = abs(val[p] - val[q])
    for d in range(9):
        profit[p][d] += weight * (abs(d - val[q]) - cur)
        profit[q][d] += weight * (abs(d - val[p]) - cur)

mx = defaultdict(lambda: -100000)
for p in val:
    for d in range(10):
        mx[val[p], d] = max(mx[val[p], d], profit[p][d])

result = 0
for a in range(10):
    for b in range(a + 1, 10):
        result = max(result, mx[a, b] + mx[b, a])
for p, q in edges:
    weight = 12 // deg[p] + 12 // deg[q]
    result = max(result, profit[p][val[q]] + profit[q][val[p]] + 2 * weight * abs(val[p] - val[q]))

k = math.gcd(result, 12)
num, den = result // k, 12 // k
print(num if den == 1 else f"{num}/{den}")
