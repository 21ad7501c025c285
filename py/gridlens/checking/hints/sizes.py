"""Failures that begin only on large grids."""

from fractions import Fraction
from typing import TYPE_CHECKING

from gridlens.checking.hints.arithmetic import WIDER, may_wrap, total
from gridlens.checking.hints.ids import hint
from gridlens.checking.judging import Judged, last_place
from gridlens.checking.report import size_of
from gridlens.checking.trials import Trials
from gridlens.problems.diagnosis import Hint

if TYPE_CHECKING:
    from gridlens.checking.lab import Lab

_SHORTEST_LIMIT = 9
_SMALL_CELLS = 36
_CONFIRMATIONS = 3


def about_size(lab: "Lab") -> Trials[Hint | None]:
    """For a solution that fails only on large grids: is it their size, or the size of their numbers?"""
    failure, failed = lab.failure, [run for run in lab.history if not run.passed]
    if any(max(run.grid.rows, run.grid.columns) < _SHORTEST_LIMIT for run in failed) or len(failed) == len(lab.history):
        return None
    if found := _about_drift(lab):
        return found
    fresh = yield from _run_fresh(lab, failure.grid.rows, failure.grid.columns, until_passed=True)
    if fresh and not fresh[-1].passed:
        return (yield from _about_limit(lab))
    return _about_magnitude(lab, passes_same_size=bool(fresh))


def _about_magnitude(lab: "Lab", passes_same_size: bool) -> Hint | None:
    problem, failure = lab.problem, lab.failure
    if not all(run.passed or may_wrap(problem, run) for run in lab.history):
        return None
    whole, passed = total(problem, failure), max(total(problem, run) for run in lab.history if run.passed)
    is_negative = failure.printed is not None and failure.printed.value < 0
    is_densest = passed < whole or len(set(failure.grid.cells)) == 1
    if not (is_negative or passed < 2**63 <= whole or (passes_same_size and is_densest)):
        return None
    same_size = " It passes a grid of the same size with a smaller total." * passes_same_size
    return hint(
        "overflow",
        f"It fails only where the numbers are large: here the total before dividing is {whole}, of "
        f"{whole.numerator.bit_length()} bits.{same_size} So a count, sum or product probably outgrows its type. "
        f"{WIDER}",
    )


def _run_fresh(lab: "Lab", rows: int, columns: int, until_passed: bool) -> Trials[list[Judged]]:
    runs: list[Judged] = []
    while len(runs) < _CONFIRMATIONS and (run := (yield from lab.run(lab.random_grid(rows, columns), True))):
        runs.append(run)
        if run.passed == until_passed:
            break
    return runs


def _about_limit(lab: "Lab") -> Trials[Hint | None]:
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


def _about_drift(lab: "Lab") -> Hint | None:
    """A float's error shows in the runs that pass too, and grows until it is more than the tolerance."""

    def error(run: Judged) -> Fraction:
        if not run.printed or not run.answer.value or "/" in run.text:
            return Fraction(0)
        return (abs(run.printed.value - run.answer.value) - last_place(run.text)) / run.answer.value

    drifting = sum(run.passed and error(run) > 1e-6 for run in lab.history)
    is_exact_when_small = all(error(run) < 1e-5 for run in lab.history if len(run.grid.cells) <= _SMALL_CELLS)
    has_noise = any(0 < error(run) < 1e-6 for run in lab.history)
    if not (lab.decimal and drifting >= 2 and is_exact_when_small and has_noise and 0 < error(lab.failure) < 0.05):
        return None
    return hint(
        "floating-point",
        "Its answers drift from the true ones as the grid grows, until the error passes the tolerance. "
        "That is how a 32-bit float behaves: use double or whole numbers.",
    )
