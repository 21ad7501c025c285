"""A matrix in `Lanes`, laid out so that its rows and its columns can be halved with a few shifts.

Both halvings turn a sequence x into `detail[k] = x[2k]` and `coarse[k] = x[2k] + 2·x[2k+1] + x[2k+2]`.
Sides are padded with zeros to a power of two, which changes no suffix sum.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from gridlens.grid import Grid
from gridlens.lanes import Lanes, first_lanes, stripes


class Sheet(NamedTuple):
    """`height` rows of `width` lanes each.

    Rows are stored in bit-reversed order, so the even ones are the first half and the odd ones the
    second. Once columns have been halved, each stored row interleaves `stride` rows of the matrix,
    and only columns can be halved further.
    """

    lanes: Lanes
    height: int
    width: int
    stride: int = 1

    @staticmethod
    def halvings(side: int) -> int:
        return (side - 1).bit_length()

    @classmethod
    def indicators(cls, board: Grid, values: Iterable[int]) -> dict[int, "Sheet"]:
        """For each of the values that is on the board, the sheet with 1 where it is and 0 elsewhere."""
        side = 1 << cls.halvings(board.rows)
        padded = b"".join(board.row(row).ljust(side, b"\0") for row in _bit_reversed(side))
        cells, everywhere = Lanes.from_bytes(padded, bits=3), first_lanes(side * side)
        masks = {value: cells.equal_to(value, everywhere) for value in values}
        return {value: cls(Lanes([mask]), side, side) for value, mask in masks.items() if mask}

    @classmethod
    def stacked(cls, sheets: dict[int, "Sheet"]) -> "Sheet":
        """Sheets of one shape, one below another, each as many times as its key says."""
        _, height, width, stride = next(iter(sheets.values()))
        copies = [sheet.lanes for count, sheet in sheets.items() for _ in range(count)]
        lanes = Lanes.merged(copy.ahead(-index * height * width) for index, copy in enumerate(copies))
        return cls(lanes, len(copies) * height, width, stride)

    def halve_rows(self) -> tuple["Sheet", "Sheet"]:
        """The detail and the coarse sheet along every column."""
        height = self.height // 2
        half = height * self.width
        even, odd = self.lanes.within(first_lanes(half)), self.lanes.ahead(half)
        next_even = Lanes([_next_rows(plane, height, self.width) for plane in even.planes])
        coarse = even + odd.doubled() + next_even
        return Sheet(even, height, self.width), Sheet(coarse, height, self.width)

    def halve_columns(self) -> tuple["Sheet", "Sheet"]:
        """The detail and the coarse sheet along every row.

        Taking every other column leaves gaps. The lower half of the rows moves into them, so the
        result is as dense as before, with half the height and twice the stride.
        """
        height, stride = (self.height + 1) // 2, 2 * self.stride
        upper_half, even_columns, before_last = _column_masks(height, self.width, stride)
        even_planes, odd_planes = [], []
        for plane in self.lanes.planes:
            upper, lower = plane & upper_half, plane >> height * self.width
            # Exchange the odd columns of the upper rows with the even columns of the lower rows.
            exchanged = (upper >> self.stride ^ lower) & even_columns
            even_planes.append(upper ^ exchanged << self.stride)
            odd_planes.append(lower ^ exchanged)
        even, odd = Lanes(even_planes), Lanes(odd_planes)
        coarse = even + odd.doubled() + even.ahead(stride).within(before_last)
        return Sheet(even, height, self.width, stride), Sheet(coarse, height, self.width, stride)


def _bit_reversed(count: int) -> list[int]:
    order = [0]
    while len(order) < count:
        order = [2 * row for row in order] + [2 * row + 1 for row in order]
    return order


def _next_rows(plane: int, height: int, width: int) -> int:
    """Put row k + 1 in the place of row k: odd rows follow even ones, and the next even ones follow those."""
    if height == 1:
        return 0
    half = height // 2 * width
    return plane >> half | _next_rows(plane & first_lanes(half), height // 2, width) << half


@lru_cache(maxsize=16)
def _column_masks(height: int, width: int, stride: int) -> tuple[int, int, int]:
    count = height * width
    return first_lanes(count), stripes(stride // 2, stride, count), stripes(width - stride, width, count)
