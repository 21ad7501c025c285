import sys
from math import gcd


def main():
    tokens = sys.stdin.read().split()
    rows, cols = int(tokens[0]), int(tokens[1])
    seats = [list(map(int, t)) for t in tokens[2:]]
    if rows * cols == 1:
        print(0)
        return

    def degree(r, c):
        return (r > 0) + (r < rows - 1) + (c > 0) + (c < cols - 1)

    # best[x][y] - the best change when a student x is replaced by a student y
    best = [[None] * 10 for _ in range(10)]
    for r in range(rows):
        for c in range(cols):
            friends = []
            for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                if 0 <= r + dr < rows and 0 <= c + dc < cols:
                    k = 12 // degree(r, c) + 12 // degree(r + dr, c + dc)
                    friends.append((seats[r + dr][c + dc], k))
            old = seats[r][c]
            for new in range(10):
                change = 0
                for digit, k in friends:
                    change += k * (abs(new - digit) - abs(old - digit))
                if best[old][new] is None or change > best[old][new]:
                    best[old][new] = change

    answer = 0
    for x in range(10):
        for y in range(x + 1, 10):
            if best[x][y] is not None and best[y][x] is not None:
                answer = max(answer, best[x][y] + best[y][x])

    g = gcd(answer, 12)
    if g == 12:
        print(answer // 12)
    else:
        print(f"{answer // g}/{12 // g}")


main()
