from collections import defaultdict
from math import gcd


def fmt(num, den):
    g = gcd(num, den)
    num, den = num // g, den // g
    return str(num) if den == 1 else "%d/%d" % (num, den)


def solve(h, w, text):
    digit = {(i, j): int(text[i][j]) for i in range(h) for j in range(w)}
    links = defaultdict(list)
    for i, j in digit:
        for other in ((i + 1, j), (i, j + 1)):
            if other in digit:
                links[i, j].append(other)
                links[other].append((i, j))

    def strength(u, v):
        return 12 // len(links[u]) + 12 // len(links[v])

    profit = {}
    record = {}
    for u in links:
        near = [(digit[v], strength(u, v)) for v in links[u]]
        level = [sum(s * abs(t - d) for d, s in near) for t in range(10)]
        profit[u] = [x - level[digit[u]] for x in level]
        for t in range(9):
            key = digit[u], t
            if key not in record or record[key] < profit[u][t]:
                record[key] = profit[u][t]

    options = [0]
    for (a, b), val in record.items():
        if (b, a) in record:
            options.append(val + record[b, a])
    for u in links:
        for v in links[u]:
            a, b = digit[u], digit[v]
            options.append(profit[u][b] + profit[v][a] + 2 * abs(a - b) * strength(u, v))
    return max(options)


h, w = map(int, input().split())
text = [input() for _ in range(h)]
print(fmt(solve(h, w, text), 12))
