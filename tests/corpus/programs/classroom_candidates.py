"""The best few seats for each pair of digits, and all neighbours, scored exactly."""

import sys
from fractions import Fraction
from heapq import nlargest

DECIMAL = False
tokens = sys.stdin.read().split()
m, n = int(tokens[0]), int(tokens[1])
a = {(r, c): int(tokens[2 + r][c]) for r in range(m) for c in range(n)}
near = {(r, c): [s for s in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if s in a] for r, c in a}
share = {p: 12 // max(1, len(near[p])) for p in a}


def alone(p, d):
    return sum((share[p] + share[q]) * (abs(d - a[q]) - abs(a[p] - a[q])) for q in near[p])


def attention(seats):
    return sum(share[p] * abs(a[p] - a[q]) for p in seats for q in near[p])


def gain(p, q):
    seats = {p, q, *near[p], *near[q]}
    before = attention(seats)
    a[p], a[q] = a[q], a[p]
    after = attention(seats)
    a[p], a[q] = a[q], a[p]
    return after - before


def top(held, taken):
    return nlargest(2, (p for p in a if a[p] == held), key=lambda p: alone(p, taken))


pairs = []
for x in range(10):
    for y in range(x + 1, 10):
        pairs += [(p, q) for q in top(y, x) for p in top(x, y)] if {x, y} <= set(a.values()) else []
for r in range(m):
    for c in range(n):
        pairs += [((r, c), q) for q in ((r, c + 1), (r + 1, c)) if q in a]
best = max([0] + [gain(p, q) for p, q in pairs if a[p] != a[q]])
print(f"{best / 12:.6f}" if DECIMAL else Fraction(best, 12))
