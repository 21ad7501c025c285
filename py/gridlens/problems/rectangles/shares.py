"""Each cell's share of the answer.

A score counts ordered pairs of equal cells, and K(r, r')·K(c, c') rectangles hold a pair. A cell's
share is the part of the total that comes from the pairs it begins.
"""

from collections.abc import Iterator, Sequence
from itertools import compress
from operator import mul
from struct import pack, unpack

from gridlens.grid import Cell, Grid
from gridlens.problems.rectangles.solver import VALUES

# A packed row is one integer with a field for each cell, the first cell lowest.
_FIELD_BYTES, _FIELD_BITS = 8, 64
_FULL = (1 << _FIELD_BITS) - 1
_VALUE_TO_BIT = bytes.maketrans(bytes(VALUES), bytes(1 << value for value in VALUES))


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


def row_totals(board: Grid) -> Iterator[Sequence[int]]:
    """`cell_total` for every cell, a row at a time, in O(N²). N empty rows come first, as progress.

    For each value, K is applied down the columns of its marks, and then across the rows. Applying K to a sequence
    x gives the sequence that is 0 just outside both ends and has second differences −(N + 1)·x. So two running sums
    do it, here on whole rows at once. A sum never passes (N + 1)⁶/64, which fits in a field up to N = 3249.
    """
    side, lines = board.rows, board.rows + 1
    values = [value for value in VALUES if value in board.cells]
    # Multiplying by the values is free in the packed rows, as long as the fields have room for it.
    has_room = max(values) * lines**6 // 64 <= _FULL
    weights = values if has_room else [1] * len(values)

    slopes = [0] * len(values)
    for lines_below, marks in zip(range(side, 0, -1), _marks(board, values), strict=True):
        for index, mark in enumerate(marks):
            slopes[index] += weights[index] * lines_below * mark
        yield ()

    downs, lines_after = [0] * len(values), _packed(range(side, 0, -1))
    for row, marks in zip(board.all_rows(), _marks(board, values), strict=True):
        sums = 0
        for index, mark in enumerate(marks):
            downs[index] += slopes[index]
            slopes[index] -= weights[index] * lines * mark
            # Σ K(i, j)·x_j = (N + 1 − i)·Σ j·x_j − (N + 1)·Σ max(j − i, 0)·x_j. Dividing by _FULL adds each field
            # into all those below it, so dividing twice gives the last sum in field i − 1, and leaves the other over.
            sums_of_sums, left_over = divmod(downs[index], _FULL**2)
            across = left_over // _FULL * lines_after - lines * sums_of_sums
            marked_fields = mark - (mark >> _FIELD_BITS)
            sums |= across & marked_fields
        totals = unpack(f"<{side}Q", sums.to_bytes(_FIELD_BYTES * side, "little"))
        yield totals if has_room else list(map(mul, row, totals))


def _marks(board: Grid, values: Sequence[int]) -> Iterator[list[int]]:
    """For each row and value, the packed row with 1 in field j if column j, counting from 1, holds that value."""
    fields, ones = bytearray(_FIELD_BYTES * (board.columns + 1)), _packed([1] * (board.columns + 1))
    for row in board.all_rows():
        fields[_FIELD_BYTES::_FIELD_BYTES] = row.translate(_VALUE_TO_BIT)
        bits = int.from_bytes(fields, "little")
        yield [bits >> value & ones for value in values]


def _packed(fields: Sequence[int]) -> int:
    return int.from_bytes(pack(f"<{len(fields)}Q", *fields), "little")
