"""Why the expected answer is right: the total of all scores, value by value, divided by the number of rectangles."""

from typing import TypedDict

from gridlens.errors import counted
from gridlens.grids.diagnosis import Printed
from gridlens.grids.display import Exact, exact
from gridlens.grids.grid import Grid
from gridlens.grids.rectangles.solver import VALUES, count_picks, expected_score
from gridlens.grids.result import Result
from gridlens.judge.hints import Hint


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


def explanation(grid: Grid, answer: Result, printed: Printed | None, hint: Hint | None) -> Explanation:
    picks = count_picks(grid.rows)
    totals = {value: expected_score(grid, [value]) * picks for value in VALUES if value in grid.cells}
    return {
        "by_value": [{"value": value, "total": str(total)} for value, total in totals.items()],
        "total": str(answer.value * picks),
        "picks": str(picks),
        "answer": exact(answer.value),
    }


def explanation_lines(grid: Grid, answer: Result, printed: Printed | None, hint: Hint | None) -> list[str]:
    parts = explanation(grid, answer, printed, hint)
    return [
        f"Each value scores value × count² in a rectangle. Over {counted(int(parts['picks']), 'rectangle')}, that "
        "adds up to:",
        *(f"  {part['total']} for the {part['value']}s" for part in parts["by_value"]),
        f"The average is {parts['total']}/{parts['picks']}, which in lowest terms is {answer.answer}.",
    ]
