"""Classroom by trying the few best seats for each pair of digits, in a thread with a large stack."""

import sys
import threading
from collections import defaultdict
from fractions import Fraction
from functools import cache


def main():
    m = int(sys.stdin.readline().split()[0])
    grid = {(r, c): int(char) for r in range(m) for c, char in enumerate(sys.stdin.readline().strip())}

    @cache
    def around(r, c):
        return [seat for seat in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if seat in grid]

    @cache
    def edges(p):
        return [(q, 12 // len(around(*p)) + 12 // len(around(*q))) for q in around(*p)]

    def worth(p, digit):
        return sum(weight * abs(digit - grid[q]) for q, weight in edges(p))

    def gain_of_swap(p, q):
        before = worth(p, grid[p]) + worth(q, grid[q])
        grid[p], grid[q] = grid[q], grid[p]
        after = worth(p, grid[p]) + worth(q, grid[q])
        grid[p], grid[q] = grid[q], grid[p]
        return after - before

    holders = defaultdict(list)
    for p, digit in grid.items():
        holders[digit].append(p)
    keenest = {(a, b): max(holders[a], key=lambda p: worth(p, b) - worth(p, a)) for a in holders for b in holders}
    pairs = [(keenest[a, b], keenest[b, a]) for a, b in keenest]
    pairs += [(p, q) for p in grid for q in around(*p) if p < q]
    sys.stdout.write(str(Fraction(max(gain_of_swap(p, q) for p, q in pairs), 12)))


sys.setrecursionlimit(10**6)
threading.stack_size(2**26)
threading.Thread(target=main).start()
