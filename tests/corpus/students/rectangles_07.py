import sys
from itertools import accumulate


def gcd(a, b):
    if b:
        a, b = b, a % b
    return a


def moments(grid, target):
    size = len(grid)
    above = [0] * size
    by_column = [0] * size
    by_row = []
    square_sum = 0
    for line in grid:
        running = accumulate([cell == target for cell in line])
        above = [x + y for x, y in zip(above, running)]
        by_column = [x + y for x, y in zip(by_column, above)]
        by_row.append(sum(above))
        square_sum += sum([x * x for x in above])
    edge = sum(x * x for x in by_row + by_column)
    return (size + 1) ** 2 * square_sum - (size + 1) * edge + sum(by_row) ** 2


size = int(sys.stdin.readline())
grid = [sys.stdin.readline().split() for _ in range(size)]
top = sum(int(t) * moments(grid, t) for t in "12345")
bottom = (size * (size + 1) // 2) ** 2
common = gcd(top, bottom)
print(f"{top // common}/{bottom // common}")
