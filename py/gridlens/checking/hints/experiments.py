"""Runs that are chosen to tell causes apart."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import islice
from typing import TYPE_CHECKING

from gridlens.checking.cases import Case
from gridlens.checking.hints.arithmetic import WIDER, may_wrap, total
from gridlens.checking.hints.ids import hint
from gridlens.checking.judging import Judged, last_place
from gridlens.checking.report import size_of
from gridlens.checking.trials import Trials
from gridlens.problems import Problem
from gridlens.problems.diagnosis import Hint, mirrored

if TYPE_CHECKING:
    from gridlens.checking.lab import Lab

# Small enough for a brute force, and varied enough for a small budget to reach each kind.
_SHAPES = (
    *[(2, 2), (2, 3), (3, 3), (1, 4), (3, 2), (4, 1), (3, 4), (1, 1), (4, 3), (2, 2), (3, 3), (2, 4), (4, 2), (1, 5)],
    *[(5, 1), (1, 1), (4, 4), (1, 2), (2, 1), (3, 3), (2, 5), (5, 2), (1, 1), (3, 4), (4, 3), (1, 6), (6, 1), (4, 4)],
    *[(3, 5), (5, 3), (1, 1), (2, 3), (3, 2), (4, 5), (5, 4), (4, 4)],
)
_SQUARES = ((2, 2), (3, 3), (1, 1), (4, 4), (5, 5)) * 4
_SMALL_CELLS = 36
_SHORTEST_LIMIT = 9
_ENOUGH_FAILURES = 10
_MOST_CASES = 250
_CONFIRMATIONS = 3


def run_random_grids(lab: "Lab") -> Trials[None]:
    for shape in _SQUARES if lab.problem.square else _SHAPES:
        yield from lab.run(lab.random_grid(*shape), is_independent=True)


def run_probes(lab: "Lab") -> Trials[None]:
    failing = lab.failure.grid
    own = lab.problem.diagnosis.probes(failing) if lab.failure.printed else ()
    for grid in (*mirrored(failing).values(), *own):
        yield from lab.run(grid)


def collect_failures(lab: "Lab", more_cases: Iterable[Case]) -> Trials[None]:
    """What failures share shows only when there are several. No grid is much larger than one that it has run on."""
    most_cells = max(
        _SMALL_CELLS, *(2 * len(run.grid.cells) for run in lab.tests if len(run.grid.cells) > _SMALL_CELLS), 0
    )
    failures = sum(not run.passed for run in lab.independent)
    for case in islice(more_cases, _MOST_CASES):
        if failures >= _ENOUGH_FAILURES or not lab.has_time:
            return
        if case.side ** (1 + lab.problem.square) <= most_cells and len((grid := case.make()).cells) <= most_cells:
            run = yield from lab.run(grid, is_independent=True)
            failures += run is not None and not run.passed


def about_input_format(lab: "Lab") -> Trials[Hint | None]:
    """Does it pass grids that it failed, once they are written as it may expect them?"""
    failed = {run.expected: run.grid for run in lab.independent if not run.passed and run.answer.value}
    grids = sorted(failed.values(), key=lambda grid: abs(len(grid.cells) - 12))[:_CONFIRMATIONS]
    if len(grids) < _CONFIRMATIONS:
        return None
    for rewrite, text in _other_formats(lab.problem):
        for grid in grids:
            run = yield from lab.run_as(grid, b"\n".join(rewrite(*lab.problem.write(grid).splitlines())) + b"\n")
            if not run or not run.passed:
                break
        else:
            return hint("input-format", f"It misreads the input: it gives the right answers {text}")
    return None


def _other_formats(problem: Problem) -> Iterator[tuple[Callable[..., Iterable[bytes]], str]]:
    if problem.separator:
        yield (
            lambda size, *rows: [size, *(row.replace(b" ", b"") for row in rows)],
            "once the spaces between values are taken out.",
        )
    else:
        yield (
            lambda size, *rows: [size, *(b" ".join(row[at : at + 1] for at in range(len(row))) for row in rows)],
            "once the digits have spaces between them. They have none, so read each row as text.",
        )
    if problem.square:
        yield (
            lambda size, *rows: [size + b" " + size, *rows],
            "once the size is given twice. The first line has one number.",
        )
    else:
        yield (
            lambda size, *rows: [b" ".join(reversed(size.split())), *rows],
            "once the two sizes are exchanged. The number of rows comes first.",
        )
        yield (lambda size, *rows: [*size.split(), *rows], "once each size has a line of its own. They share one.")
    yield (lambda *lines: [b"1", *lines], "once a number of test cases comes first. The input has only one case.")
    yield (
        lambda size, *rows: [size, problem.separator.join(rows)],
        "once all rows are on one line. So it does not allow for the line end after each row.",
    )
    yield (
        lambda size, *rows: [size, *(row + b" " for row in rows)],
        "once each row has a spare character at its end. So it cuts off a row's last cell.",
    )


def about_size(lab: "Lab") -> Trials[Hint | None]:
    """For a solution that fails only on large grids: is it their size, or the size of their numbers?"""
    problem, failure, grid = lab.problem, lab.failure, lab.failure.grid
    if max(grid.rows, grid.columns) < _SHORTEST_LIMIT or len(lab.tests) < _ENOUGH_FAILURES:
        return None
    if found := _about_drift(lab):
        return found
    fresh = yield from _run_fresh(lab, grid.rows, grid.columns, until_passed=True)
    passed = [run for run in lab.history if run.passed]
    if fresh and not any(run.passed for run in fresh):
        return (yield from _about_limit(lab))
    is_largest = all(total(problem, run) < total(problem, failure) for run in passed)
    is_uniform = len(set(grid.cells)) == 1
    if (
        may_wrap(problem, failure)
        and (is_largest or is_uniform)
        and all(may_wrap(problem, run) for run in lab.history if not run.passed)
    ):
        whole = total(problem, failure)
        same_size = " It passes a grid of the same size with a smaller total." if fresh else ""
        return hint(
            "overflow",
            f"It fails only where the numbers are large: here the total before dividing is {whole}, of "
            f"{whole.numerator.bit_length()} bits.{same_size} So a sum or product probably outgrows its type. {WIDER}",
        )
    return None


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
        "that is too short, an index or count that outgrows its type, or a separate path for large inputs.",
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
