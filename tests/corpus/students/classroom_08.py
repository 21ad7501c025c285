from fractions import Fraction


def neighbours(i, j, m, n):
    if i > 0:
        yield i - 1, j
    if i < m - 1:
        yield i + 1, j
    if j > 0:
        yield i, j - 1
    if j < n - 1:
        yield i, j + 1


def main():
    m, n = map(int, input().split())
    seat = [[int(x) for x in input().strip()] for _ in range(m)]
    near = {(i, j): list(neighbours(i, j, m, n)) for i in range(m) for j in range(n)}
    change = {}
    top = [[None] * 10 for _ in range(10)]
    for (i, j), others in near.items():
        mine = seat[i][j]
        row = [0] * 10
        for x, y in others:
            weight = 12 // len(others) + 12 // len(near[x, y])
            for d in range(10):
                row[d] += weight * (abs(d - seat[x][y]) - abs(mine - seat[x][y]))
        change[i, j] = row
        for d in range(10):
            if top[mine][d] is None or row[d] > top[mine][d]:
                top[mine][d] = row[d]
    best = 0
    for a in range(10):
        for b in range(10):
            if top[a][b] is not None and top[b][a] is not None:
                best = max(best, top[a][b] + top[b][a])
    for (i, j), others in near.items():
        for x, y in others:
            a, b = seat[i][j], seat[x][y]
            weight = 12 // len(others) + 12 // len(near[x, y])
            best = max(best, change[i, j][b] + change[x, y][a] + weight * abs(a - b))
    f = Fraction(best, 12)
    print(f"{f.numerator}/{f.denominator}")


main()
