import sys
from fractions import Fraction
input = sys.stdin.readline

dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]

n, m = map(int, input().split())
board = [list(map(int, input().rstrip())) for _ in range(n)]
w = [[0] * m for _ in range(n)]
for i in range(n):
    for j in range(m):
        cnt = 0
        for k in range(4):
            if 0 <= i + dx[k] < n and 0 <= j + dy[k] < m:
                cnt += 1
        if cnt:
            w[i][j] = 12 // cnt

def score(x, y):
    ret = 0
    for k in range(4):
        nx = x + dx[k]
        ny = y + dy[k]
        if 0 <= nx < n and 0 <= ny < m:
            ret += abs(board[x][y] - board[nx][ny]) * (w[x][y] + w[nx][ny])
    return ret

INF = 10 ** 9
dp = [[-INF] * 10 for _ in range(10)]
for i in range(n):
    for j in range(m):
        origin = board[i][j]
        base = score(i, j)
        for d in range(10):
            board[i][j] = d
            dp[origin][d] = max(dp[origin][d], score(i, j) - base)
        board[i][j] = origin

answer = max(0, max(dp[a][b] + dp[b][a] for a in range(10) for b in range(10)))

for i in range(n):
    for j in range(m):
        for k in range(2):
            x = i + dx[k]
            y = j + dy[k]
            if x >= n or y >= m:
                continue
            base = score(i, j) + score(x, y)
            board[i][j], board[x][y] = board[x][y], board[i][j]
            answer = max(answer, score(i, j) + score(x, y) - base)

print(Fraction(answer, 12))
