"""Rectangles by pairs of rows, with itertools and a raw read of standard input."""

import os
from fractions import Fraction
from itertools import accumulate
from operator import add, mul

n, *cells = map(int, os.read(0, os.fstat(0).st_size).split())
total = 0
for value in set(cells):
    # above[c] is the sum over earlier rows of (lines above the row) * (the row's prefix count at c).
    above = [0] * n
    for r in range(n):
        prefix = list(accumulate(cell == value for cell in cells[r * n : r * n + n]))
        weighted = [(r + 1) * count for count in prefix]
        with_this_row = list(map(add, above, weighted))
        both_orders = list(map(add, above, with_this_row))
        pairs = (n + 1) * sum(map(mul, prefix, both_orders)) - sum(prefix) * sum(both_orders)
        total += value * (n - r) * pairs
        above = with_this_row
answer = Fraction(total, (n * (n + 1) // 2) ** 2)
print(answer.numerator, answer.denominator, sep="/", end=" \r\n\r\n")
