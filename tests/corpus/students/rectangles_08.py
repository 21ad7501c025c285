import sys
from fractions import Fraction

data = sys.stdin.buffer.read().split()
side = int(data[0])
nums = list(map(int, data[1:]))
m = side + 1


def solve(target):
    above = [0] * m
    by_col = [0] * m
    sq = by_row = grand = 0
    for y in range(1, m):
        here = [0] * m
        base = (y - 1) * side - 1
        for x in range(1, m):
            t = here[x - 1] + above[x] - above[x - 1]
            if nums[base + x] == target:
                t += 1
            here[x] = t
            by_col[x] += t
            sq += t * t
        s = sum(here)
        by_row += s * s
        grand += s
        above = here
    cols = 0
    for x in range(side):
        cols += by_col[x] * by_col[x]
    return m * (m * sq - by_row - cols) + grand * grand


ans = Fraction(sum(t * solve(t) for t in set(nums)) * 4, (side * m) ** 2)
sys.stdout.write("%d/%d\n" % (ans.numerator, ans.denominator))
