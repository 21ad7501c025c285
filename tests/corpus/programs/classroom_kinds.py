"""One seat stands for all with the same digit and the same weighted neighbours. It works in floats."""

import sys
from fractions import Fraction

DECIMAL = False
header, *lines = sys.stdin.read().strip().split("\n")
height, width = map(int, header.split())
cells = [int(ch) for line in lines for ch in line]


def beside(i):
    found = []
    if i >= width:
        found.append(i - width)
    if i + width < len(cells):
        found.append(i + width)
    if i % width > 0:
        found.append(i - 1)
    if i % width < width - 1:
        found.append(i + 1)
    return found


links = [beside(i) for i in range(len(cells))]
edges = [[(j, 1 / len(links[i]) + 1 / len(links[j])) for j in links[i]] for i in range(len(cells))]


def delta(i, digit, skip=-1):
    return sum(w * (abs(digit - cells[j]) - abs(cells[i] - cells[j])) for j, w in edges[i] if j != skip)


kinds = {}
for i, digit in enumerate(cells):
    kinds.setdefault((digit, tuple(sorted((cells[j], w) for j, w in edges[i]))), i)
moves = {}
for i in kinds.values():
    for digit in set(cells):
        key = cells[i], digit
        moves[key] = max(moves.get(key, -999), delta(i, digit))
result = max(gain + moves[b, a] for (a, b), gain in moves.items())
for i in range(len(cells)):
    for j in links[i]:
        result = max(result, delta(i, cells[j], j) + delta(j, cells[i], i))
print(round(result, 8) if DECIMAL else Fraction(round(result * 12), 12))
