"""What generating and checking need from a problem's `cases` module. docs/tests.md has the design."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Protocol

from gridlens.grids.grid import Grid
from gridlens.grids.patterns import Pattern


class Plan(NamedTuple):
    """A test that is made only when its turn comes."""

    name: str
    rows: int
    columns: int
    pattern: Pattern

    @staticmethod
    def drawn(name: str, sketch: str) -> "Plan":
        grid = Grid.sketch(sketch)
        return Plan(name, grid.rows, grid.columns, lambda *_: grid)


class Cases(Protocol):
    @property
    def HARD_PATTERNS(self) -> Mapping[str, Pattern]:
        """Offered by `generate`, so a seed must always give the same grid."""

    @property
    def FAMILIES(self) -> Mapping[str, Pattern]:
        """More kinds of random test, at any size. These are free to change."""

    @property
    def DESIGNED(self) -> Iterable[Plan]:
        """With the samples and the edge cases these make a pack, so there are at most 100 in all."""

    @property
    def COVERING(self) -> Iterable[Plan]:
        """Small tests, one for each feature that chance may leave out. A check runs all, though a pack lacks room."""

    def edge_cases(self) -> Iterable[tuple[str, Grid]]: ...
