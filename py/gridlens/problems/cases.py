"""What generating and checking need from a problem's `cases` module."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from gridlens.grid import Grid
from gridlens.patterns import Pattern


class Cases(Protocol):
    @property
    def HARD_PATTERNS(self) -> Mapping[str, Pattern]: ...

    @property
    def LARGE_TESTS(self) -> Iterable[tuple[int, int, str]]:
        """Rows, columns and pattern name, from small to large."""

    def edge_cases(self) -> Iterable[tuple[str, Grid]]: ...
