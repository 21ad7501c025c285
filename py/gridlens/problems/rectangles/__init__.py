"""Gambling and rectangles: the expected score of a random rectangle."""

from gridlens.grid import Grid
from gridlens.problems.problem import Problem
from gridlens.problems.rectangles.solver import VALUES, expected_score
from gridlens.result import Result


class Rectangles(Problem):
    name = "rectangles"
    values = VALUES
    square = True
    separator = b" "
    contest_side = 1000
    largest_side = 3200
    relative_tolerance = True
    samples = ("3", "11/12", "11/11")

    def solve(self, grid: Grid) -> Result:
        value = expected_score(grid)
        return Result(self.name, grid.rows, grid.columns, value, f"{value.numerator}/{value.denominator}")
