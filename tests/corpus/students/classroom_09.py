import sys
from fractions import Fraction
read = sys.stdin.readline

H, W = map(int, read().split())
cls = [list(map(int, read().rstrip())) for _ in range(H)]
moves = ((-1, 0), (1, 0), (0, -1), (0, 1))
links = [[[] for _ in range(W)] for _ in range(H)]
for y in range(H):
    for x in range(W):
        for dy, dx in moves:
            if not (0 <= y + dy < H and 0 <= x + dx < W):
                break
            links[y][x].append((y + dy, x + dx))

def value(y, x, d):
    ret = 0
    for yy, xx in links[y][x]:
        ret += abs(d - cls[yy][xx]) * (12 // len(links[y][x]) + 12 // len(links[yy][xx]))
    return ret

up = [[[value(y, x, d) for d in range(10)] for x in range(W)] for y in range(H)]
memo = [[-99999] * 10 for _ in range(10)]
ans = 0
for y in range(H):
    for x in range(W):
        me = cls[y][x]
        for d in range(10):
            g = up[y][x][d] - up[y][x][me]
            ans = max(ans, g + memo[d][me])
            memo[me][d] = max(memo[me][d], g)
        for yy, xx in links[y][x]:
            you = cls[yy][xx]
            k = 12 // len(links[y][x]) + 12 // len(links[yy][xx])
            g = up[y][x][you] - up[y][x][me] + up[yy][xx][me] - up[yy][xx][you]
            ans = max(ans, g + 2 * k * abs(me - you))
print(Fraction(ans, 12))
