"""Rectangles in plain loops, O(N²) for each of the five values."""

import sys
from math import gcd


def solve(text: str) -> str:
    lines = text.splitlines()
    n = int(lines[0])
    board = [list(map(int, line.split())) for line in lines[1 : n + 1]]

    total = 0
    for value in range(1, 6):
        # prefix[c] counts the value in the rows so far and columns 0 to c.
        prefix = [0] * n
        column_sums = [0] * n
        squares = row_squares = 0
        for row in board:
            in_row = row_sum = 0
            for c in range(n):
                if row[c] == value:
                    in_row += 1
                count = prefix[c] + in_row
                prefix[c] = count
                squares += count * count
                row_sum += count
                column_sums[c] += count
            row_squares += row_sum * row_sum
        column_squares = sum(s * s for s in column_sums)
        total += value * ((n + 1) ** 2 * squares - (n + 1) * (row_squares + column_squares) + sum(column_sums) ** 2)

    picks = (n * (n + 1) // 2) ** 2
    common = gcd(total, picks)
    return f"{total // common}/{picks // common}"


if __name__ == "__main__":
    print(solve(sys.stdin.read()))
