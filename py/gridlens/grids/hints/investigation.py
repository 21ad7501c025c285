"""Further runs of a solution that has failed, within a budget of time."""

import re
from collections.abc import Iterable
from random import Random
from typing import Literal

from gridlens.grids.grid import Grid
from gridlens.grids.hints.arithmetic import may_wrap
from gridlens.grids.hints.evidence import Evidence
from gridlens.grids.hints.form import detect_form
from gridlens.grids.patterns import draw
from gridlens.grids.shrinking import TINY_CELLS, Shrinker
from gridlens.grids.suite import Case
from gridlens.judge.orders import Judging
from gridlens.judge.submission import Submission
from gridlens.judge.verdicts import Judged

Shrinking = Literal["finished", "out-of-time", "not-tried"]

_SHRINKING_SECONDS = 20.0
_EXPERIMENT_SECONDS = 10.0
# In the page both are short, unless the failing run itself was slow.
_BROWSER_SHRINKING_SECONDS = 1.0
_BROWSER_EXPERIMENT_SECONDS = 1.5
_MOST_BROWSER_SECONDS = 4.0
_RUNS_WORTH_WAITING_FOR = 10
_QUICK_RUNS_IN_BUDGET = 40
# A busy machine gets more time for the experiments, until it has made about as many runs as an idle one would.
_USUAL_RUNS = 120
_MOST_BUDGETS = 4

_EXCEPTION_NAME = re.compile(r"\w*(?:Error|Exception)\b")


class Investigation(Evidence):
    def __init__(self, runs: Submission, failure: Judged) -> None:
        super().__init__(runs.rules.problem, runs.rules.decimal, failure, runs.tests)
        self._runs, self._rng = runs, Random(0)
        self._failure_seconds = runs.last_seconds
        self._deadline = 0.0
        self._own_seconds: list[float] = []
        """What the solution itself took in each experiment."""
        self._shrinking_seconds, self._experiment_seconds = _SHRINKING_SECONDS, _EXPERIMENT_SECONDS
        if runs.rules.in_browser:
            slow = min(_RUNS_WORTH_WAITING_FOR * runs.last_seconds, _MOST_BROWSER_SECONDS)
            self._shrinking_seconds = max(_BROWSER_SHRINKING_SECONDS, slow)
            self._experiment_seconds = max(_BROWSER_EXPERIMENT_SECONDS, slow)

    @property
    def can_vary(self) -> bool:
        """After any other failure, each attempt may cost a whole time limit or a new runtime."""
        ending = self.failure.outcome.ending
        return self.failure.verdict in ("wrong-answer", "runtime-error") and ending in ("finished", "crashed")

    @property
    def has_time(self) -> bool:
        late, budget = self._runs.rules.clock() - self._deadline, self._experiment_seconds
        is_held_up = 0 < len(self._own_seconds) < _USUAL_RUNS and sum(self._own_seconds) < budget
        return late < (_MOST_BUDGETS - 1) * budget * is_held_up

    @property
    def was_quick(self) -> bool:
        """Whether the latest run took a small part of the budget."""
        return self._runs.last_seconds < self._experiment_seconds / _QUICK_RUNS_IN_BUDGET

    def shrink(self, untried: Iterable[Case]) -> Judging[Shrinking]:
        if not self.can_vary:
            return "not-tried"
        first = self.failure
        small = (case.make() for case in untried if case.side <= TINY_CELLS)
        spares = sorted((grid for grid in small if len(grid.cells) <= TINY_CELLS), key=lambda grid: len(grid.cells))
        steps = Shrinker(self.problem, first.grid, self._by_grid, spares).steps()
        self._deadline = self._runs.rules.clock() + self._shrinking_seconds
        try:
            grid = next(steps)
            while self.has_time:
                run = self._by_grid[grid] = yield from self._runs.run(grid, "shrinking", kind=first.build)
                if is_alike := self.fails_alike(run, first):
                    self.failure, self._failure_seconds = run, self._runs.last_seconds
                grid = steps.send(is_alike)
        except StopIteration:
            return "finished"
        return "out-of-time"

    def repeat(self) -> Judging[list[str]]:
        """Begins the experiments by running the failure again. Gives remarks for the report."""
        self._deadline = self._runs.rules.clock() + self._experiment_seconds
        if self._failure_seconds > self._experiment_seconds or self.failure.verdict == "time-limit":
            return []
        again = self.repeated = yield from self._runs.run(self.failure.grid, "experimenting")
        if again.verdict == self.failure.verdict:
            return []
        result = "passed" if again.passed else "failed in another way"
        return [f"The failure did not repeat: run again on the same input, it {result}."]

    def run(self, grid: Grid, is_independent: bool = False) -> Judging[Judged | None]:
        """None once the time is up."""
        if grid not in self._by_grid and (run := (yield from self.run_as(grid, None))):
            self._by_grid[grid] = run
            if is_independent:
                self._independent.add(grid)
        return self._by_grid.get(grid)

    def run_as(self, grid: Grid, text: bytes | None) -> Judging[Judged | None]:
        """A run on other text than the grid's own is kept out of the history."""
        if not self.has_time or not (text or self._runs.rules.admits(max(grid.rows, grid.columns))):
            return None
        run = yield from self._runs.run(grid, "experimenting", text)
        own = run.outcome.cpu_seconds
        self._own_seconds.append(self._runs.last_seconds if own is None else own)
        return run

    def run_random(self, rows: int, columns: int) -> Judging[Judged | None]:
        return self.run(self.random_grid(rows, columns), is_independent=True)

    def random_grid(self, rows: int, columns: int) -> Grid:
        return Grid(rows, columns, draw(rows * columns, self.problem.values, self._rng))

    def fails_alike(self, run: Judged, other: Judged) -> bool:
        """Whether both look like the work of one bug, so that shrinking does not turn it into another."""
        if self._kind(run) != self._kind(other):
            return False
        return _direction(run) == _direction(other) or may_wrap(self.problem, run) or may_wrap(self.problem, other)

    def _kind(self, run: Judged) -> tuple[object, ...]:
        outcome = run.outcome
        exception = _EXCEPTION_NAME.findall(outcome.stderr[-2000:])[-1:] if outcome.ending == "crashed" else []
        form = detect_form(Evidence(self.problem, self.decimal, run, [run]))
        return run.verdict, outcome.ending, outcome.cause, exception, form and form.id


def _direction(run: Judged) -> tuple[bool, bool] | None:
    return run.printed and (run.printed.value < 0, run.printed.value < run.answer.value)
