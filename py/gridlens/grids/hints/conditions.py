"""Hints for a solution that fails on one kind of grid, and passes the others."""

from collections.abc import Callable, Iterator
from math import comb
from typing import NamedTuple

from gridlens.grids.case import GridRun
from gridlens.grids.hints.evidence import Evidence
from gridlens.grids.problem import GridProblem
from gridlens.judge.hints import Hint
from gridlens.judge.hints.tips import Tip

_COINCIDENCE = 1e-3
_FEWEST_PASSES = 8
_EXCHANGED = "Look for a place where the numbers of rows and columns are mixed up."
_BOTH_BORDERS = "Check how it handles a cell that touches two opposite borders at once."


class _Condition(NamedTuple):
    id: str
    holds: Callable[[GridRun], bool]
    where: str
    advice: str
    least_failing: float = 0.85
    """The share of such grids that must fail. Large grids hold every value, so most conditions need a high one."""
    tip: Tip | None = None


def detect_condition(evidence: Evidence) -> Hint | None:
    # A second bug may be at work, so only failures that end the same way count.
    def is_failing(run: GridRun) -> bool:
        return run.verdict == evidence.failure.verdict and bool(run.printed) == bool(evidence.failure.printed)

    failing = list(filter(is_failing, evidence.history))
    runs = [run for run in evidence.independent if run.passed or is_failing(run)]
    failures = sum(map(is_failing, runs))
    ranked = []
    for condition in _conditions(evidence.problem):
        inside = sum(map(condition.holds, runs))
        if (
            all(map(condition.holds, failing))
            and failures >= condition.least_failing * inside
            and len(runs) - inside >= _FEWEST_PASSES
        ):
            ranked.append((comb(inside, failures) / comb(len(runs), failures), len(runs) - inside, condition))
    if not ranked:
        return None
    likelihood, passes, best = min(ranked, key=lambda entry: entry[0])
    if likelihood > _COINCIDENCE:
        return None
    return Hint(
        best.id,
        f"Your program seems to go wrong only {best.where}. {best.advice}",
        tip=best.tip,
        evidence=f"Every grid that failed in the same way is of this kind. It passed {passes} grids of other kinds.",
    )


def _conditions(problem: GridProblem) -> Iterator[_Condition]:
    def shape(id: str, holds: Callable[[int, int], bool], where: str, advice: str) -> _Condition:
        return _Condition(id, lambda run: holds(run.grid.rows, run.grid.columns), where, advice, least_failing=0.4)

    yield shape(
        "single-cell",
        lambda m, n: m * n == 1,
        "on 1 x 1 grids",
        "Look for a division by zero, or a loop that never runs when there is only one cell.",
    )
    yield shape("single-line", lambda m, n: m == 1, "on grids of one row", _BOTH_BORDERS)
    yield shape("single-line", lambda m, n: n == 1, "on grids of one column", _BOTH_BORDERS)
    yield shape("single-line", lambda m, n: min(m, n) == 1, "on grids of one row or one column", _BOTH_BORDERS)
    yield shape("not-square", lambda m, n: m > n, "on grids with more rows than columns", _EXCHANGED)
    yield shape("not-square", lambda m, n: m < n, "on grids with more columns than rows", _EXCHANGED)
    yield shape("not-square", lambda m, n: m != n, "on grids that are not square", _EXCHANGED)
    halving = "Look for a division by 2 that drops a remainder."
    yield _Condition("odd-or-even-size", lambda run: run.grid.rows % 2 == 0, "when the number of rows is even", halving)
    yield _Condition("odd-or-even-size", lambda run: run.grid.rows % 2 == 1, "when the number of rows is odd", halving)
    yield _Condition(
        "zero-answer",
        lambda run: not run.answer.value,
        "when the answer is 0",
        "Check the value that the result starts from, and how 0 is reduced and printed.",
        0.4,
    )
    yield _Condition(
        "whole-number-format",
        lambda run: run.answer.value.denominator == 1,
        "when the answer is a whole number",
        "Check how it prints a fraction whose denominator is 1.",
    )
    if not problem.separator:
        yield _Condition(
            "leading-zero",
            _has_leading_zero,
            "when a row begins with 0",
            "Read each row as text, since reading it as a number drops the zeros at the front.",
            0.6,
            "rows-as-text",
        )
    yield _Condition(
        "certain-value",
        lambda run: len(set(run.grid.cells)) == 1,
        "on grids whose cells are all equal",
        "Check what it does when there are no two different values.",
    )
    yield _Condition(
        "certain-value",
        lambda run: len(set(run.grid.cells)) < len(problem.values),
        "when some value is missing from the grid",
        "Check what it does for a value that never appears.",
        0.6,
    )
    for value in (problem.values[-1], problem.values[0]):
        yield _holding(value)


def _holding(value: int) -> _Condition:
    advice = f"Look for an array or loop that leaves out {value}."
    return _Condition("certain-value", lambda run: value in run.grid.cells, f"on grids that contain a {value}", advice)


def _has_leading_zero(run: GridRun) -> bool:
    return 0 in run.grid.cells[:: run.grid.columns]
