"""Why a rectangles solution is wrong."""

from fractions import Fraction
from typing import TypedDict

from gridlens.display import Exact, exact
from gridlens.grid import Grid
from gridlens.problems.diagnosis import Printed
from gridlens.problems.rectangles.solver import VALUES, count_picks, expected_score
from gridlens.result import Result

HINT_IDS = ()


class ValueTotal(TypedDict):
    value: int
    total: str
    """value · count², summed over all picks."""


class Explanation(TypedDict):
    by_value: list[ValueTotal]
    """Only the values that are on the board."""
    total: str
    picks: str
    answer: Exact


def explanation(grid: Grid, answer: Result, printed: Printed | None) -> Explanation:
    picks = count_picks(grid.rows)
    totals = {value: expected_score(grid, [value]) * picks for value in VALUES if value in grid.cells}
    return {
        "by_value": [{"value": value, "total": str(total)} for value, total in totals.items()],
        "total": str(answer.value * picks),
        "picks": str(picks),
        "answer": exact(answer.value),
    }


def explanation_lines(grid: Grid, answer: Result, printed: Printed | None) -> list[str]:
    parts = explanation(grid, answer, printed)
    return [
        *(f"The {part['value']}s score {part['total']} over all picks." for part in parts["by_value"]),
        f"That is {parts['total']} over {parts['picks']} picks, or {answer.answer}.",
    ]


def common_denominator(grid: Grid) -> int:
    return count_picks(grid.rows)


def known_mistakes(grid: Grid) -> dict[str, Fraction]:
    return {}
