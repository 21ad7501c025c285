"""Rectangles in O(N^2): four sums of prefix counts, for each of the five values."""

from itertools import accumulate
from math import gcd
from operator import add, mul


def sum_of_squares(numbers: list[int]) -> int:
    return sum(map(mul, numbers, numbers))


def squared_counts(board: list[list[str]], value: str) -> int:
    """The sum, over all rectangles, of (the cells that hold this value)^2."""
    size = len(board)
    # prefix[c] counts the value in columns 0 to c of the rows so far.
    prefix = [0] * size
    squares = 0
    row_sums = []
    column_sums = [0] * size
    for row in board:
        in_row = accumulate([cell == value for cell in row])
        prefix = list(map(add, prefix, in_row))
        squares += sum_of_squares(prefix)
        row_sums.append(sum(prefix))
        column_sums = list(map(add, column_sums, prefix))

    lines = size + 1
    line_squares = sum_of_squares(row_sums) + sum_of_squares(column_sums)
    return lines**2 * squares - lines * line_squares + sum(row_sums) ** 2


def print_answer(p: int, q: int) -> None:
    common = gcd(p, q)
    print(f"{p // common}/{q // common}")


def main() -> None:
    size = int(input())
    board = [input().split() for _ in range(size)]
    total = sum(value * squared_counts(board, str(value)) for value in range(1, 6))
    pairs_of_lines = size * (size + 1) // 2
    print_answer(total, pairs_of_lines**2)


if __name__ == "__main__":
    main()
