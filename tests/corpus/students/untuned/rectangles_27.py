from math import gcd
from operator import mul


def dot(x, y):
    return sum(map(mul, x, y))


def prefix_table(tab, n, num):
    pre = [[0] * (n + 1)]
    for i in range(n):
        last = pre[-1]
        new = [0]
        run = 0
        for x, above in zip(tab[i], last[1:]):
            if x == num:
                run += 1
            new.append(run + above)
        pre.append(new)
    return pre


n = int(input())
tab = [tuple(map(int, input().split())) for _ in range(n)]
summa = 0

for num in range(1, 5):
    pre = prefix_table(tab, n, num)
    rs = [sum(r) for r in pre]
    cs = [sum(c) for c in zip(*pre)]
    t1 = sum(dot(r, r) for r in pre) * (n + 1) ** 2
    t2 = (dot(rs, rs) + dot(cs, cs)) * (n + 1)
    t3 = sum(rs) ** 2
    summa += num * (t1 - t2 + t3)

kol = (n * (n + 1) // 2) ** 2
d = gcd(summa, kol)
print(f"{summa // d}/{kol // d}")
