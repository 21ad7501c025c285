import math
M, N = map(int, input().split())
B = [[-1] * (N + 2)]
for _ in range(M):
    B.append([-1] + [ord(c) - 48 for c in input().strip()] + [-1])
B.append([-1] * (N + 2))
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
cells = [(x, y) for x in range(1, M + 1) for y in range(1, N + 1)]
W = [[0] * (N + 2) for _ in range(M + 2)]
for x, y in cells:
    W[x][y] = 12 // max(1, sum(B[x + dx[k]][y + dy[k]] >= 0 for k in range(4)))

def f(x, y, v):
    s = 0
    for k in range(4):
        nx, ny = x + dx[k], y + dy[k]
        if B[nx][ny] >= 0:
            s += (W[x][y] + W[nx][ny]) * abs(v - B[nx][ny])
    return s

dp = [[-99999] * 10 for _ in range(10)]
res = 0
for x, y in cells:
    u = B[x][y]
    base = f(x, y, u)
    for v in range(9):
        dp[u][v] = max(dp[u][v], f(x, y, v) - base)
    for k in range(2):
        nx, ny = x + dx[k], y + dy[k]
        v = B[nx][ny]
        if v < 0 or v == u:
            continue
        old = base + f(nx, ny, v)
        B[x][y], B[nx][ny] = v, u
        res = max(res, f(x, y, v) + f(nx, ny, u) - old)
        B[x][y], B[nx][ny] = u, v
for u in range(10):
    for v in range(u + 1, 10):
        res = max(res, dp[u][v] + dp[v][u])
if res % 12 == 0:
    print(res // 12)
else:
    G = math.gcd(res, 12)
    print(str(res // G) + '/' + str(12 // G))
