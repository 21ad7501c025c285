"""What the rules know of a failing solution. They read it, and only experiments add to it."""

from collections.abc import Sequence
from typing import NamedTuple

from gridlens.grids.case import GridRun
from gridlens.grids.diagnosis import Observation, Printed
from gridlens.grids.grid import Cell, Grid
from gridlens.grids.problem import GridProblem
from gridlens.judge.hints.tips import Tip
from gridlens.judge.verdicts import Tested


class Ignored(NamedTuple):
    """A part of the grid that changes the answer and not the output, with one grid that showed it."""

    part: str
    grid: Grid
    cells: list[Cell]


class InputFormat(NamedTuple):
    """A wrong idea of how the input is written."""

    mistake: str
    """It follows "Your program"."""
    advice: str
    change: str
    """What the experiment does to the input."""
    tip: Tip | None = None


class Evidence:
    def __init__(self, failure: GridRun, tests: Sequence[GridRun]) -> None:
        self.problem, self.decimal, self.failure, self.tests = (
            failure.case.problem,
            failure.case.decimal,
            failure,
            tests,
        )
        self.repeated: Tested | None = None
        """The second run on the failure's grid."""
        self.solved_instead: GridProblem | None = None
        self.same_size: list[GridRun] = []
        """Runs on random grids of the failing size, up to the first that passed."""
        self.one_size_smaller: list[GridRun] = []
        self.expected_format: InputFormat | None = None
        """The format in which the solution gets the right answers."""
        self.reads_its_input = False
        self.ignored: list[Ignored] = []
        self._by_grid = {run.grid: run for run in tests}
        self._independent = set(self._by_grid)

    @property
    def failing(self) -> Grid:
        return self.failure.grid

    @property
    def wrong_number(self) -> Printed | None:
        """What the failing run printed, unless that is no number or has the right value."""
        printed = self.failure.printed
        return printed if printed and not printed.matches(self.failure.answer.value) else None

    @property
    def history(self) -> list[GridRun]:
        return list(self._by_grid.values())

    @property
    def independent(self) -> list[GridRun]:
        """The runs on grids that were not made from a failing one."""
        return [run for run in self.history if run.grid in self._independent]

    @property
    def seen(self) -> list[Observation]:
        return [
            Observation(run.grid, run.answer, run.printed, run.grid in self._independent)
            for run in self.history
            if run.printed
        ]
