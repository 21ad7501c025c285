"""The numbers behind the Shares view: the answer by value, and by cell."""

from array import array
from fractions import Fraction
from typing import TypedDict

from gridlens.display import Exact, Heat, Job, exact, heat
from gridlens.grid import Grid, Position, inward
from gridlens.problems.rectangles.shares import cell_total, row_totals
from gridlens.problems.rectangles.solver import VALUES, count_picks, expected_score


class Part(TypedDict):
    value: int
    part: Exact
    portion: float


class Split(TypedDict):
    parts: list[Part]


def split(grid: Grid) -> Job[Split]:
    parts: dict[int, Fraction] = {}
    for value in VALUES:
        yield len(parts) / len(VALUES)
        parts[value] = expected_score(grid, [value])
    whole = sum(parts.values())
    return {
        "parts": [
            {"value": value, "part": exact(part), "portion": float(part / whole)} for value, part in parts.items()
        ]
    }


def share(grid: Grid, cell: Position) -> Exact:
    return exact(Fraction(cell_total(grid, inward(cell)), count_picks(grid.rows)))


def share_map(grid: Grid) -> Job[Heat]:
    picks = count_picks(grid.rows)
    levels, extremes = array("f"), []
    for step, totals in enumerate(row_totals(grid)):
        if totals:
            levels.fromlist([total / picks for total in totals])
            extremes += [min(totals), max(totals)]
        yield step / (2 * grid.rows)
    return heat(levels, Fraction(min(extremes), picks), Fraction(max(extremes), picks))
