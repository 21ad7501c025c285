"""Why a rectangles solution is wrong."""

from fractions import Fraction

from gridlens.grid import Grid
from gridlens.problems.rectangles.solver import count_picks


def common_denominator(grid: Grid) -> int:
    return count_picks(grid.rows)


def known_mistakes(grid: Grid) -> dict[str, Fraction]:
    return {}
