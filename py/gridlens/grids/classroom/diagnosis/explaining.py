"""Why the expected answer is right: the best swap, beside the one that the solution seems to have found."""

from fractions import Fraction
from typing import TypedDict

from gridlens.grids.classroom.diagnosis.swaps import Swap, Swaps, in_twelfths
from gridlens.grids.classroom.solver import UNIT
from gridlens.grids.diagnosis import Printed
from gridlens.grids.display import Exact, exact
from gridlens.grids.grid import Grid, Position, to_one_based, to_zero_based
from gridlens.grids.result import Result
from gridlens.judge.hints import Hint

_MOST_CELLS_SEARCHED = 200 * 200

_Gaining = tuple[Swap, Fraction]


class ExplainedSwap(TypedDict):
    seats: tuple[Position, Position]
    after: Exact
    gain: Exact


class Explanation(TypedDict):
    before: Exact
    best: ExplainedSwap | None
    """None where no swap helps."""
    found: ExplainedSwap | None
    """A swap that gains exactly what the solution printed."""


def explanation(grid: Grid, answer: Result, printed: Printed | None, hint: Hint | None) -> Explanation:
    before = answer.total or Fraction(0)

    def explained(swap: Swap, gain: Fraction) -> ExplainedSwap:
        return {
            "seats": (to_one_based(swap.first), to_one_based(swap.second)),
            "after": exact(before + gain),
            "gain": exact(gain),
        }

    best, found = _best(grid, answer), _found(grid, answer, printed, hint)
    return {"before": exact(before), "best": best and explained(*best), "found": found and explained(*found)}


def explanation_lines(grid: Grid, answer: Result, printed: Printed | None, hint: Hint | None) -> list[str]:
    before = answer.total or Fraction(0)
    lines = [f"The total attention is {before}, and no swap raises it."]
    if best := _best(grid, answer):
        swap, gain = best
        digits = f"the {grid.at(swap.first)} and the {grid.at(swap.second)}"
        lines = [
            f"The best swap is {swap}, as (row, column). It swaps {digits}.",
            f"That raises the total attention from {before} to {before + gain}, a gain of {gain}.",
        ]
    if found := _found(grid, answer, printed, hint):
        lines.append(f"Your output, {found[1]}, is what swapping {found[0]} would gain.")
    return lines


def _best(grid: Grid, answer: Result) -> _Gaining | None:
    return answer.swap and (Swap(grid, *map(to_zero_based, answer.swap)), answer.value)


def _found(grid: Grid, answer: Result, printed: Printed | None, hint: Hint | None) -> _Gaining | None:
    # With any other cause, a swap that gains the printed amount is a coincidence.
    if hint and not hint.id.startswith(("misses-", "must-swap")):
        return None
    if not printed or printed.matches(answer.value) or len(grid.cells) > _MOST_CELLS_SEARCHED:
        return None
    if not (twelfths := in_twelfths(printed)):
        return None
    swap = next(Swaps(grid).gaining(twelfths), None)
    return swap and (swap, Fraction(twelfths, UNIT))
