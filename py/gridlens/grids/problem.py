"""What the rest of `grids` may know about a problem."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar, cast

from gridlens.errors import InputError, quote
from gridlens.grids.grid import VALUES_TO_DIGITS, Grid
from gridlens.grids.result import Result

if TYPE_CHECKING:
    from functools import partial

    from gridlens.grids.cases import Cases
    from gridlens.grids.diagnosis import Diagnosis
    from gridlens.grids.patterns import Pattern


class Views(Protocol):
    """A problem's `views` module: the numbers behind the page's pictures."""

    @property
    def VIEWS(self) -> Sequence[Callable[..., object]]: ...

    def summary(self, grid: Grid, result: Result) -> Mapping[str, object]:
        """What the first picture needs besides the answer."""


class Lesson(Protocol):
    """A problem's `lesson` module: the numbers behind the diagrams in Learn."""

    @property
    def DIAGRAMS(self) -> Sequence[Callable[..., object]]: ...

    @property
    def GRIDS(self) -> Mapping[str, Grid]:
        """Those that the diagrams open on."""

    @property
    def OPENINGS(self) -> Sequence["partial[Any]"]:
        """What the diagrams ask first. The build answers these, so that they need not wait for Python."""


Modules = tuple["Cases", "Diagnosis", Views, Lesson]
"""A problem assigns its modules to this type, so that mypy checks them."""
_Part = TypeVar("_Part")


class _Module(Generic[_Part]):
    """The module of this attribute's name in the problem's package."""

    def __set_name__(self, _: object, name: str) -> None:
        self._name = name

    def __get__(self, problem: object, _: object) -> _Part:
        return cast(_Part, import_module(f"{type(problem).__module__}.{self._name}"))


class GridProblem(ABC):
    name: str
    title: str
    nicknames: tuple[str, ...] = ()
    """Words in a file's name that show it is for this problem."""
    values: range
    square: bool
    """Whether the size line is one number, N, and not two."""
    separator: bytes
    """What stands between the cells of a row: a space or nothing."""
    contest_side: int
    largest_side: int
    medium_cells = 100**2
    """The most in a medium test. A solution that is one power too slow must pass those easily, even in Python."""
    contest_seconds: float
    contest_memory_mib: int
    relative_tolerance: bool
    """Whether the original judge also accepts a decimal by its relative error."""
    samples: tuple[str, ...]
    """The official samples, written as for `Grid.sketch`."""
    examples: tuple[tuple[str, str], ...] = ()
    """More sketches for the page to offer, each after its name."""
    opening: str | None = None
    """The example that the page opens on, if not the first sample."""

    @abstractmethod
    def solve(self, grid: Grid) -> Result: ...

    def details(self, result: Result) -> dict[str, object]:
        """What `solve --json` prints besides the size and the answer."""
        return {}

    # These modules load on first use, which keeps `gridlens solve` and the page's first answer quick.
    cases, diagnosis, views, lesson = _Module["Cases"](), _Module["Diagnosis"](), _Module[Views](), _Module[Lesson]()

    @property
    def patterns(self) -> dict[str, "Pattern"]:
        from gridlens.grids.patterns import COMMON_PATTERNS

        return {**COMMON_PATTERNS, **self.cases.HARD_PATTERNS}

    def generate(self, rows: int, columns: int, pattern: str = "random", seed: int = 0) -> Grid:
        from random import Random

        patterns = self.patterns
        if pattern not in patterns:
            raise InputError(f"{self.name} has no pattern {quote(pattern)}. Choose from {', '.join(patterns)}.")
        self.check_size(rows, columns)
        # Random drops an integer's sign, but hashes a string whole.
        return patterns[pattern](rows, columns, self.values, Random(str(seed)))

    def size_line(self, rows: int, columns: int) -> str:
        return str(rows) if self.square else f"{rows} {columns}"

    def check_size(self, rows: int, columns: int) -> None:
        if self.square and rows != columns:
            raise InputError(f"a {self.name} grid must be square, but this one is {rows} x {columns}.")
        if not (1 <= rows <= self.largest_side and 1 <= columns <= self.largest_side):
            raise InputError(f"a {self.name} grid has 1 to {self.largest_side} cells a side, not {rows} x {columns}.")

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
