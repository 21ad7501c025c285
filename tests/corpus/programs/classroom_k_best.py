"""Classroom by scoring the swaps among the six best seats for each pair of digits, and those of neighbours."""

from collections import defaultdict
from fractions import Fraction
from heapq import nlargest
from itertools import combinations, product

m, n = map(int, input().split())
grid = {(r, c): int(char) for r in range(m) for c, char in enumerate(input())}
around = {(r, c): [q for q in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if q in grid] for r, c in grid}


def gain(p, digit, partner=None):
    return sum(
        (12 // len(around[p]) + 12 // len(around[q])) * (abs(digit - grid[q]) - abs(grid[p] - grid[q]))
        for q in around[p]
        if q != partner
    )


def keenest(held, taken):
    return nlargest(6, holders[held], key=lambda p: gain(p, taken))


holders = defaultdict(list)
for p in grid:
    holders[grid[p]].append(p)
pairs = [pair for a, b in combinations(holders, 2) for pair in product(keenest(a, b), keenest(b, a))]
pairs += [((r, c), q) for r, c in grid for q in ((r, c + 1), (r + 1, c)) if q in grid]
print(Fraction(max([0, *(gain(p, grid[q], q) + gain(q, grid[p], p) for p, q in pairs)]), 12))
