"""A matrix in `Lanes`, laid out so that its rows and its columns can be halved with a few shifts.

Both halvings turn a sequence x into `detail[k] = x[2k]` and `coarse[k] = x[2k] + 2·x[2k+1] + x[2k+2]`.
Sides are padded with zeros, which changes no suffix sum, so that they can be halved down to `FEW` or less.
"""

from collections.abc import Iterable
from functools import lru_cache

from gridlens.grids.grid import Grid
from gridlens.grids.lanes import Lanes, first_lanes, stripes

FEW = 16


def count_halvings(side: int) -> int:
    return ((side - 1) // FEW).bit_length()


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
        side = board.rows + -board.rows % 2 ** count_halvings(board.rows)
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
        half = height * width
        upper_half, even_columns = _first_lanes(half), _stripes(step, 2 * step, half)
        even_planes, odd_planes = [], []
        for plane in self.lanes.planes:
            upper, lower = plane & upper_half, plane >> half
            # Exchange the odd columns of the upper rows with the even columns of the lower rows.
            exchanged = (upper >> step ^ lower) & even_columns
            even_planes.append(upper ^ exchanged << step)
            odd_planes.append(lower ^ exchanged)
        even, odd = Lanes(even_planes), Lanes(odd_planes)
        coarse = even + even.ahead(2 * step).within(_stripes(width - 2 * step, width, half)) + odd.doubled()
        return Matrix(even, height, width, 2 * step), Matrix(coarse, height, width, 2 * step)

    def sum_rows(self) -> tuple["Matrix", "Matrix"]:
        """For a few rows: the suffix sums along every column, and their total."""
        sums = _suffix_sums(self.lanes, self.width, self.height, 1)
        total = _suffix_sums(sums, self.width, self.height, 1).within(first_lanes(self.width))
        return Matrix(sums, self.height, self.width), Matrix(total, 1, self.width)

    def sum_columns(self) -> tuple["Matrix", "Matrix"]:
        """For a few columns: the suffix sums along every row, and their total."""
        height, width, step = self.height, self.width, self.stride
        sums = _suffix_sums(self.lanes, step, width // step, height)
        total = _suffix_sums(sums, step, width // step, height).within(_stripes(step, width, height * width))
        return Matrix(sums, height, width, step), Matrix(total, height, width, step)


def _suffix_sums(lanes: Lanes, step: int, terms: int, runs: int) -> Lanes:
    """Within each of the runs of so many terms, `step` lanes apart. Each addition doubles the reach of the sums."""
    reach, run = step, terms * step
    while reach < run:
        lanes += lanes.ahead(reach).within(_stripes(run - reach, run, runs * run))
        reach *= 2
    return lanes


def _even_first(count: int) -> list[int]:
    """The even rows and then the odd ones, each in this same order. A few rows stay as they are."""
    if count <= FEW:
        return list(range(count))
    half = _even_first(count // 2)
    return [2 * row for row in half] + [2 * row + 1 for row in half]


def _next_rows(plane: int, height: int, width: int) -> int:
    """Put row k + 1 in the place of row k: odd rows follow even ones, and the next even ones follow those."""
    if height <= FEW:
        return plane >> width
    half = height // 2 * width
    return plane >> half | _next_rows(plane & _first_lanes(half), height // 2, width) << half


# Making a mask costs more than using it.
_first_lanes, _stripes = lru_cache(maxsize=32)(first_lanes), lru_cache(maxsize=64)(stripes)
