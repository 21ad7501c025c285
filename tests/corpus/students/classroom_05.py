import sys
from fractions import Fraction

def solve():
    h, w = map(int, sys.stdin.readline().split())
    b = [[ord(c) - 48 for c in sys.stdin.readline().strip()] for _ in range(h)]
    if h * w == 1:
        print(0)
        return
    share = [[12 // (4 - (y == 0) - (y == h - 1) - (x == 0) - (x == w - 1)) for x in range(w)] for y in range(h)]

    def local(y, x):
        t = 0
        for ny, nx in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
            if ny < 0 or nx < 0 or ny >= h or nx >= w:
                continue
            t += (share[y][x] + share[ny][nx]) * abs(b[y][x] - b[ny][nx])
        return t

    INF = 10 ** 9
    dp = [[-INF] * 10 for _ in range(10)]
    for y in range(h):
        for x in range(w):
            old = b[y][x]
            base = local(y, x)
            for k in range(10):
                b[y][x] = k
                dp[old][k] = max(dp[old][k], local(y, x) - base)
            b[y][x] = old

    ans = 0
    for i in range(10):
        for j in range(i):
            ans = max(ans, dp[i][j] + dp[j][i])
    for y in range(h):
        for x in range(w):
            for ny, nx in ((y + 1, x), (y, x + 1)):
                if ny < h and nx < w:
                    before = local(y, x) + local(ny, nx)
                    b[y][x], b[ny][nx] = b[ny][nx], b[y][x]
                    ans = max(ans, local(y, x) + local(ny, nx) - before)
    print(Fraction(ans, 12))

solve()
