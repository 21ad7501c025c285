"""Why a classroom solution is wrong."""

from fractions import Fraction
from typing import TypedDict

from gridlens.display import Exact, exact
from gridlens.grid import Grid, Position
from gridlens.problems.classroom.solver import UNIT, Seating
from gridlens.problems.diagnosis import Printed
from gridlens.result import Result

HINT_IDS = ()


class ExplainedSwap(TypedDict):
    seats: tuple[Position, Position]
    after: Exact
    gain: Exact


class Explanation(TypedDict):
    before: Exact
    best: ExplainedSwap | None
    """None where no swap helps."""
    found: ExplainedSwap | None
    """A swap that gains just what the solution printed."""


def explanation(grid: Grid, answer: Result, printed: Printed | None) -> Explanation:
    before = answer.total or Fraction(0)
    best = answer.swap and ExplainedSwap(
        seats=answer.swap, after=exact(before + answer.value), gain=exact(answer.value)
    )
    return {"before": exact(before), "best": best, "found": None}


def explanation_lines(grid: Grid, answer: Result, printed: Printed | None) -> list[str]:
    before = answer.total or Fraction(0)
    if not answer.swap:
        return [f"The total attention is {before}, and no swap raises it."]
    first, second = answer.swap
    return [f"Swapping {first} with {second} takes the total attention from {before} to {before + answer.value}."]


def common_denominator(grid: Grid) -> int:
    return UNIT


def known_mistakes(grid: Grid) -> dict[str, Fraction]:
    seating = Seating(grid)
    as_if_apart = max([0, *(swap.gain for swap in seating.swaps_as_if_apart())])
    best = seating.best_swap()
    return {
        "This is the value you get by treating neighbours as if they sat apart. When two neighbours swap, the "
        "difference between them stays, yet each one's own gain counts it as lost. Try neighbouring pairs "
        "separately.": Fraction(as_if_apart, UNIT),
        "This is the total attention after the best swap. The answer is what the swap adds.": Fraction(
            seating.total() + (best.gain if best else 0), UNIT
        ),
    }
