"""What explaining a failure needs from a problem's `diagnosis` module."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, Protocol

from gridlens.grid import Grid
from gridlens.result import Result


class Hint(NamedTuple):
    id: str
    text: str


class Printed(NamedTuple):
    """The number that a solution printed."""

    value: Fraction
    error: Fraction
    """How far from it the number that the solution meant may lie. It is 0 for a fraction."""

    def matches(self, value: Fraction) -> bool:
        return abs(self.value - value) <= self.error


class Diagnosis(Protocol):
    @property
    def HINT_IDS(self) -> Sequence[str]: ...

    def explanation(self, grid: Grid, answer: Result, printed: Printed | None) -> Mapping[str, object]:
        """What the page needs to draw why the answer is right."""

    def explanation_lines(self, grid: Grid, answer: Result, printed: Printed | None) -> list[str]:
        """The same in words."""

    def common_denominator(self, grid: Grid) -> int:
        """What a solution divides its integer total by."""

    def known_mistakes(self, grid: Grid) -> Mapping[str, Fraction]:
        """For each hint, the value that a solution with that mistake finds."""
