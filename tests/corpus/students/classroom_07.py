import sys
from fractions import Fraction

lines = sys.stdin.read().split()
M, N = int(lines[0]), int(lines[1])
A = [[int(c) for c in line] for line in lines[2:]]
DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

def inside(r, c):
    return 0 <= r < M and 0 <= c < N

cnt = [[sum(inside(r + a, c + b) for a, b in DIRS) for c in range(N)] for r in range(M)]

def score(r, c, v):
    s = 0
    for a, b in DIRS:
        if inside(r + a, c + b):
            s += abs(v - A[r + a][c + b]) * (12 // cnt[r][c] + 12 // cnt[r + a][c + b])
    return s

best = [[-10 ** 6] * 10] * 10
for r in range(M):
    for c in range(N):
        here = score(r, c, A[r][c])
        for v in range(10):
            best[A[r][c]][v] = max(best[A[r][c]][v], score(r, c, v) - here)

ans = max(0, max(best[u][v] + best[v][u] for u in range(10) for v in range(10)))
for r in range(M):
    for c in range(N):
        for a, b in DIRS[:2]:
            x, y = r + a, c + b
            if not inside(x, y):
                continue
            old = score(r, c, A[r][c]) + score(x, y, A[x][y])
            A[r][c], A[x][y] = A[x][y], A[r][c]
            new = score(r, c, A[r][c]) + score(x, y, A[x][y])
            A[r][c], A[x][y] = A[x][y], A[r][c]
            ans = max(ans, new - old)
print(Fraction(ans, 12))
