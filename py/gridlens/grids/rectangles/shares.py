"""Each cell's share of the answer.

A score counts ordered pairs of equal cells, and K(r, r')·K(c, c') rectangles hold a pair. A cell's
total is its share times the number of picks: the part of all scores that comes from the pairs it begins.

Whole rows are worked on at once, as integers with a field of 24 bits for each cell, the first cell lowest. That is
the widest whole number of bytes that Python divides by quickly. A total needs up to 67 bits, so a row of totals is
three integers. Each has every third cell, in its usual place, with the next two fields as room.
"""

from array import array
from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import mul
from random import Random

from gridlens.grids.grid import Cell, Grid
from gridlens.grids.lanes import Lanes
from gridlens.grids.rectangles.solver import VALUES

Thirds = Sequence[int]

_FIELD_BYTES, _FIELD_BITS, _TOTAL_BITS = 3, 24, 72
_FULL = (1 << _FIELD_BITS) - 1
_VALUE_TO_BIT = bytes.maketrans(bytes(VALUES), bytes(1 << value for value in VALUES))


def line_choices(side: int, one: int, other: int) -> tuple[int, int]:
    """How many lines lie before both of two rows, and how many after. K is their product."""
    return min(one, other) + 1, side - max(one, other)


def cell_total(board: Grid, cell: Cell) -> int:
    value = board.at(cell)
    down, across = ([mul(*line_choices(board.rows, at, to)) for to in range(board.rows)] for at in cell)
    as_binary = bytes(b"01"[byte == value] for byte in range(256))
    # As in a row that is read as a binary number, the last cell is the lowest lane.
    planes = (bytes(b"01"[each >> bit & 1] for each in across) for bit in range(max(across).bit_length()))
    weights = Lanes([int(plane, 2) for plane in planes])
    rows = (weights.total_in(int(row.translate(as_binary), 2)) for row in board.all_rows())
    return value * sum(map(mul, down, rows))


def row_totals(board: Grid) -> Iterator[Thirds]:
    """`cell_total` for every cell, a row at a time, in O(N²). N empty rows come first, as progress.

    For each value, K is applied across each row of its marks, and then down the columns. Applying K to a sequence
    x gives the sequence that is 0 just outside both ends and has second differences −(N + 1)·x. So two running sums
    do it, once the first slope is known. A field holds at most N(N + 1)/2, and a total
    5(N + 1)⁶/64, so N may go up to 5000.
    """
    side, lines = board.rows, board.rows + 1
    values = [value for value in VALUES if value in board.cells]
    weighted = [0] * len(values)
    for lines_below, marks in zip(range(side, 0, -1), _marks(board, values), strict=True):
        weighted = [before + lines_below * mark for before, mark in zip(weighted, marks, strict=True)]
        yield ()

    columns = (_unpacked(each, side, _FIELD_BYTES) for each in weighted)
    slopes = [_thirds([value * each for each in _times_k(row)]) for value, row in zip(values, columns, strict=True)]
    totals, fields, lines_after = [[0, 0, 0] for _ in values], _thirds([_FULL] * side), _thirds(range(side, 0, -1))
    for marks in _marks(board, values):
        row = [0, 0, 0]
        for value, mark, slope, total in zip(values, marks, slopes, totals, strict=True):
            # Σ K(i, j)·x_j = (N + 1 − i)·Σ j·x_j − (N + 1)·Σ max(j − i, 0)·x_j. Dividing by _FULL adds each field
            # into all those below it, so dividing twice gives the last sum for every i, and leaves the other over.
            sums_of_sums, left_over = divmod((mark << _FIELD_BITS) // _FULL, _FULL)
            for third in range(3):
                total[third] += slope[third]
                slope[third] -= value * lines * left_over * lines_after[third]
                slope[third] += value * lines**2 * (sums_of_sums & fields[third])
                own = mark & fields[third]
                row[third] |= total[third] & ((own << _TOTAL_BITS) - own)
        yield row


def levels(rows: Sequence[Thirds], side: int) -> "array[int]":
    """The totals in reading order, cut to the leading bits of the most that a board of this size could have."""
    shift = max(0, (VALUES[-1] * (side + 1) ** 6 // 64).bit_length() - _FIELD_BITS)
    fields = _thirds([_FULL] * side)
    cut = (sum(third >> shift & mask for third, mask in zip(row, fields, strict=True)) for row in rows)
    narrow = b"".join(row.to_bytes(_FIELD_BYTES * side, "little") for row in cut)
    wide = bytearray(4 * side * len(rows))
    for byte in range(_FIELD_BYTES):
        wide[byte::4] = narrow[byte::_FIELD_BYTES]
    return array("i", wide)


def extremes(rows: Sequence[Thirds], side: int) -> tuple[int, int]:
    """The least and the greatest total. Only a row that sets a record is unpacked, and in random order few do."""
    records: list[int] = []
    for third, ones in enumerate(_thirds([1] * side)[:side]):
        # Subtracting a larger total clears the spare bit above it.
        spare_bits = ones << _TOTAL_BITS - 1
        floor = ceiling = 0
        for row in Random(0).sample(rows, len(rows)):
            packed = row[third]
            if not ceiling or (packed + floor) & (ceiling - packed) & spare_bits != spare_bits:
                found = _unpacked(packed >> third * _FIELD_BITS, len(range(third, side, 3)), _TOTAL_BITS // 8)
                records = [min(records + found), max(records + found)]
                floor, ceiling = spare_bits - records[0] * ones, spare_bits + records[1] * ones
    return records[0], records[1]


def _times_k(row: Sequence[int]) -> list[int]:
    lines = len(row) + 1
    first_slope = sum(map(mul, range(len(row), 0, -1), row))
    return list(accumulate(accumulate((-lines * each for each in row[:-1]), initial=first_slope)))


def _marks(board: Grid, values: Sequence[int]) -> Iterator[list[int]]:
    """For each row and value, the packed row with a 1 for each cell that holds that value."""
    fields, ones = bytearray(_FIELD_BYTES * board.columns), sum(_thirds([1] * board.columns))
    for row in board.all_rows():
        fields[::_FIELD_BYTES] = row.translate(_VALUE_TO_BIT)
        bits = int.from_bytes(fields, "little")
        yield [bits >> value & ones for value in values]


def _thirds(row: Sequence[int]) -> list[int]:
    parts = (b"".join(each.to_bytes(_TOTAL_BITS // 8, "little") for each in row[third::3]) for third in range(3))
    return [int.from_bytes(part, "little") << third * _FIELD_BITS for third, part in enumerate(parts)]


def _unpacked(packed: int, count: int, width: int) -> list[int]:
    data = packed.to_bytes(count * width, "little")
    return [int.from_bytes(data[start : start + width], "little") for start in range(0, len(data), width)]
