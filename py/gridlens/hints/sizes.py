"""Failures that begin only on large grids."""

from fractions import Fraction
from typing import TYPE_CHECKING

from gridlens.checking.judging import Judged, last_place
from gridlens.checking.orders import Judging
from gridlens.grid import size_of
from gridlens.hints.arithmetic import WIDER, may_wrap, total
from gridlens.hints.ids import hint
from gridlens.problems.diagnosis import Hint

if TYPE_CHECKING:
    from gridlens.hints.investigation import Investigation

_SHORTEST_LIMIT = 9
_FLOAT_ERROR = Fraction(1, 10**6)
_LARGEST_DRIFT = Fraction(1, 20)
_CONFIRMATIONS = 3


def about_size(lab: "Investigation") -> Judging[Hint | None]:
    """For a solution that fails only on large grids: is it their size, or the size of their numbers?"""
    failure, failed = lab.failure, [run for run in lab.history if not run.passed]
    if any(max(run.grid.rows, run.grid.columns) < _SHORTEST_LIMIT for run in failed) or len(failed) == len(lab.history):
        return None
    if found := _about_drift(lab):
        return found
    fresh = yield from _run_fresh(lab, failure.grid.rows, failure.grid.columns, until_passed=True)
    if fresh and not fresh[-1].passed:
        return (yield from _about_limit(lab))
    return _about_magnitude(lab, fresh[-1] if fresh else None)


def _about_magnitude(lab: "Investigation", same_size: Judged | None) -> Hint | None:
    """`same_size` is a run that passed."""
    problem, failure = lab.problem, lab.failure
    whole, passed = total(problem, failure), max(total(problem, run) for run in lab.history if run.passed)
    all_may_wrap = all(run.passed or may_wrap(problem, run) for run in lab.history)
    is_negative = failure.printed is not None and failure.printed.value < 0
    is_densest = len(set(failure.grid.cells)) == 1 or (all_may_wrap and passed < whole)
    by_contrast = same_size is not None and is_densest and total(problem, same_size) < whole
    if not by_contrast and not (all_may_wrap and (is_negative or passed < 2**63 <= whole)):
        return None
    contrast = " It passes a grid of the same size with a smaller total." * by_contrast
    if failure.printed and abs(failure.printed.value / failure.answer.value - 1) < _FLOAT_ERROR:
        return hint(
            "floating-point",
            f"It fails only where the numbers are large, and only in their last digits.{contrast} So precision is "
            "probably lost in a float or double: keep every sum in whole numbers.",
        )
    advice = f" {WIDER}" * (whole >= 2**62)
    return hint(
        "overflow",
        f"It fails only where the numbers are large: here the total before dividing is {whole}, of "
        f"{whole.numerator.bit_length()} bits.{contrast} So a count, sum or product probably outgrows its "
        f"type.{advice}",
    )


def _run_fresh(lab: "Investigation", rows: int, columns: int, until_passed: bool) -> Judging[list[Judged]]:
    runs: list[Judged] = []
    while len(runs) < _CONFIRMATIONS and (run := (yield from lab.run(lab.random_grid(rows, columns), True))):
        runs.append(run)
        if run.passed == until_passed:
            break
    return runs


def _about_limit(lab: "Investigation") -> Judging[Hint | None]:
    grid = lab.failure.grid
    smaller = (max(1, grid.rows - 1), max(1, grid.columns - 1))
    fresh = yield from _run_fresh(lab, *smaller, until_passed=False)
    if fresh and all(run.passed for run in fresh):
        passes = f"passes those of {size_of(fresh[0].grid)}"
    else:
        cells = min(len(run.grid.cells) for run in lab.history if not run.passed)
        below = [run.grid for run in lab.history if run.passed and len(run.grid.cells) < cells]
        if cells < _SHORTEST_LIMIT**2 or not below:
            return None
        passes = f"passed every grid up to {size_of(max(below, key=lambda grid: len(grid.cells)))}"
    return hint(
        "size-limit",
        f"The size is what matters: it fails on random grids of {size_of(grid)}, and {passes}. Look for an array "
        "that is too short, an index or product that outgrows its type, or a separate path for large inputs.",
    )


def _about_drift(lab: "Investigation") -> Hint | None:
    """A float's error shows in the runs that pass too, and grows until it is more than the tolerance."""
    failure, errors = lab.failure, [(run, _error(run)) for run in lab.history]
    if not lab.decimal or not 0 < _error(failure) < _LARGEST_DRIFT:
        return None
    is_nearest = _error(failure) * total(lab.problem, failure) < Fraction(1, 2)
    drifting = sum(run.passed and error > _FLOAT_ERROR for run, error in errors)
    if not is_nearest and not (drifting >= 2 and any(0 < error < _FLOAT_ERROR for _, error in errors)):
        return None
    return hint(
        "floating-point",
        "Its answers drift from the true ones as the grid grows, until the error passes the tolerance. "
        "That is how a 32-bit float behaves: use double or whole numbers.",
    )


def _error(run: Judged) -> Fraction:
    """The relative error, beyond what rounding to the printed places accounts for."""
    if not run.printed or not run.answer.value or "/" in run.text:
        return Fraction(0)
    return (abs(run.printed.value - run.answer.value) - last_place(run.text)) / run.answer.value
