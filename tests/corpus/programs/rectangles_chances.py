"""For each pair of equal cells, the chance that a rectangle holds both."""

import sys
from collections import defaultdict
from fractions import Fraction
from math import comb

DECIMAL = False
size = int(sys.stdin.readline())
places = defaultdict(list)
for y in range(size):
    for x, word in enumerate(sys.stdin.readline().split()):
        places[int(word)].append((y, x))


def spans(a, b):
    return (min(a, b) + 1) * (size - max(a, b))


weight = 0
for value, cells in places.items():
    for y1, x1 in cells:
        for y2, x2 in cells:
            weight += value * spans(y1, y2) * spans(x1, x2)
mean = Fraction(weight, comb(size + 1, 2) ** 2)
print("%.8f" % mean if DECIMAL else "%d/%d" % mean.as_integer_ratio())  # noqa: UP031
