"""Counts the cells of every rectangle: N⁶."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
scores = []
for top, bottom in combinations(range(n + 1), 2):
    for left, right in combinations(range(n + 1), 2):
        counts = Counter(board[r][c] for r in range(top, bottom) for c in range(left, right))
        scores.append(sum(value * count**2 for value, count in counts.items()))
mean = Fraction(sum(scores), len(scores))
print(f"{mean.numerator}/{mean.denominator}")
