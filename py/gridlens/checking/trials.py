"""Asking the caller to run the solution, and keeping what came of it."""

from collections.abc import Callable, Generator
from typing import Literal, NamedTuple, TypeVar

from gridlens.checking.judging import Judged, Outcome, judge
from gridlens.grid import Grid
from gridlens.problems import Problem

Stage = Literal["testing", "searching", "shrinking", "experimenting"]


class Trial(NamedTuple):
    text: bytes
    stage: Stage
    done: int
    """How many tests have passed. A search takes it past `planned`."""
    planned: int
    size: tuple[int, int]
    portion: float
    """How much is done, from 0 to 1, of the tests or of the search's time."""


Conclusion = TypeVar("Conclusion")
Trials = Generator[Trial, Outcome, Conclusion]


class Runs:
    def __init__(self, problem: Problem, decimal: bool, enforce_limits: bool, clock: Callable[[], float]) -> None:
        self.problem, self.decimal, self.clock = problem, decimal, clock
        self._enforce_limits = enforce_limits
        self._passed = 0
        self.planned, self.portion = 0, 0.0
        self.tests: list[Judged] = []
        """Without shrinking and experiments."""
        self.last_seconds = 0.0
        """How long the user waited for the latest run."""

    def run(self, grid: Grid, stage: Stage, text: bytes | None = None) -> Trials[Judged]:
        """`text` is for giving the grid in another format than the problem's."""
        start, size = self.clock(), (grid.rows, grid.columns)
        outcome = yield Trial(text or self.problem.write(grid), stage, self._passed, self.planned, size, self.portion)
        run = judge(self.problem, grid, outcome, self.decimal, self._enforce_limits)
        self.last_seconds = self.clock() - start
        if stage in ("testing", "searching"):
            self.tests.append(run)
            self._passed += run.passed
        return run
