"""Evidence that can grow, by running the solution on more grids."""

from random import Random

from gridlens.grids.case import GridCase, GridRun
from gridlens.grids.grid import Grid
from gridlens.grids.hints.evidence import Evidence
from gridlens.grids.patterns import draw
from gridlens.judge.investigation import Investigation
from gridlens.judge.orders import Judging


class Experimenter(Evidence):
    def __init__(self, investigation: Investigation) -> None:
        super().__init__(GridRun(investigation.failure), list(map(GridRun, investigation.submission.tests)))
        self.investigation, self.repeated, self._rng = investigation, investigation.repeated, Random(0)
        self._by_grid = {run.grid: run for run in map(GridRun, investigation.history)}

    def run(self, grid: Grid, is_independent: bool = False) -> Judging[GridRun | None]:
        """None once the time is up."""
        if grid not in self._by_grid and (run := (yield from self.run_as(grid, None))):
            self._by_grid[grid] = run
            if is_independent:
                self._independent.add(grid)
        return self._by_grid.get(grid)

    def run_as(self, grid: Grid, text: bytes | None) -> Judging[GridRun | None]:
        """A run on other text than the grid's own is kept out of the history."""
        case = GridCase.of(self.problem, grid, self.decimal, text)
        if not text and not self.investigation.submission.rules.problem.admits(case):
            return None
        run = yield from self.investigation.experiment(case)
        return GridRun(run) if run else None

    def run_random(self, rows: int, columns: int) -> Judging[GridRun | None]:
        return self.run(self.random_grid(rows, columns), is_independent=True)

    def random_grid(self, rows: int, columns: int) -> Grid:
        return Grid(rows, columns, draw(rows * columns, self.problem.values, self._rng))
