"""The search for a smaller, simpler grid that still fails. It proposes grids and is told if they fail."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from itertools import product

from gridlens.grids.grid import Grid
from gridlens.grids.problem import GridProblem

TINY_CELLS = 9
# Trying every line or cell costs a run for each, which only a small grid can afford.
_MOST_BANDS = 16
_MOST_CELLS_ONE_BY_ONE = 64
_MOST_CELLS_BY_EVERY_VALUE = 16

Steps = Generator[Grid, bool, None]


class Shrinker:
    def __init__(self, problem: GridProblem, failing: Grid, passed: Iterable[Grid], spares: Iterable[Grid]) -> None:
        """`spares` are untried tiny grids, for when cutting down leads to a dead end."""
        self._problem = problem
        self._best = failing
        self._spares = list(spares)
        self._tried = {failing, *passed}

    def steps(self) -> Steps:
        grid = self._best
        if len(grid.cells) > _MOST_CELLS_ONE_BY_ONE:
            # The largest values make a total overflow soonest.
            yield from self._attempt(Grid.uniform(grid.rows, grid.columns, self._problem.values[-1]))
        yield from self._settle()
        cells = len(self._best.cells)
        much_smaller = (grid for grid in self._spares if cells > TINY_CELLS or 2 * len(grid.cells) <= cells)
        if (yield from self._first_failing(much_smaller)):
            yield from self._settle()

    def _settle(self) -> Steps:
        before = None
        while before != self._best:
            before = self._best
            for rows, columns in [(True, True)] if self._problem.square else [(True, False), (False, True)]:
                for from_end in (False, True):
                    yield from self._crop(rows, columns, from_end)
            while (yield from self._first_failing(self._with_a_band_less())):
                pass
            for value in reversed(self._problem.values):
                yield from self._first_failing(self._with_value_lowered(value))
            if len(self._best.cells) <= _MOST_CELLS_ONE_BY_ONE:
                for cell in self._best.positions():
                    lower = range(self._problem.values[0], self._best.at(cell))
                    lower = lower if len(self._best.cells) <= _MOST_CELLS_BY_EVERY_VALUE else lower[:1]
                    yield from self._first_failing([self._best.changed({cell: value}) for value in lower])

    def _attempt(self, grid: Grid) -> Generator[Grid, bool, bool]:
        if grid in self._tried:
            return False
        self._tried.add(grid)
        if still_fails := (yield grid):
            self._best = grid
        return still_fails

    def _first_failing(self, grids: Iterable[Grid]) -> Generator[Grid, bool, bool]:
        for grid in grids:
            if (yield from self._attempt(grid)):
                return True
        return False

    def _crop(self, rows: bool, columns: bool, from_end: bool) -> Steps:
        """Bisect for the length at which the failure begins."""
        cropped = _cropper(self._best, rows, columns, from_end)
        passes, fails = 0, self._best.rows if rows else self._best.columns
        if fails == 1 or cropped(fails - 1) in self._tried:
            return
        while fails - passes > 1:
            middle = (passes + fails) // 2
            if (yield from self._attempt(cropped(middle))):
                fails = middle
            else:
                passes = middle

    def _with_a_band_less(self) -> Iterator[Grid]:
        """Cutting from the middle keeps what cropping loses: a failure that needs two distant cells, or a border."""
        grid = self._best
        rows, columns = list(_without_a_band(grid.rows)), list(_without_a_band(grid.columns))
        if len(set(grid.cells)) == 1:
            rows, columns = rows[-1:], columns[-1:]
        if not self._problem.square:
            yield from (grid.only_rows(kept) for kept in rows)
            yield from (grid.only(range(grid.rows), kept) for kept in columns)
        if len(grid.cells) <= _MOST_CELLS_BY_EVERY_VALUE:
            yield from (grid.only(*kept) for kept in product(rows, columns) if self._has_shape(*map(len, kept)))
        elif self._problem.square:
            yield from (grid.only(kept, kept) for kept in rows)

    def _has_shape(self, rows: int, columns: int) -> bool:
        return rows == columns or not self._problem.square

    def _with_value_lowered(self, value: int) -> Iterator[Grid]:
        grid = self._best
        for lower in range(self._problem.values[0], value) if value in grid.cells else ():
            yield grid._replace(cells=grid.cells.replace(bytes([value]), bytes([lower])))


def _cropper(grid: Grid, rows: bool, columns: bool, from_end: bool) -> Callable[[int], Grid]:
    def cropped(length: int) -> Grid:
        kept, whole = slice(-length, None) if from_end else slice(length), slice(None)
        return Grid.of(row[kept if columns else whole] for row in list(grid.all_rows())[kept if rows else whole])

    return cropped


def _without_a_band(count: int) -> Iterator[list[int]]:
    """Wide bands first. Their widths are powers of two, so a checkerboard stays one."""
    for power in reversed(range((count // 2).bit_length())):
        width = 1 << power
        starts: Sequence[int] = range(0, count, width)
        for start in starts if len(starts) <= _MOST_BANDS else (0, count - width):
            yield [*range(start), *range(start + width, count)]
