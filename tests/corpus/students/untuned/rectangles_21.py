import sys
from math import gcd

input = sys.stdin.readline

n = int(input())
a = []
for _ in range(n):
    a.append(list(map(int, input().split())))

# up[v][j] = sum of row numbers of the v's seen in column j
up = [[0] * (n + 2) for _ in range(6)]
ans = 0
for i in range(1, n + 1):
    row = a[i - 1]
    down = n - i + 1
    left = [0] * 6
    right = [0] * 6
    for v in range(1, 6):
        for j in range(1, n + 1):
            right[v] += up[v][j] * (n - j + 1)
    u1, u2, u3, u4, u5 = up[1:]
    for j in range(1, n + 1):
        r = n - j + 1
        for v, x in ((1, u1[j]), (2, u2[j]), (3, u3[j]), (4, u4[j]), (5, u5[j])):
            left[v] += x * j
            right[v] -= x * r
        v = row[j - 1]
        ans += v * down * (2 * (left[v] * r + right[v] * j) + i * j * r)
        left[v] += i * j
        up[v][j] += 1

cnt = (n * (n + 1) // 2) ** 2
g = gcd(ans, cnt)
print(str(ans // g) + "/" + str(cnt // g))
