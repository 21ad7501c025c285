"""What the rest of Gridlens may know about a problem."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, cast

from gridlens.errors import InputError
from gridlens.grid import VALUES_TO_DIGITS, Grid
from gridlens.result import Result

if TYPE_CHECKING:
    from gridlens.patterns import Pattern


class Cases(Protocol):
    """A problem's `cases` module: what generating and checking need."""

    HARD_PATTERNS: Mapping[str, "Pattern"]
    LARGE_TESTS: Iterable[tuple[int, int, str]]
    """Rows, columns and pattern name, from small to large."""

    def edge_cases(self) -> Iterable[tuple[str, Grid]]: ...

    def common_denominator(self, grid: Grid) -> int:
        """What a solution divides its integer total by."""

    def known_mistakes(self, grid: Grid) -> Mapping[str, Fraction]:
        """For each hint, the value that a solution with that mistake finds."""


class Views(Protocol):
    """A problem's `views` module: the numbers behind the page's pictures."""

    VIEWS: Mapping[str, Callable[..., Any]]

    def summary(self, grid: Grid, result: Result) -> dict[str, Any]:
        """What the first picture needs besides the answer."""


class Problem(ABC):
    name: str
    values: range
    square: bool
    """Whether the size line is one number, N, and not two."""
    separator: bytes
    """What stands between the cells of a row: a space or nothing."""
    contest_side: int
    largest_side: int
    relative_tolerance: bool
    """Whether the original judge also accepts a decimal by its relative error."""
    samples: tuple[str, ...]
    """The official samples, as sketches."""

    @abstractmethod
    def solve(self, grid: Grid) -> Result: ...

    # These two load on first use, which keeps `gridlens solve` and the page's first answer quick.
    @property
    def cases(self) -> Cases:
        return cast(Cases, import_module(f"{self.__module__}.cases"))

    @property
    def views(self) -> Views:
        return cast(Views, import_module(f"{self.__module__}.views"))

    def size_line(self, rows: int, columns: int) -> str:
        return str(rows) if self.square else f"{rows} {columns}"

    def require_size(self, rows: int, columns: int, line: int | None = None) -> None:
        if self.square and rows != columns:
            raise InputError(f"a {self.name} grid must be square, but this one is {rows} x {columns}.", line)
        if not (1 <= rows <= self.largest_side and 1 <= columns <= self.largest_side):
            raise InputError(
                f"a {self.name} grid has 1 to {self.largest_side} cells a side, not {rows} x {columns}.", line
            )

    def write(self, grid: Grid) -> bytes:
        """The grid as contest text."""
        digits = grid._replace(cells=grid.cells.translate(VALUES_TO_DIGITS))
        lines = [self.size_line(grid.rows, grid.columns).encode()]
        spaced = bytearray(self.separator * (2 * grid.columns - 1))
        for row in digits.all_rows():
            if self.separator:
                spaced[::2] = row
            lines.append(bytes(spaced) or row)
        return b"\n".join(lines) + b"\n"
