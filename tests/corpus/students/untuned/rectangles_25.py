from fractions import Fraction
import sys


def solve():
    rd = sys.stdin.readline
    n = int(rd())
    rects = (n * (n + 1) // 2) ** 2

    # how many segments cover position k
    cover = [(k + 1) * (n - k) for k in range(n)]

    hits = {v: 0 for v in range(1, 6)}
    for r in range(n):
        vals = list(map(int, rd().split()))
        line = [0] * 6
        for c in range(n):
            line[vals[c]] += cover[c]
        for v in hits:
            hits[v] += line[v] * cover[r]

    expected = Fraction(0)
    for v in hits:
        mean = Fraction(hits[v], rects)
        expected += v * mean * mean

    print(f"{expected.numerator}/{expected.denominator}")


if __name__ == "__main__":
    solve()
