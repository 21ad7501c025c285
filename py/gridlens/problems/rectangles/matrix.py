"""A matrix in `Lanes`, laid out so that its rows and its columns can be halved with a few shifts.

Both halvings turn a sequence x into `detail[k] = x[2k]` and `coarse[k] = x[2k] + 2·x[2k+1] + x[2k+2]`.
Padding with zeros changes no suffix sum. A board gets just enough to be halved down to a few rows and
columns, and only those few are padded to a power of two.
"""

from collections.abc import Iterable
from functools import lru_cache

from gridlens.grid import Grid
from gridlens.lanes import Lanes, first_lanes, stripes

_FEW = 16


def next_power_of_two(number: int) -> int:
    return 1 << (number - 1).bit_length()


class Matrix:
    """`height` rows of `width` lanes each.

    Rows are stored in `_even_first` order. Once columns have been halved, each stored row interleaves
    `stride` rows of the matrix, and only columns can be halved further.
    """

    def __init__(self, lanes: Lanes, height: int, width: int, stride: int = 1) -> None:
        self.lanes, self.height, self.width, self.stride = lanes, height, width, stride

    @classmethod
    def indicators(cls, board: Grid, values: Iterable[int]) -> dict[int, "Matrix"]:
        """For each of the values that is on the board, the matrix with 1 where it is and 0 elsewhere."""
        side = board.rows + -board.rows % max(1, next_power_of_two(board.rows) // _FEW)
        padded = b"".join([board.row(row).ljust(side, b"\0") for row in _even_first(side)])
        cells, everywhere = Lanes.from_bytes(padded, bits=3), first_lanes(side * side)
        masks = {value: cells.equal_to(value, everywhere) for value in values}
        return {value: cls(Lanes([mask]), side, side) for value, mask in masks.items() if mask}

    @classmethod
    def stacked(cls, matrices: dict[int, "Matrix"]) -> "Matrix":
        """Matrices of one shape, one below another, so that the squares of each count as often as its key says."""
        first, copies = next(iter(matrices.values())), []
        for count, matrix in matrices.items():
            copies += [matrix.lanes.doubled()] * (count // 4) + [matrix.lanes] * (count % 4)
        lanes = Lanes.joined(copies, first.height * first.width)
        return cls(lanes, len(copies) * first.height, first.width, first.stride)

    def halve_rows(self) -> tuple["Matrix", "Matrix"]:
        """The detail and the coarse matrix along every column."""
        if self.height % 2:
            return self._padded(_even_first(next_power_of_two(self.height)), self.width).halve_rows()
        height = self.height // 2
        half = height * self.width
        even, odd = self.lanes.within(_first_lanes(half)), self.lanes.ahead(half)
        next_even = Lanes([_next_rows(plane, height, self.width) for plane in even.planes])
        coarse = even + next_even + odd.doubled()
        return Matrix(even, height, self.width), Matrix(coarse, height, self.width)

    def halve_columns(self) -> tuple["Matrix", "Matrix"]:
        """The detail and the coarse matrix along every row.

        Taking every other column leaves gaps. The lower half of the rows moves into them, so the
        result is as dense as before, with half the height and twice the stride.
        """
        height, width, step = (self.height + 1) // 2, self.width, self.stride
        if width // step % 2:
            return self._padded(range(self.height), next_power_of_two(width)).halve_columns()
        half = height * width
        upper_half, even_columns, before_last = _column_masks(half, width, step)
        even_planes, odd_planes = [], []
        for plane in self.lanes.planes:
            upper, lower = plane & upper_half, plane >> half
            # Exchange the odd columns of the upper rows with the even columns of the lower rows.
            exchanged = (upper >> step ^ lower) & even_columns
            even_planes.append(upper ^ exchanged << step)
            odd_planes.append(lower ^ exchanged)
        even, odd = Lanes(even_planes), Lanes(odd_planes)
        coarse = even + even.ahead(2 * step).within(before_last) + odd.doubled()
        return Matrix(even, height, width, 2 * step), Matrix(coarse, height, width, 2 * step)

    def _padded(self, order: Iterable[int], width: int) -> "Matrix":
        """The stored rows in this order, at this width. Rows past the last are zeros."""
        rows = [self.lanes.ahead(row * self.width).within(first_lanes(self.width)) for row in order]
        return Matrix(Lanes.joined(rows, width), len(rows), width, self.stride)


def _even_first(count: int) -> list[int]:
    """The even rows and then the odd ones, each in this same order. An odd number of rows stays as it is."""
    if count % 2:
        return list(range(count))
    half = _even_first(count // 2)
    return [2 * row for row in half] + [2 * row + 1 for row in half]


def _next_rows(plane: int, height: int, width: int) -> int:
    """Put row k + 1 in the place of row k: odd rows follow even ones, and the next even ones follow those."""
    if height % 2:
        return plane >> width
    half = height // 2 * width
    return plane >> half | _next_rows(plane & _first_lanes(half), height // 2, width) << half


# Making a mask costs as much as using it twice.
_first_lanes = lru_cache(maxsize=32)(first_lanes)


@lru_cache(maxsize=16)
def _column_masks(count: int, width: int, step: int) -> tuple[int, int, int]:
    return _first_lanes(count), stripes(step, 2 * step, count), stripes(width - 2 * step, width, count)
