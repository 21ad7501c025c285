import sys
from math import gcd
from itertools import accumulate


def calc(b, n, k):
    # dp[j]: sum of x*y over cells equal to k with x <= i, y <= j
    dp = [0] * n
    single = 0
    double = 0
    for i in range(n):
        w = [(i + 1) * (j + 1) if t == k else 0 for j, t in enumerate(b[i])]
        dp = [p + q for p, q in zip(dp, accumulate(w))]
        for j in range(n):
            if w[j]:
                rest = (n - i) * (n - j)
                single += w[j] * rest
                double += (dp[j] - w[j]) * rest
    return single + 2 * double


lines = sys.stdin.read().splitlines()
n = int(lines[0])
b = [list(map(int, lines[i + 1].split())) for i in range(n)]

p = 0
for k in range(1, 6):
    p += k * calc(b, n, k)
q = (n * (n + 1)) ** 2 // 4

g = gcd(p, q)
p //= g
q //= g
print("{}/{}".format(p, q))
