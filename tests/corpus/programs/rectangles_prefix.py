"""Every rectangle, counted with prefix sums."""

from math import gcd

DECIMAL = False
n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
total = 0
for v in range(1, 6):
    s = [[0] * (n + 1) for _ in range(n + 1)]
    for r in range(n):
        for c in range(n):
            s[r + 1][c + 1] = s[r][c + 1] + s[r + 1][c] - s[r][c] + (a[r][c] == v)
    for top in range(n):
        for bottom in range(top + 1, n + 1):
            for left in range(n):
                for right in range(left + 1, n + 1):
                    count = s[bottom][right] - s[top][right] - s[bottom][left] + s[top][left]
                    total += v * count**2
picks = (n * (n + 1) // 2) ** 2
g = gcd(total, picks)
print(f"{total / picks:.6f}" if DECIMAL else f"{total // g}/{picks // g}")
