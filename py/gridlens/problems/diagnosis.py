"""What explaining a failure needs from a problem's `diagnosis` module."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Protocol

from gridlens.grid import Grid


class Diagnosis(Protocol):
    def common_denominator(self, grid: Grid) -> int:
        """What a solution divides its integer total by."""

    def known_mistakes(self, grid: Grid) -> Mapping[str, Fraction]:
        """For each hint, the value that a solution with that mistake finds."""
