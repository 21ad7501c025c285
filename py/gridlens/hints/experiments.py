"""Runs that are chosen to tell causes apart."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from gridlens.checking.cases import Case
from gridlens.checking.judging import Judged
from gridlens.checking.orders import Judging
from gridlens.grid import Cell, Grid
from gridlens.hints.ids import hint
from gridlens.problems import Problem
from gridlens.problems.diagnosis import Hint, mirrored

if TYPE_CHECKING:
    from gridlens.hints.investigation import Investigation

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
_PARTS: dict[str, Callable[[Grid, int, int], bool]] = {
    "last row": lambda grid, row, column: row == grid.rows - 1,
    "last column": lambda grid, row, column: column == grid.columns - 1,
    "first row": lambda grid, row, column: row == 0,
    "first column": lambda grid, row, column: column == 0,
    "last cell": lambda grid, row, column: (row + 1, column + 1) == (grid.rows, grid.columns),
}


def run_random_grids(lab: "Investigation") -> Judging[None]:
    for shape in _SQUARES if lab.problem.square else _SHAPES:
        yield from lab.run(lab.random_grid(*shape), is_independent=True)


def run_probes(lab: "Investigation") -> Judging[None]:
    failing = lab.failure.grid
    own = lab.problem.diagnosis.probes(failing) if lab.seen else ()
    for grid in sorted((*mirrored(failing).values(), *own), key=lambda grid: len(grid.cells)):
        yield from lab.run(grid)


def collect_failures(lab: "Investigation", more_cases: Iterable[Case]) -> Judging[None]:
    """What failures share shows only when there are several. The grids grow only while the solution is quick."""
    most_cells = max(_SMALL_CELLS, *(_GROWTH * len(run.grid.cells) for run in lab.tests))
    for case in islice(more_cases, _MOST_CASES):
        if sum(not run.passed for run in lab.independent) >= _ENOUGH_FAILURES or not lab.has_time:
            return
        if case.side ** (1 + lab.problem.square) <= most_cells and len((grid := case.make()).cells) <= most_cells:
            yield from lab.run(grid, is_independent=True)
            if lab.was_quick:
                most_cells = max(most_cells, min(_GROWTH * len(grid.cells), _MIDDLE_CELLS))


def about_input_format(lab: "Investigation") -> Judging[Hint | None]:
    """Does it pass grids that it failed, once they are written as it may expect them?"""
    # With its sizes exchanged, a single row is a valid column with the same answer, and so proves nothing.
    failed = (run for run in lab.independent if not run.passed and run.answer.value and _is_wide(run.grid))
    by_answer = {run.expected: run.grid for run in failed}
    grids = sorted(by_answer.values(), key=lambda grid: abs(len(grid.cells) - _TELLING_CELLS))[:_CONFIRMATIONS]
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


def about_ignored_cells(lab: "Investigation") -> Judging[Hint | None]:
    """Does its output stay the same when one line of the grid changes the answer?"""
    # Every cell of a small grid matters, so an output is unlikely to stay the same by chance.
    wide = (run for run in lab.independent if _is_wide(run.grid) and run.printed and run.printed.value)
    by_output = {run.text: run for run in wide}
    bases = sorted(by_output.values(), key=lambda run: len(run.grid.cells))[: _CONFIRMATIONS + 1]
    ignored = []
    for part, holds in _PARTS.items() if len(bases) > _CONFIRMATIONS else ():
        if (yield from _ignores(lab, bases * _CONFIRMATIONS, holds)):
            ignored.append(part)
    if not ignored:
        return None
    if len(ignored) == len(_PARTS):
        text = "Its output changes with the size, but not with the values in the first or last row or column."
        return hint("ignores-cells", f"{text} Follow one cell's value from the input to the output.")
    return hint(
        "ignores-cells",
        f"On {len(bases)} grids, changing the {ignored[0]} changes the answer but not its output. So that is never "
        "read, or never used: check the loop bounds, and where the reading starts.",
    )


def _ignores(lab: "Investigation", bases: Iterable[Judged], holds: Callable[[Grid, int, int], bool]) -> Judging[bool]:
    for base in bases:
        cells = [cell for cell in base.grid.positions() if holds(base.grid, *cell)]
        redrawn = (_redrawn(lab, base.grid, cells) for _ in range(_MOST_REDRAWS))
        grid = next((grid for grid in redrawn if lab.problem.solve(grid).value != base.answer.value), None)
        run = grid and (yield from lab.run(grid))
        if not run or run.text != base.text:
            return False
    return True


def _redrawn(lab: "Investigation", grid: Grid, cells: Iterable[Cell]) -> Grid:
    fresh = lab.random_grid(grid.rows, grid.columns)
    return grid.changed({cell: fresh.at(cell) for cell in cells})


def _is_wide(grid: Grid) -> bool:
    return min(grid.rows, grid.columns) > 1 and len(grid.cells) <= _SMALL_CELLS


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
