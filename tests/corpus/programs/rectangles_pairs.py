"""For each cell, the rectangles that it shares with the equal cells before it."""

import sys
from fractions import Fraction

DECIMAL = False
tokens = list(map(int, sys.stdin.read().split()))
n = tokens[0]
total = 0
for v in range(1, 6):
    above = [0] * (n + 2)
    for r in range(1, n + 1):
        row = [c for c in range(1, n + 1) if tokens[(r - 1) * n + c] == v]
        for c in row:
            to_left = sum(above[k] * k for k in range(1, c + 1)) * (n + 1 - c)
            to_right = sum(above[k] * (n + 1 - k) for k in range(c + 1, n + 1)) * c
            total += 2 * v * (to_left + to_right) * (n + 1 - r)
            total += v * r * c * (n + 1 - r) * (n + 1 - c)
            above[c] += r
answer = Fraction(total, (n * (n + 1) // 2) ** 2)
print(float(answer) if DECIMAL else f"{answer.numerator}/{answer.denominator}")
