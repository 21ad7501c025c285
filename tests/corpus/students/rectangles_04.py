import sys
import math
from itertools import accumulate
from operator import add

data = sys.stdin.read().split()
N = int(data[0])
L = N + 1

def squares(xs):
    return sum([x * x for x in xs])

def solve(ch):
    cur = [0] * N
    cols = [0] * N
    rows = []
    s = 0
    for i in range(N):
        line = data[1 + i * N: 1 + (i + 1) * N]
        cur = list(map(add, cur, accumulate([t == ch for t in line])))
        cols = list(map(add, cols, cur))
        rows.append(sum(cur))
        s += squares(cur)
    return L * L * s - L * squares(rows) - L * squares(cols) + sum(rows) ** 2

p = 0
for k in range(1, 6):
    p += k * solve(str(k))
q = (N * L // 2) ** 2
d = math.gcd(p, q)
p = int(p / d)
q = int(q / d)
print("%d/%d" % (p, q))
