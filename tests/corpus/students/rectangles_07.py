from sys import stdin
from math import gcd
from itertools import accumulate as acc

N = int(stdin.readline())
rows = [stdin.readline().replace(" ", "").strip() for _ in range(N)]
L = N + 1


def prefix_table(ch):
    across = [list(acc(map(ch.__eq__, r), initial=0)) for r in rows]
    return [list(acc(col, initial=0)) for col in zip(*across)]


def sum_of_c2(P):
    A = sum(x * x for col in P for x in col)
    B = sum(sum(col) ** 2 for col in P)
    C = sum(sum(row) ** 2 for row in zip(*P))
    D = sum(map(sum, P)) ** 2
    return L * L * A - L * B - L * C + D


p = 0
for v in range(1, 5):
    if any(str(v) in r for r in rows):
        p += v * sum_of_c2(prefix_table(str(v)))

q = (N * L // 2) ** 2

# lowest terms
g = gcd(p, q)
p = int(p / g)
q = int(q / g)
print("{}/{}".format(p, q))
