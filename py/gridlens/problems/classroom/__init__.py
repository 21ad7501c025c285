"""Classroom Attention: the most that one swap adds to the total attention."""

from fractions import Fraction

from gridlens.grid import Grid
from gridlens.problems.classroom.solver import DIGITS, UNIT, Seating
from gridlens.problems.problem import Problem
from gridlens.result import Result


class Classroom(Problem):
    name = "classroom"
    values = DIGITS
    square = False
    separator = b""
    contest_side = 200
    largest_side = 1000
    relative_tolerance = False
    samples = ("6021/1937/3138",)

    def solve(self, grid: Grid) -> Result:
        seating = Seating(grid)
        value, seats = Fraction(0), None
        if swap := seating.best_swap():
            (row, column), (other_row, other_column) = swap.first, swap.second
            value, seats = Fraction(swap.gain, UNIT), ((row + 1, column + 1), (other_row + 1, other_column + 1))
        total = Fraction(seating.total(), UNIT)
        return Result(self.name, grid.rows, grid.columns, value, str(value), total, seats)
