"""Every swap, scored by the seats around it: (M·N)²."""

from fractions import Fraction
from itertools import combinations

m, n = map(int, input().split())
digit = {(r, c): int(char) for r in range(m) for c, char in enumerate(input().strip())}
around = {(r, c): [q for q in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if q in digit] for r, c in digit}


def twelfths(seats):
    return sum(12 * sum(abs(digit[p] - digit[q]) for q in around[p]) // len(around[p]) for p in seats)


best = 0
for p, q in combinations(digit, 2):
    touched = {p, q, *around[p], *around[q]}
    before = twelfths(touched)
    digit[p], digit[q] = digit[q], digit[p]
    best = max(best, twelfths(touched) - before)
    digit[p], digit[q] = digit[q], digit[p]
print(Fraction(best, 12))
