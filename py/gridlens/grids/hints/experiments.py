"""Runs that are chosen to tell causes apart."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from gridlens.grids.case import GridRun
from gridlens.grids.comparing import has_the_value
from gridlens.grids.diagnosis import Experiment, mirrored
from gridlens.grids.grid import Cell, Grid
from gridlens.grids.hints.evidence import Ignored
from gridlens.grids.hints.experimenter import Experimenter
from gridlens.grids.hints.sizes import fails_only_when_large
from gridlens.grids.registry import PROBLEMS, GridProblem
from gridlens.grids.suite import GridTest
from gridlens.judge.orders import Judging

# Small enough for a brute force, and varied enough for a small budget to reach each kind.
_SHAPES = (
    *[(2, 2), (2, 3), (3, 3), (1, 4), (3, 2), (4, 1), (3, 4), (1, 1), (4, 3), (2, 2), (3, 3), (2, 4), (4, 2), (1, 5)],
    *[(5, 1), (1, 1), (4, 4), (1, 2), (2, 1), (3, 3), (2, 5), (5, 2), (1, 1), (3, 4), (4, 3), (1, 6), (6, 1), (4, 4)],
    *[(3, 5), (5, 3), (1, 1), (2, 3), (3, 2), (4, 5), (5, 4), (4, 4)],
)
_SQUARES = ((2, 2), (3, 3), (1, 1), (4, 4), (5, 5)) * 4
_SMALL_CELLS = 36
_MIDDLE_CELLS = 2500
_GROWTH = 2
_ENOUGH_FAILURES = 10
_MOST_CASES = 300
_CONFIRMATIONS = 3
_TELLING_CELLS = 12
_MOST_REDRAWS = 20
PARTS: dict[str, Callable[[Grid, int, int], bool]] = {
    "last row": lambda grid, row, column: row == grid.rows - 1,
    "last column": lambda grid, row, column: column == grid.columns - 1,
    "first row": lambda grid, row, column: row == 0,
    "first column": lambda grid, row, column: column == 0,
    "last cell": lambda grid, row, column: (row + 1, column + 1) == (grid.rows, grid.columns),
}


def experiments_on(experimenter: Experimenter, more_cases: Iterable[GridTest]) -> dict[Experiment, Judging[None]]:
    """Each is a generator, so it runs once, when the first rule that needs it has its turn."""
    shapes = iter(_SQUARES if experimenter.problem.square else _SHAPES)
    probing = _run_probes(experimenter, shapes, more_cases)
    return {
        "samples": _run_samples(experimenter),
        "random-grids": _run_random_grids(experimenter, shapes),
        "sizes": _run_sizes(experimenter),
        "formats": _run_formats(experimenter),
        "probes": probing,
        "more-failures": probing,
    }


def _run_samples(experimenter: Experimenter) -> Judging[None]:
    """Does a solution that has given no right answer give those of another problem?"""
    own_sample = Grid.sketch(experimenter.problem.samples[0])
    if len(experimenter.tests) == 1:
        yield from experimenter.run(own_sample, is_independent=True)
    if any(run.answer.value and run.comparison.has_answer for run in experimenter.history):
        return
    for other in (problem for problem in PROBLEMS.values() if problem is not experimenter.problem):
        for sample in map(Grid.sketch, other.samples):
            run = yield from experimenter.run_as(own_sample, other.write(sample))
            if not run or not has_the_value(run.text, other.solve(sample)):
                break
        else:
            experimenter.solved_instead = other


def _run_random_grids(experimenter: Experimenter, shapes: Iterator[tuple[int, int]]) -> Judging[None]:
    """Only until other formats can be tried, so that a slow solution gets that far."""
    while len(_telling_failures(experimenter)) < _CONFIRMATIONS and (shape := next(shapes, None)):
        yield from experimenter.run_random(*shape)


def _telling_failures(experimenter: Experimenter) -> list[Grid]:
    # With its sizes exchanged, a single row is a valid column with the same answer, and so proves nothing.
    failed = (run for run in experimenter.independent if not _has_the_answer(run) and _is_wide(run.grid))
    by_answer = {run.expected: run.grid for run in failed if run.answer.value}
    return sorted(by_answer.values(), key=lambda grid: abs(len(grid.cells) - _TELLING_CELLS))[:_CONFIRMATIONS]


def _has_the_answer(run: GridRun) -> bool:
    """A second bug, in how it is printed, must not hide that the input was read right."""
    return run.passed or bool(run.printed and run.printed.matches(run.answer.value))


def _run_sizes(experimenter: Experimenter) -> Judging[None]:
    """For a solution that fails only on large grids: is it their size, or the size of their numbers?"""

    def run_fresh(rows: int, columns: int, until_passed: bool) -> Judging[list[GridRun]]:
        runs: list[GridRun] = []
        for _ in range(_CONFIRMATIONS):
            if run := (yield from experimenter.run_random(rows, columns)):
                runs.append(run)
            if not run or run.passed == until_passed:
                break
        return runs

    rows, columns, _ = experimenter.failing
    if fails_only_when_large(experimenter):
        fresh = experimenter.same_size = yield from run_fresh(rows, columns, until_passed=True)
        if fresh and not fresh[-1].passed:
            experimenter.one_size_smaller = yield from run_fresh(max(1, rows - 1), max(1, columns - 1), False)


def _run_formats(experimenter: Experimenter) -> Judging[None]:
    """Does it pass grids that it failed, once they are written as it may expect them?"""
    problem, grids = experimenter.problem, _telling_failures(experimenter)
    for text in _other_formats(problem, grids[0]) if len(grids) == _CONFIRMATIONS else ():
        for grid in grids:
            run = yield from experimenter.run_as(grid, b"\n".join(_other_formats(problem, grid)[text]) + b"\n")
            if not run or not _has_the_answer(run):
                break
        else:
            experimenter.expected_format = text
            return


def _run_probes(
    experimenter: Experimenter, shapes: Iterator[tuple[int, int]], more_cases: Iterable[GridTest]
) -> Judging[None]:
    """Random grids, telling ones, and later tests: what failures share shows only when there are several."""
    problem, failing = experimenter.problem, experimenter.failing
    yield from _run_redrawn_lines(experimenter, shapes)
    experimenter.reads_its_input = experimenter.investigation.has_time
    for shape in shapes:
        yield from experimenter.run_random(*shape)
    own = problem.diagnosis.PROBES if experimenter.seen else ()
    for grid in sorted((*mirrored(failing).values(), *own), key=lambda grid: len(grid.cells)):
        yield from experimenter.run(grid)

    # The grids grow only while the solution is quick.
    most_cells = max(_SMALL_CELLS, *(_GROWTH * len(run.grid.cells) for run in experimenter.tests))
    for case in islice(more_cases, _MOST_CASES):
        if (
            sum(not run.passed for run in experimenter.independent) >= _ENOUGH_FAILURES
            or not experimenter.investigation.has_time
        ):
            return
        if case.side ** (1 + problem.square) <= most_cells and len((grid := case.make()).cells) <= most_cells:
            yield from experimenter.run(grid, is_independent=True)
            if experimenter.investigation.was_quick:
                most_cells = max(most_cells, min(_GROWTH * len(grid.cells), _MIDDLE_CELLS))


def _run_redrawn_lines(experimenter: Experimenter, shapes: Iterator[tuple[int, int]]) -> Judging[None]:
    """Does its output stay the same when one line of the grid changes the answer?"""
    while len(bases := _telling_outputs(experimenter)) <= _CONFIRMATIONS and (shape := next(shapes, None)):
        yield from experimenter.run_random(*shape)
    for part, holds in PARTS.items() if len(bases) > _CONFIRMATIONS else ():
        for base in bases * _CONFIRMATIONS:
            cells = [cell for cell in base.grid.positions() if holds(base.grid, *cell)]
            grid = _with_another_answer(experimenter, base, cells)
            run = grid and (yield from experimenter.run(grid))
            if not run or run.text != base.text:
                break
        else:
            experimenter.ignored.append(Ignored(part, base.grid, cells))


def _telling_outputs(experimenter: Experimenter) -> list[GridRun]:
    # Every cell of a small grid matters, so an output is unlikely to stay the same by luck.
    wide = (run for run in experimenter.independent if _is_wide(run.grid) and run.printed and run.printed.value)
    return sorted({run.text: run for run in wide}.values(), key=lambda run: len(run.grid.cells))[: _CONFIRMATIONS + 1]


def _with_another_answer(experimenter: Experimenter, base: GridRun, cells: list[Cell]) -> Grid | None:
    for _ in range(_MOST_REDRAWS):
        fresh = experimenter.random_grid(base.grid.rows, base.grid.columns)
        grid = base.grid.changed({cell: fresh.at(cell) for cell in cells})
        if experimenter.problem.solve(grid).value != base.answer.value:
            return grid
    return None


def _is_wide(grid: Grid) -> bool:
    return min(grid.rows, grid.columns) > 1 and len(grid.cells) <= _SMALL_CELLS


def _other_formats(problem: GridProblem, grid: Grid) -> dict[str, list[bytes]]:
    """Its lines in each format, after the words that follow "it gives the right answers once"."""
    size, *rows = problem.write(grid).splitlines()
    if problem.separator:
        formats = {"the spaces between values are taken out.": [size, *(row.replace(b" ", b"") for row in rows)]}
    else:
        spaced = (" ".join(row.decode()).encode() for row in rows)
        formats = {"the digits have spaces between them. They have none, so read each row as text.": [size, *spaced]}
    if problem.square:
        formats["the size is given twice. The first line has one number."] = [size + b" " + size, *rows]
    else:
        exchanged = b" ".join(reversed(size.split()))
        formats["the two sizes are exchanged. The number of rows comes first."] = [exchanged, *rows]
        formats["each size has a line of its own. They share one."] = [*size.split(), *rows]
    one_line, padded = problem.separator.join(rows), [row + b" " for row in rows]
    return formats | {
        "a number of test cases comes first. The input has only one case.": [b"1", size, *rows],
        "all rows are on one line. So it does not allow for the line end after each row.": [size, one_line],
        "each row has a spare character at its end. So it cuts off a row's last cell.": [size, *padded],
    }
