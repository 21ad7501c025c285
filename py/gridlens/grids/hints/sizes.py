"""Hints for a solution that fails only on large grids."""

from fractions import Fraction

from gridlens.grids.case import GridRun
from gridlens.grids.comparing import last_place
from gridlens.grids.grid import size_of
from gridlens.grids.hints.arithmetic import may_wrap, total
from gridlens.grids.hints.evidence import Evidence
from gridlens.judge.hints import Hint

_SHORTEST_LIMIT = 9
_FLOAT_ERROR = Fraction(1, 10**6)
_LARGEST_DRIFT = Fraction(1, 20)


def fails_only_when_large(evidence: Evidence) -> bool:
    failed = [run.grid for run in evidence.history if not run.passed]
    return len(failed) < len(evidence.history) and all(max(grid[:2]) >= _SHORTEST_LIMIT for grid in failed)


def detect_magnitude(evidence: Evidence) -> Hint | None:
    problem, failure = evidence.problem, evidence.failure
    same_size = evidence.same_size[-1] if evidence.same_size else None
    if not fails_only_when_large(evidence) or (same_size and not same_size.passed):
        return None
    whole, passed = total(problem, failure), max(total(problem, run) for run in evidence.history if run.passed)
    all_may_wrap = all(run.passed or may_wrap(problem, run) for run in evidence.history)
    is_negative = failure.printed is not None and failure.printed.value < 0
    is_densest = len(set(failure.grid.cells)) == 1 or (all_may_wrap and passed < whole)
    by_contrast = same_size is not None and is_densest and total(problem, same_size) < whole
    if not by_contrast and not (all_may_wrap and (is_negative or passed < 2**63 <= whole)):
        return None
    contrast = " It passes a grid of the same size with a smaller total." if by_contrast else ""
    if failure.printed and abs(failure.printed.value / failure.answer.value - 1) < _FLOAT_ERROR:
        return Hint(
            "floating-point",
            "Your program probably loses digits in floating point when the numbers get large. Keep every sum in "
            "whole numbers.",
            tip="no-floats",
            evidence=f"It fails only when the numbers are large, and only in their last digits.{contrast}",
        )
    return Hint(
        "overflow",
        "Your program probably overflows: a number gets too large for its type. Use a wider integer type for counts, "
        "sums and products.",
        tip="128-bits" if whole >= 2**62 else "64-bits",
        evidence=(
            f"It fails only when the numbers are large. Here the total before dividing is {whole}, which needs "
            f"{whole.numerator.bit_length()} bits.{contrast}"
        ),
    )


def detect_size_limit(evidence: Evidence) -> Hint | None:
    if not evidence.same_size or evidence.same_size[-1].passed:
        return None
    grid, fresh = evidence.failing, evidence.one_size_smaller
    if fresh and all(run.passed for run in fresh):
        passes = f"passed those of {size_of(fresh[0].grid)}"
    else:
        cells = min(len(run.grid.cells) for run in evidence.history if not run.passed)
        below = [run.grid for run in evidence.history if run.passed and len(run.grid.cells) < cells]
        if cells < _SHORTEST_LIMIT**2 or not below:
            return None
        passes = f"passed every grid tried up to {size_of(max(below, key=lambda grid: len(grid.cells)))}"
    return Hint(
        "size-limit",
        "Your program works on small grids, but fails on larger ones. Look for an array that is too short, a number "
        "that overflows, or code that runs only for large grids.",
        evidence=f"It failed on random grids of {size_of(grid)}, and {passes}.",
    )


def detect_drift(evidence: Evidence) -> Hint | None:
    """A float's error shows in the runs that pass too, and grows until it is more than the tolerance."""
    failure, errors = evidence.failure, [(run, _error(run)) for run in evidence.history]
    if not evidence.decimal or not fails_only_when_large(evidence) or not 0 < _error(failure) < _LARGEST_DRIFT:
        return None
    is_nearest = _error(failure) * total(evidence.problem, failure) < Fraction(1, 2)
    drifting = sum(run.passed and error > _FLOAT_ERROR for run, error in errors)
    if not is_nearest and not (drifting >= 2 and any(0 < error < _FLOAT_ERROR for _, error in errors)):
        return None
    return Hint(
        "floating-point",
        "Your program probably uses 32-bit floating-point numbers, which are not precise enough. Use 64-bit ones, or "
        "count in whole numbers.",
        tip="double",
        evidence="Its error grows with the grid, until it is more than the problem allows.",
    )


def _error(run: GridRun) -> Fraction:
    """The relative error, beyond what rounding to the printed places accounts for."""
    if not run.printed or not run.answer.value or "/" in run.text:
        return Fraction(0)
    return (abs(run.printed.value - run.answer.value) - last_place(run.text)) / run.answer.value
