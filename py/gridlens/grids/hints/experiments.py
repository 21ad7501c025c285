"""Runs that are chosen to tell causes apart."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from gridlens.grids.case import GridRun
from gridlens.grids.comparing import has_the_value
from gridlens.grids.diagnosis import Experiment, mirrored
from gridlens.grids.grid import Cell, Grid
from gridlens.grids.hints.evidence import Ignored, InputFormat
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
_IDEAL_CELLS = 12
_MOST_REDRAWS = 20
PARTS: dict[str, Callable[[Grid, int, int], bool]] = {
    "last row": lambda grid, row, column: row == grid.rows - 1,
    "last column": lambda grid, row, column: column == grid.columns - 1,
    "first row": lambda grid, row, column: row == 0,
    "first column": lambda grid, row, column: column == 0,
    "last cell": lambda grid, row, column: (row + 1, column + 1) == (grid.rows, grid.columns),
}
_NO_SPACES = InputFormat(
    "expects the values in a row to have no spaces between them",
    "They do have spaces, so split each row at the spaces.",
    "the spaces were taken out",
)
_SPACES = InputFormat(
    "expects spaces between the digits, but the input has none",
    "Read each row as text, and take its digits one by one.",
    "spaces were put between the digits",
    "rows-as-text",
)
_TWO_SIZES = InputFormat(
    "expects two sizes on the first line, but there is only one",
    "Read one number, and use it for both rows and columns.",
    "the size was given twice",
)
_COLUMNS_FIRST = InputFormat(
    "mixes up the numbers of rows and columns",
    "Read the number of rows first, and then the number of columns.",
    "the two sizes were exchanged",
)
_SIZES_APART = InputFormat(
    "expects the two sizes on separate lines", "Read both from the first line.", "each size was put on its own line"
)
_TEST_COUNT = InputFormat(
    "expects the input to start with a number of test cases",
    "There is only one grid, so start by reading its size.",
    "a line with 1 was put before the input",
)
_ONE_LINE = InputFormat(
    "reads the grid as if it were all on one line",
    "Each row has its own line, so read the rows one by one, or skip the line breaks.",
    "all rows were put on one line",
)
_CUT_ROWS = InputFormat(
    "cuts off the last cell of each row",
    "Look for code that removes a line's last character, or reads one too few.",
    "a space was added to the end of each row",
)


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
    """Stops once there are enough failures to try other formats on, so that a slow solution has time for those."""
    while len(_useful_failures(experimenter)) < _CONFIRMATIONS and (shape := next(shapes, None)):
        yield from experimenter.run_random(*shape)


def _useful_failures(experimenter: Experimenter) -> list[Grid]:
    # With its sizes exchanged, a single row is a valid column with the same answer, and so proves nothing.
    failed = (run for run in experimenter.independent if not _has_the_answer(run) and _is_wide(run.grid))
    by_answer = {run.expected: run.grid for run in failed if run.answer.value}
    return sorted(by_answer.values(), key=lambda grid: abs(len(grid.cells) - _IDEAL_CELLS))[:_CONFIRMATIONS]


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
    problem, grids = experimenter.problem, _useful_failures(experimenter)
    for other in _other_formats(problem, grids[0]) if len(grids) == _CONFIRMATIONS else ():
        for grid in grids:
            run = yield from experimenter.run_as(grid, b"\n".join(_other_formats(problem, grid)[other]) + b"\n")
            if not run or not _has_the_answer(run):
                break
        else:
            experimenter.expected_format = other
            return


def _run_probes(
    experimenter: Experimenter, shapes: Iterator[tuple[int, int]], more_cases: Iterable[GridTest]
) -> Judging[None]:
    """Runs random grids, the problem's chosen grids and later tests, since a pattern needs several failures."""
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
    """Does its output stay the same when new values in one row or column change the answer?"""
    while len(bases := _useful_outputs(experimenter)) <= _CONFIRMATIONS and (shape := next(shapes, None)):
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


def _useful_outputs(experimenter: Experimenter) -> list[GridRun]:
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


def _other_formats(problem: GridProblem, grid: Grid) -> dict[InputFormat, list[bytes]]:
    """The grid's lines in each format that a solution may wrongly expect."""
    size, *rows = problem.write(grid).splitlines()
    if problem.separator:
        formats = {_NO_SPACES: [size, *(row.replace(b" ", b"") for row in rows)]}
    else:
        formats = {_SPACES: [size, *(" ".join(row.decode()).encode() for row in rows)]}
    if problem.square:
        formats[_TWO_SIZES] = [size + b" " + size, *rows]
    else:
        formats[_COLUMNS_FIRST] = [b" ".join(reversed(size.split())), *rows]
        formats[_SIZES_APART] = [*size.split(), *rows]
    return formats | {
        _TEST_COUNT: [b"1", size, *rows],
        _ONE_LINE: [size, problem.separator.join(rows)],
        _CUT_ROWS: [size, *(row + b" " for row in rows)],
    }
