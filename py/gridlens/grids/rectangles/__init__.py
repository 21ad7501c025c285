"""Gambling and rectangles: the expected score of a random rectangle."""

from typing import TYPE_CHECKING

from gridlens.grids.grid import Grid
from gridlens.grids.problem import GridProblem
from gridlens.grids.rectangles.solver import VALUES, expected_score
from gridlens.grids.result import Result

if TYPE_CHECKING:
    from gridlens.grids.problem import Modules
    from gridlens.grids.rectangles import cases, diagnosis, lesson, views

    _CHECKED: Modules = cases, diagnosis, views, lesson


class Rectangles(GridProblem):
    name = "rectangles"
    title = "Rectangles"
    nicknames = ("rect", "gambl", "13127")
    values = VALUES
    square = True
    separator = b" "
    contest_side = 1000
    largest_side = 3200
    contest_seconds = 1
    contest_memory_mib = 256
    relative_tolerance = True
    samples = ("3", "11/12", "11/11")
    examples = (("Islands", "11122111/11233211/12354321/12455311/11343212/11222123/21111135/32111245"),)
    opening = "Islands"

    def solve(self, grid: Grid) -> Result:
        value = expected_score(grid)
        return Result(self.name, grid.rows, grid.columns, value, f"{value.numerator}/{value.denominator}")
