"""A kind of grid on which a solution fails, while it passes every other."""

from collections.abc import Callable, Iterator
from math import comb
from typing import NamedTuple

from gridlens.grids.case import GridRun
from gridlens.grids.hints.evidence import Evidence
from gridlens.grids.problem import GridProblem
from gridlens.judge.hints import Hint

_COINCIDENCE = 1e-3
_FEWEST_PASSES = 8
_EXCHANGED = "The numbers of rows and columns are probably mixed up somewhere."
_BOTH_BORDERS = "There a cell lies on two opposite borders at once."


class _Condition(NamedTuple):
    id: str
    holds: Callable[[GridRun], bool]
    where: str
    advice: str
    least_failing: float = 0.85
    """The share of such grids that must fail. Large grids hold every value, so most conditions need a high one."""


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
        best.id, f"It fails like this only {best.where}, and passed {passes} grids of other kinds. {best.advice}"
    )


def _conditions(problem: GridProblem) -> Iterator[_Condition]:
    def shape(id: str, holds: Callable[[int, int], bool], where: str, advice: str) -> _Condition:
        return _Condition(id, lambda run: holds(run.grid.rows, run.grid.columns), where, advice, least_failing=0.4)

    yield shape(
        "single-cell",
        lambda m, n: m * n == 1,
        "on 1 x 1 grids",
        "A lone cell has no neighbour and is in no pair: look for a division by zero, or a loop that never runs.",
    )
    yield shape("single-line", lambda m, n: m == 1, "on grids of one row", _BOTH_BORDERS)
    yield shape("single-line", lambda m, n: n == 1, "on grids of one column", _BOTH_BORDERS)
    yield shape("single-line", lambda m, n: min(m, n) == 1, "on grids of one row or one column", _BOTH_BORDERS)
    yield shape("not-square", lambda m, n: m > n, "on grids with more rows than columns", _EXCHANGED)
    yield shape("not-square", lambda m, n: m < n, "on grids with more columns than rows", _EXCHANGED)
    yield shape("not-square", lambda m, n: m != n, "on grids that are not square", _EXCHANGED)
    halving = "Look for a division by 2 that drops a remainder."
    yield _Condition(
        "odd-or-even-size", lambda run: run.grid.rows % 2 == 0, "where the number of rows is even", halving
    )
    yield _Condition("odd-or-even-size", lambda run: run.grid.rows % 2 == 1, "where the number of rows is odd", halving)
    yield _Condition(
        "zero-answer",
        lambda run: not run.answer.value,
        "where the answer is 0",
        "Look at the result's starting value, and at how 0 is reduced and printed.",
        0.4,
    )
    yield _Condition(
        "whole-number-format",
        lambda run: run.answer.value.denominator == 1,
        "where the answer is a whole number",
        "Look at how that case is printed.",
    )
    if not problem.separator:
        yield _Condition(
            "leading-zero",
            _has_leading_zero,
            "where a row begins with 0",
            "A row that is read as a number loses its leading zeros: read it as text.",
            0.6,
        )
    yield _Condition(
        "certain-value",
        lambda run: len(set(run.grid.cells)) == 1,
        "on grids whose cells are all equal",
        "Look at what it does with no two different values.",
    )
    yield _Condition(
        "certain-value",
        lambda run: len(set(run.grid.cells)) < len(problem.values),
        "on grids that lack some value",
        "Look at what it does for a value that does not occur.",
        0.6,
    )
    for value in (problem.values[-1], problem.values[0]):
        yield _holding(value)


def _holding(value: int) -> _Condition:
    advice = f"Look for a table or loop that leaves out {value}."
    return _Condition("certain-value", lambda run: value in run.grid.cells, f"on grids that hold a {value}", advice)


def _has_leading_zero(run: GridRun) -> bool:
    return 0 in run.grid.cells[:: run.grid.columns]
