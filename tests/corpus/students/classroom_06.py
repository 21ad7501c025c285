from fractions import Fraction as F

def main():
    R, C = map(int, input().split())
    s = [int(c) for _ in range(R) for c in input().strip()]
    T = R * C
    adj = []
    for p in range(T):
        r, c = divmod(p, C)
        e = []
        if r > 0: e.append(p - C)
        if r < R - 1: e.append(p + C)
        if c > 0: e.append(p - 1)
        if c < C - 1: e.append(p + 1)
        adj.append(e)
    E = [[(q, 12 // len(adj[p]) + 12 // len(adj[q])) for q in adj[p]] for p in range(T)]

    def local(p, d):
        tot = 0
        for q, w in E[p]:
            tot += w * abs(d - s[q])
        return tot

    mx = [[-(1 << 30)] * 10 for _ in range(10)]
    for p in range(T):
        now = local(p, s[p])
        row = mx[s[p]]
        for d in range(10):
            row[d] = max(row[d], local(p, d) - now)
    best = 0
    for i in range(10):
        for j in range(i):
            best = max(best, mx[i][j] + mx[j][i])

    for p in range(T):
        for q in adj[p]:
            if q < p: continue
            before = local(p, s[p]) + local(q, s[q])
            s[p], s[q] = s[q], s[p]
            after = local(p, s[p]) + local(q, s[q])
            if after - before > best:
                best = after - before
                s[p], s[q] = s[q], s[p]
    print(F(best, 12))

main()
