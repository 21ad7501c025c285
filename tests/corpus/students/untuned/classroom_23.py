from fractions import Fraction
import sys

data = sys.stdin.read().split()
H = int(data[0])
W = int(data[1])
s = [int(x) for x in "".join(data[2:])]
total = H * W

adj = [[] for _ in range(total)]
for y in range(H):
    for x in range(W):
        u = y * W + x
        if x + 1 < W:
            adj[u].append(u + 1)
            adj[u + 1].append(u)
        if y + 1 < H:
            adj[u].append(u + H)
            adj[u + H].append(u)

part = [12 // len(l) if l else 0 for l in adj]


def put(u, d, skip=-1):
    t = 0
    for v in adj[u]:
        if v != skip:
            t += (part[u] + part[v]) * (abs(d - s[v]) - abs(s[u] - s[v]))
    return t


mx = {}
res = 0
for u in range(total):
    for d in range(10):
        t = put(u, d)
        if t > mx.get((s[u], d), -9999):
            mx[(s[u], d)] = t
    for v in adj[u]:
        if v > u:
            res = max(res, put(u, s[v], v) + put(v, s[u], u))

for (d1, d2) in mx:
    if (d2, d1) in mx:
        res = max(res, mx[(d1, d2)] + mx[(d2, d1)])

print(Fraction(res, 12))
