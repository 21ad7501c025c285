from math import gcd
from itertools import accumulate
import sys

input = sys.stdin.readline
n = int(input())
pref = [[0] * n for _ in range(6)]
col = [[0] * n for _ in range(6)]
A = [0] * 6  # squares of the prefix sums
B = [0] * 6  # squares of their row sums
S = [0] * 6
for i in range(n):
    row = list(map(int, input().split()))
    for v in range(1, 6):
        run = accumulate([x == v for x in row])
        pref[v] = [a + b for a, b in zip(pref[v], run)]
        col[v] = [a + b for a, b in zip(col[v], pref[v])]
        A[v] += sum([a * a for a in pref[v]])
        t = sum(pref[v])
        B[v] += t * t
    S[v] += t

ans = 0
for v in range(1, 6):
    C = sum(a * a for a in col[v])
    ans += v * ((n + 1) * (n + 1) * A[v] - (n + 1) * (B[v] + C) + S[v] * S[v])

den = n * (n + 1) // 2
den *= den
g = gcd(ans, den)
print(ans // g, den // g, sep="/")
