"""A third problem, whole in one file: the mean of a grid of 0 to 3. Its size line has the shape of classroom's."""

from fractions import Fraction
from types import SimpleNamespace
from typing import TypedDict

from gridlens.grids import patterns
from gridlens.grids.cases import Plan
from gridlens.grids.grid import Grid
from gridlens.grids.registry import GridProblem
from gridlens.grids.result import Result


class Summary(TypedDict):
    total: int


def summary(grid, result) -> Summary:
    return {"total": sum(grid.cells)}


def row_total(grid: Grid, row: int) -> int:
    return sum(grid.row(row))


def explanation(grid, answer, printed, hint) -> Summary:
    return summary(grid, answer)


class Mean(GridProblem):
    name = "mean"
    title = "Mean"
    values = range(4)
    square = False
    separator = b" "
    contest_side = 30
    largest_side = 50
    contest_seconds = 2
    contest_memory_mib = 64
    relative_tolerance = False
    samples = ("012/333",)

    cases = SimpleNamespace(
        HARD_PATTERNS={"threes": lambda rows, columns, values, rng: Grid.uniform(rows, columns, 3)},
        FAMILIES={},
        DESIGNED=[Plan("full-size", 30, 30, patterns.random)],
        COVERING=[],
        edge_cases=lambda: [("one-cell", Grid.sketch("2"))],
    )
    diagnosis = SimpleNamespace(
        PROBES=(),
        MISTAKE_RULES=(),
        GENERAL_RULES=(),
        STEPS_OF_SHARED_IDS={},
        common_denominator=lambda grid: len(grid.cells),
        explanation=explanation,
        explanation_lines=lambda grid, *_: [f"The cells add up to {sum(grid.cells)}."],
    )
    views = SimpleNamespace(VIEWS=(row_total,), summary=summary)
    lesson = SimpleNamespace(DIAGRAMS=(), GRIDS={}, OPENINGS=())

    def solve(self, grid):
        value = Fraction(sum(grid.cells), len(grid.cells))
        return Result(self.name, grid.rows, grid.columns, value, str(value))
