"""Why a rectangles solution is wrong."""

from collections.abc import Iterable, Sequence
from typing import get_args

from gridlens.grid import Grid
from gridlens.problems.diagnosis import Hint, Observation, about_mirrors
from gridlens.problems.rectangles.diagnosis.explaining import explanation, explanation_lines
from gridlens.problems.rectangles.diagnosis.ids import HintId, hint
from gridlens.problems.rectangles.diagnosis.mistakes import fit_mistake
from gridlens.problems.rectangles.diagnosis.pairs import about_pairs, measuring_boards
from gridlens.problems.rectangles.diagnosis.scales import UNIFORM_BOARDS, about_divisor, about_weights
from gridlens.problems.rectangles.solver import count_picks

__all__ = [
    "HINT_IDS",
    "common_denominator",
    "explanation",
    "explanation_lines",
    "find_mistake",
    "narrow_down",
    "probes",
]

HINT_IDS = get_args(HintId)

_FEWEST_RUNS = 4


def common_denominator(grid: Grid) -> int:
    return count_picks(grid.rows)


def probes(failing: Grid) -> Iterable[Grid]:
    return *UNIFORM_BOARDS, *measuring_boards()


def find_mistake(failing: Grid, seen: Sequence[Observation]) -> Hint | None:
    return about_divisor(seen) or about_weights(seen) or fit_mistake(seen) or about_pairs(seen)


def narrow_down(failing: Grid, seen: Sequence[Observation]) -> Hint | None:
    wrong = [run for run in seen if run.is_wrong]
    if len(wrong) < _FEWEST_RUNS:
        return None
    side = min(run.grid.rows for run in wrong)
    uniform = [run for run in seen if len(set(run.grid.cells)) == 1 and run.grid.rows >= side]
    start = f"Its total is wrong from N = {side} on." if side > 1 else "Its total is wrong even for N = 1."
    if mirrors := about_mirrors(failing, seen):
        return hint(
            "wrong-total",
            f"{start} {mirrors} So it treats the sides of the board unequally: look for an index that is off by one, "
            "or a row taken for a column.",
        )
    if len(uniform) >= _FEWEST_RUNS and not any(run.is_wrong for run in uniform):
        return hint(
            "values-mixed", f"{start} It is right on boards of one value, so look at how it keeps the values apart."
        )
    if by_value := _carried_over(seen):
        return by_value
    if any(run.is_wrong for run in uniform):
        return hint(
            "wrong-total",
            f"{start} It is wrong on a board of one value too, so the fault is in how it counts or scores the "
            "rectangles, not in telling values apart.",
        )
    return None


def _carried_over(seen: Sequence[Observation]) -> Hint | None:
    right = [run.grid.cells[0] for run in seen if run.grid in UNIFORM_BOARDS and not run.is_wrong]
    if not 0 < len(right) < sum(run.grid in UNIFORM_BOARDS for run in seen):
        return None
    values = " or ".join(f"{value}s" for value in sorted(right))
    return hint(
        "values-mixed",
        f"It is right on a 2 x 2 board of only {values}, but not on one of any other value. So it does not treat the "
        "values alike: look for a sum or table that is not cleared between them, or is overwritten.",
    )
