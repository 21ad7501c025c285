import sys
from fractions import Fraction
from itertools import accumulate
from operator import mul

def main():
    n = int(sys.stdin.readline())
    rows = [sys.stdin.readline().split() for _ in range(n)]
    lo = list(range(1, n + 1))
    hi = list(range(n, 0, -1))
    total = 0
    for v in range(1, 5):
        tag = str(v)
        weight = [0] * n
        for r in range(n):
            cells = [c for c, x in enumerate(rows[r]) if x == tag]
            if not cells:
                continue
            left = list(accumulate(map(mul, weight, lo)))
            right = list(accumulate(map(mul, weight, hi)))
            seen = 0
            part = 0
            for c in cells:
                part += left[c] * hi[c] + (right[-1] - right[c]) * lo[c]
                part += lo[r] * hi[c] * (2 * seen + lo[c])
                seen += lo[c]
                weight[c] += lo[r]
            total += v * hi[r] * part
    e = Fraction(total, (n * (n + 1) // 2) ** 2)
    print(f"{e.numerator}/{e.denominator}")

main()
