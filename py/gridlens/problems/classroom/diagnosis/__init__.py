"""Why a classroom solution is wrong."""

from collections.abc import Iterable, Sequence
from typing import get_args

from gridlens.grid import Grid
from gridlens.problems.classroom.diagnosis.explaining import explanation, explanation_lines
from gridlens.problems.classroom.diagnosis.fitting import TELLING_CLASSES, fit_mistake
from gridlens.problems.classroom.diagnosis.ids import HintId, hint
from gridlens.problems.classroom.diagnosis.search import Search
from gridlens.problems.classroom.solver import UNIT
from gridlens.problems.diagnosis import Hint, Observation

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

_NO_GAIN_IS_NEAR = 10**7
# Every swap of unequal digits loses here.
_BEST_ALREADY = tuple(map(Grid.sketch, ("09/90", "090", "27/72", "181/818", "4/6/4")))


def common_denominator(grid: Grid) -> int:
    return UNIT


def probes(failing: Grid) -> Iterable[Grid]:
    return *TELLING_CLASSES, *_BEST_ALREADY


def find_mistake(failing: Grid, seen: Sequence[Observation]) -> Hint | None:
    wrong = [run for run in seen if run.is_wrong]
    if len(wrong) >= 3 and all(not run.answer.value and run.printed.value < 0 for run in wrong):
        return hint(
            "must-swap",
            "It is wrong only where no swap helps, and then prints a negative number. Nobody has to swap, so start "
            "the best gain at 0.",
        )
    if len(wrong) >= 3 and all(abs(run.printed.value) > _NO_GAIN_IS_NEAR for run in wrong):
        return hint(
            "starting-value",
            "Each wrong output is enormous, so a value that stands for infinity, or was never set, reaches the "
            "result. Adding two such values can overflow: skip a pair of digits unless both are in the class.",
        )
    return fit_mistake(seen)


def narrow_down(failing: Grid, seen: Sequence[Observation]) -> Hint | None:
    return Search(failing, seen).narrow_down()
