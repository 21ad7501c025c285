"""Why a classroom solution is wrong."""

from fractions import Fraction

from gridlens.grid import Grid
from gridlens.problems.classroom.solver import UNIT, Seating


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
