from itertools import accumulate


def nod(a, b):
    while b:
        a, b = b, a % b
    return a


def spread(xs):
    # sum of (x - y)^2 over all pairs
    s = sum(xs)
    return len(xs) * sum(x * x for x in xs) - s * s


n = int(input())
field = [input().split() for i in range(n)]

top = 0
for color in "12345":
    cur = [0] * (n + 1)
    cols = [0] * (n + 1)
    res = 0
    for line in field:
        pref = accumulate([0] + [1 if c == color else 0 for c in line])
        cur = [x + y for x, y in zip(cur, pref)]
        cols = [x + y for x, y in zip(cols, cur)]
        res += spread(cur)
    res = res * (n + 1) - spread(cols)
    top += res * int(color)

bottom = n * n * (n + 1) * (n + 1) // 4
d = nod(top, bottom)
top = int(top / d)
bottom = int(bottom / d)
print(top, bottom, sep="/")
