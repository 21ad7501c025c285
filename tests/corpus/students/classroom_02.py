from fractions import Fraction

M, N = map(int, input().split())
g = [[int(ch) for ch in input().strip()] for _ in range(M)]

def around(r, c):
    return [(r + a, c + b) for a, b in ((1, 0), (-1, 0), (0, 1), (0, -1))
            if 0 <= r + a < M and 0 <= c + b < N]

def att(r, c):
    ns = around(r, c)
    if not ns:
        return Fraction(0)
    return Fraction(sum(abs(g[r][c] - g[x][y]) for x, y in ns), len(ns))

def delta(p, q):
    cells = set([p, q] + around(*p) + around(*q))
    before = sum(att(*s) for s in cells)
    g[p[0]][p[1]], g[q[0]][q[1]] = g[q[0]][q[1]], g[p[0]][p[1]]
    after = sum(att(*s) for s in cells)
    g[p[0]][p[1]], g[q[0]][q[1]] = g[q[0]][q[1]], g[p[0]][p[1]]
    return after - before

# the most bored students have the most to gain
seats = [(r, c) for r in range(M) for c in range(N)]
seats.sort(key=lambda s: att(*s))
bored = seats[:6]

answer = Fraction(0)
for i in range(len(bored)):
    for j in range(i + 1, len(bored)):
        answer = max(answer, delta(bored[i], bored[j]))
print(answer)
