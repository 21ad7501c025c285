"""Every swap, scored by the whole class's attention."""

from fractions import Fraction

DECIMAL = False
m, n = map(int, input().split())
a = [[int(ch) for ch in input().strip()] for _ in range(m)]
steps = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def attention(r, c):
    gaps = [abs(a[r][c] - a[r + dr][c + dc]) for dr, dc in steps if 0 <= r + dr < m and 0 <= c + dc < n]
    return 840 * sum(gaps) // len(gaps) if gaps else 0


def total():
    return sum(attention(r, c) for r in range(m) for c in range(n))


before = total()
best = 0
for r1 in range(m):
    for c1 in range(n):
        for r2 in range(r1, m):
            for c2 in range(n):
                if (r2, c2) <= (r1, c1):
                    continue
                a[r1][c1], a[r2][c2] = a[r2][c2], a[r1][c1]
                best = max(best, total() - before)
                a[r2][c2], a[r1][c1] = a[r1][c1], a[r2][c2]
answer = Fraction(best, 840)
print(f"{float(answer):.6f}" if DECIMAL else answer)
