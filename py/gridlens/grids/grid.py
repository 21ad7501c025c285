"""The immutable grid. Rows and columns count from 0 here, and from 1 wherever a user sees them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

Cell = tuple[int, int]
Position = tuple[int, int]
"""A cell as people and other programs count it, from 1."""

DIGITS_TO_VALUES = bytes.maketrans(b"0123456789", bytes(range(10)))
VALUES_TO_DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")


class Grid(NamedTuple):
    rows: int
    columns: int
    cells: bytes
    """One value a byte, in reading order."""

    @classmethod
    def of(cls, rows: Iterable[Iterable[int]]) -> "Grid":
        packed = [bytes(row) for row in rows]
        return cls(len(packed), len(packed[0]), b"".join(packed))

    @classmethod
    def sketch(cls, text: str) -> "Grid":
        """The grid written like "6021/1937/3138"."""
        return cls.of(map(int, row) for row in text.split("/"))

    @classmethod
    def uniform(cls, rows: int, columns: int, value: int) -> "Grid":
        return cls(rows, columns, bytes([value]) * (rows * columns))

    def at(self, cell: Cell) -> int:
        return self.cells[cell[0] * self.columns + cell[1]]

    def row(self, row: int) -> bytes:
        return self.cells[row * self.columns : (row + 1) * self.columns]

    def all_rows(self) -> Iterator[bytes]:
        return map(self.row, range(self.rows))

    def positions(self) -> Iterator[Cell]:
        return ((row, column) for row in range(self.rows) for column in range(self.columns))

    def changed(self, values: dict[Cell, int]) -> "Grid":
        cells = bytearray(self.cells)
        for (row, column), value in values.items():
            cells[row * self.columns + column] = value
        return self._replace(cells=bytes(cells))

    def transposed(self) -> "Grid":
        return Grid.of(self.cells[column :: self.columns] for column in range(self.columns))

    def only_rows(self, rows: Sequence[int]) -> "Grid":
        return Grid.of(map(self.row, rows))

    def only(self, rows: Sequence[int], columns: Sequence[int]) -> "Grid":
        return self.only_rows(rows).transposed().only_rows(columns).transposed()


def size_of(grid: Grid) -> str:
    return f"{grid.rows} x {grid.columns}"


def to_one_based(cell: Cell) -> Position:
    return cell[0] + 1, cell[1] + 1


def to_zero_based(cell: Position) -> Cell:
    return cell[0] - 1, cell[1] - 1
