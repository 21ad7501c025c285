import sys
from itertools import accumulate
from math import gcd
from operator import add, mul


def squares(values):
    return sum(map(mul, values, values))


def count_for(board, size, value):
    lines = size + 1
    prefix = [0] * size
    column_sums = [0] * size
    row_sums = []
    all_squares = 0
    for row in board:
        prefix = list(map(add, prefix, accumulate(x == value for x in row)))
        column_sums = list(map(add, column_sums, prefix))
        row_sums.append(sum(prefix))
        all_squares += squares(prefix)
    return (lines * lines * all_squares
            - lines * squares(row_sums)
            - lines * squares(row_sums)
            + sum(row_sums) ** 2)


def main():
    size = int(sys.stdin.readline())
    board = [list(map(int, sys.stdin.readline().split())) for _ in range(size)]
    total = 0
    for value in (1, 2, 3, 4, 5):
        total += value * count_for(board, size, value)
    picks = (size * (size + 1) // 2) ** 2
    common = gcd(total, picks)
    print(f"{total // common}/{picks // common}")


main()
