"""Classroom Attention: the most that one swap adds to the total attention."""

from fractions import Fraction
from typing import TYPE_CHECKING

from gridlens.grids.classroom.solver import DIGITS, UNIT, Seating
from gridlens.grids.grid import Grid
from gridlens.grids.problem import GridProblem
from gridlens.grids.result import Result

if TYPE_CHECKING:
    from gridlens.grids.classroom import cases, diagnosis, lesson, views
    from gridlens.grids.problem import Modules

    _CHECKED: Modules = cases, diagnosis, views, lesson


class Classroom(GridProblem):
    name = "classroom"
    title = "Classroom"
    nicknames = ("class", "klass", "attention", "swap", "7177")
    values = DIGITS
    square = False
    separator = b""
    contest_side = 200
    largest_side = 1000
    medium_cells = 15**2
    contest_seconds = 1
    contest_memory_mib = 1024
    relative_tolerance = False
    samples = ("6021/1937/3138",)
    examples = (
        ("Neighbours", "009"),
        ("No swap helps", "09/90"),
        ("Cliques", "01123677/10124788/11235899/22346898/43456787/54556676"),
    )

    def solve(self, grid: Grid) -> Result:
        seating = Seating(grid)
        value, seats = Fraction(0), None
        if swap := seating.best_swap():
            (row, column), (other_row, other_column) = swap.first, swap.second
            value, seats = Fraction(swap.gain, UNIT), ((row + 1, column + 1), (other_row + 1, other_column + 1))
        total = Fraction(seating.total(), UNIT)
        return Result(self.name, grid.rows, grid.columns, value, str(value), total, seats)

    def details(self, result: Result) -> dict[str, object]:
        return {"total": str(result.total), "swap": result.swap}
