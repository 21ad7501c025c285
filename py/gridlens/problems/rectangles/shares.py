"""Each cell's share of the answer.

A score counts ordered pairs of equal cells, and K(r, r')·K(c, c') rectangles hold a pair. A cell's
share is the part of the total that comes from the pairs it begins.
"""

from collections.abc import Iterator
from itertools import accumulate, compress, repeat
from operator import add, mul, sub

from gridlens.grid import Cell, Grid
from gridlens.problems.rectangles.solver import VALUES


def line_choices(side: int, one: int, other: int) -> tuple[int, int]:
    """How many lines lie before both of two rows, and how many after. K is their product."""
    return min(one, other) + 1, side - max(one, other)


def cell_total(board: Grid, cell: Cell) -> int:
    """The cell's share, times the number of picks."""
    value = board.at(cell)
    down, across = ([mul(*line_choices(board.rows, at, to)) for to in range(board.rows)] for at in cell)
    is_value = bytes(byte == value for byte in range(256))
    rows = (sum(compress(across, row.translate(is_value))) for row in board.all_rows())
    return value * sum(map(mul, down, rows))


def row_totals(board: Grid) -> Iterator[list[int]]:
    """`cell_total` for every cell, a row at a time, in O(N²). N empty lists come first, as progress.

    Applying K to a sequence x gives the sequence u that is 0 just outside both ends and has second
    differences −(N + 1)·x, so two running sums do it. One integer carries all five values, each in a
    field of its own; a field never passes N⁶/64, and borrows between fields cancel by the end.
    """
    side, lines = board.rows, board.rows + 1
    width = (lines**6).bit_length()
    field = (1 << width) - 1
    one_in_field = {value: 1 << width * index for index, value in enumerate(VALUES)}
    shift = {value: width * index for index, value in enumerate(VALUES)}

    def marked(row: bytes, weight: int) -> Iterator[int]:
        return map({value: one * weight for value, one in one_in_field.items()}.__getitem__, row)

    slope = [0] * side
    for index, row in enumerate(board.all_rows()):
        slope = list(map(add, slope, marked(row, side - index)))
        yield []

    down = [0] * side
    for row in board.all_rows():
        down = list(map(add, down, slope))
        slope = list(map(sub, slope, marked(row, lines)))
        *bends, first_slope = accumulate(accumulate(down), initial=0)
        across = map(sub, accumulate(repeat(first_slope)), map(lines.__mul__, bends))
        yield [value * (fields >> shift[value] & field) for value, fields in zip(row, across, strict=True)]
