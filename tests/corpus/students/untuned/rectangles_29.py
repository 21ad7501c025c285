from fractions import Fraction
from itertools import accumulate

n = int(input())
m = []
for i in range(n):
    m.append(list(map(int, input().split())))

lo = list(range(1, n + 1))
hi = lo[::-1]


def weights(z):
    # for every column: sum of z[k] * (segments that hold both columns)
    f = list(accumulate([x * y for x, y in zip(z, lo)]))
    g = list(accumulate([x * y for x, y in zip(z, hi)]))
    return f, g


s = 0
for v in range(1, 6):
    z = [0] * n
    for i in range(n):
        where = [j for j in range(n) if m[i][j] == v]
        if len(where) == 0:
            break
        for j in where:
            z[j] += lo[i]
        f, g = weights(z)
        t = 0
        for j in where:
            t += f[j] * hi[j] + (g[-1] - g[j]) * lo[j]
        s += v * t * hi[i]
        for j in where:
            z[j] += lo[i]

e = Fraction(s, sum(lo) ** 2)
if e.denominator == 1:
    print(e.numerator)
else:
    print(e.numerator, e.denominator, sep="/")
