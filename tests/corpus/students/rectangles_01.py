import sys
from math import gcd

def main():
    input = sys.stdin.readline
    n = int(input())
    # above[v][c] = sum of the row numbers of the v's seen in column c
    above = [[0] * (n + 1) for _ in range(6)]
    total = 0
    for r in range(1, n + 1):
        row = [0] + list(map(int, input().split()))
        down = n + 1 - r
        left = [0] * 6
        same = [0] * 6
        right = [sum(x * (n + 1 - c) for c, x in enumerate(above[v])) for v in range(6)]
        a1, a2, a3, a4, a5 = above[1:]
        for c in range(1, n + 1):
            k = n + 1 - c
            for v, col in ((1, a1), (2, a2), (3, a3), (4, a4), (5, a5)):
                x = col[c]
                if x:
                    left[v] += x * c
                    right[v] -= x * k
            v = row[c]
            same[v] += c
            pairs = 2 * (left[v] * k + right[v] * c) + r * k * (2 * same[v] + c)
            total += v * down * pairs
            above[v][c] += r
    ways = (n * (n + 1) // 2) ** 2
    g = gcd(total, ways)
    print(f"{total // g}/{ways // g}")

main()
