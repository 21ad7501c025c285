import sys
from math import gcd

def main():
    data = sys.stdin.read().split()
    R, C = int(data[0]), int(data[1])
    s = [int(x) for row in data[2:] for x in row]
    adj = [[] for _ in range(R * C)]
    for r in range(R):
        for c in range(C):
            u = r * C + c
            if c + 1 < C:
                adj[u].append(u + 1)
                adj[u + 1].append(u)
            if r + 1 < R:
                adj[u].append(u + C)
                adj[u + C].append(u)

    def change(u, d):
        total = 0
        for v in adj[u]:
            k = 12 // len(adj[u]) + 12 // len(adj[v])
            total += k * (abs(d - s[v]) - abs(s[u] - s[v]))
        return total

    ch = [[change(u, d) for d in range(10)] for u in range(R * C)]
    top = [[0] * 10 for _ in range(10)]
    for u in range(R * C):
        for d in range(10):
            if ch[u][d] > top[s[u]][d]:
                top[s[u]][d] = ch[u][d]
    res = max(top[x][y] + top[y][x] for x in range(10) for y in range(10))
    for u in range(R * C):
        for v in adj[u]:
            k = 12 // len(adj[u]) + 12 // len(adj[v])
            res = max(res, ch[u][s[v]] + ch[v][s[u]] + 2 * k * abs(s[u] - s[v]))
    g = gcd(res, 12)
    if g == 12:
        print(res // 12)
    else:
        print(str(res // g) + "/" + str(12 // g))

main()
