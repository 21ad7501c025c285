import sys
from fractions import Fraction

# E[S] = sum of v * E[c_v^2]
# E[c^2] = Var(c) + E[c]^2, and c is a sum of indicators


def intervals_through(i, n):
    return (i + 1) * (n - i)


def expected_score(n, grid):
    picks = (n * (n + 1) // 2) ** 2
    through = [intervals_through(i, n) for i in range(n)]
    hits = [0] * 6
    hits_sq = [0] * 6
    for i, row in enumerate(grid):
        for j, v in enumerate(row):
            k = through[i] * through[j]
            hits[v] += k
            hits_sq[v] += k * k

    result = Fraction(0)
    for v in range(1, 6):
        mean = Fraction(hits[v], picks)
        variance = mean - Fraction(hits_sq[v], picks * picks)
        result += v * (variance + mean * mean)
    return result


if __name__ == '__main__':
    n = int(sys.stdin.readline())
    grid = [[int(t) for t in sys.stdin.readline().split()] for _ in range(n)]
    e = expected_score(n, grid)
    print(e.numerator, e.denominator, sep='/')
