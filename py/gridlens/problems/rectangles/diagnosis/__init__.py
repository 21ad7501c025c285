"""Why a rectangles solution is wrong."""

from collections.abc import Iterable, Sequence
from typing import get_args

from gridlens.grid import Grid
from gridlens.problems.diagnosis import Hint, Observation, about_mirrors
from gridlens.problems.rectangles.diagnosis.explaining import explanation, explanation_lines
from gridlens.problems.rectangles.diagnosis.ids import HintId, hint
from gridlens.problems.rectangles.diagnosis.mistakes import fit_mistake
from gridlens.problems.rectangles.diagnosis.pairs import about_pairs, measuring_boards
from gridlens.problems.rectangles.diagnosis.scales import (
    RECOLOURED_BOARDS,
    UNIFORM_BOARDS,
    about_divisor,
    about_weights,
    treats_values_alike,
)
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
    return *UNIFORM_BOARDS, *RECOLOURED_BOARDS.values(), *measuring_boards()


def find_mistake(failing: Grid, seen: Sequence[Observation]) -> Hint | None:
    return about_divisor(seen) or about_weights(seen) or fit_mistake(seen) or about_pairs(seen)


def narrow_down(failing: Grid, seen: Sequence[Observation]) -> Hint | None:
    wrong = [run for run in seen if run.is_wrong]
    if len(wrong) < _FEWEST_RUNS:
        return None
    side = min(run.grid.rows for run in wrong)
    facts = [f"It is wrong from N = {side} on." if side > 1 else "It is wrong even for N = 1."]
    uniform = [run for run in seen if len(set(run.grid.cells)) == 1 and run.grid.rows >= side]
    if len(uniform) >= _FEWEST_RUNS and not any(run.is_wrong for run in uniform):
        facts.append("It is right on boards of one value.")

    is_alike = treats_values_alike(seen)
    if is_alike is False:
        facts.append(
            "When the same pattern is drawn with other values, its output does not scale with them, so the values "
            "are misread, or not counted apart and alike. Look for a sum or table that is not cleared between "
            "values, is "
            "overwritten, or is indexed by the wrong one."
        )
        return hint("values-mixed", " ".join(facts))
    if mirrors := about_mirrors(failing, seen):
        facts += [mirrors, "So it treats the sides unequally: check its indices, loop bounds and running sums."]
    elif is_alike and any(run.is_wrong for run in uniform):
        facts.append("It treats the values alike, so the fault is in how it counts the rectangles or their cells.")
    else:
        return None
    return hint("wrong-total", " ".join(facts))
