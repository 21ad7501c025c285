"""One check, as a generator: it yields a `Trial` to run and is sent the `Outcome`."""

import re
from collections.abc import Callable, Generator
from time import monotonic
from typing import Literal, NamedTuple

from gridlens.checking.cases import Case, cases
from gridlens.checking.hints import hint
from gridlens.checking.judging import Judged, Outcome, judge
from gridlens.checking.report import Report, Shrinking
from gridlens.checking.shrinking import TINY_CELLS, Shrinker
from gridlens.grid import Grid
from gridlens.problems import Problem

SHRINKING_SECONDS = 30.0

_EXCEPTION_NAME = re.compile(r"\w*(?:Error|Exception)\b")


class Trial(NamedTuple):
    text: bytes
    stage: Literal["testing", "shrinking"]
    done: int
    planned: int
    size: tuple[int, int]


class Check:
    def __init__(
        self,
        problem: Problem,
        decimal: bool = False,
        max_size: int | None = None,
        seed: int = 0,
        clock: Callable[[], float] = monotonic,
    ) -> None:
        self._problem, self._decimal, self._clock = problem, decimal, clock
        every_case = cases(problem, seed)
        self._cases = [case for case in every_case if max_size is None or case.side <= max_size]
        self._skipped = len(every_case) - len(self._cases)
        self._history: list[Judged] = []

    def run(self) -> Generator[Trial, Outcome, Report]:
        for done, case in enumerate(self._cases):
            run = yield from self._try(case.make(), "testing", done)
            if run.verdict != "accepted":
                smallest, shrinking = yield from self._shrink(run, done, self._cases[done + 1 :])
                advice = hint(self._problem, smallest, self._decimal, self._history)
                return Report(self._problem, done + 1, self._skipped, smallest, advice, case.name, shrinking)
        return Report(self._problem, len(self._cases), self._skipped)

    def _try(self, grid: Grid, stage: Literal["testing", "shrinking"], done: int) -> Generator[Trial, Outcome, Judged]:
        outcome = yield Trial(self._problem.write(grid), stage, done, len(self._cases), (grid.rows, grid.columns))
        self._history.append(judge(self._problem, grid, outcome, self._decimal))
        return self._history[-1]

    def _shrink(
        self, failure: Judged, done: int, untried: list[Case]
    ) -> Generator[Trial, Outcome, tuple[Judged, Shrinking]]:
        # Every other ending costs a whole time limit or a new runtime for each attempt.
        if failure.outcome.ending not in ("finished", "crashed"):
            return failure, "not-tried"
        small = (case.make() for case in untried if case.side <= TINY_CELLS)
        spares = sorted((grid for grid in small if len(grid.cells) <= TINY_CELLS), key=lambda grid: len(grid.cells))
        steps = Shrinker(self._problem, failure.grid, (run.grid for run in self._history), spares).steps()
        deadline = self._clock() + SHRINKING_SECONDS
        try:
            grid = next(steps)
            while self._clock() < deadline:
                run = yield from self._try(grid, "shrinking", done)
                if fails_alike := _kind(run) == _kind(failure):
                    failure = run
                grid = steps.send(fails_alike)
        except StopIteration:
            return failure, "finished"
        return failure, "out-of-time"


def check_one(problem: Problem, grid: Grid, outcome: Outcome, decimal: bool) -> Report:
    """The verdict on a single run that has already happened."""
    run = judge(problem, grid, outcome, decimal)
    if run.verdict == "accepted":
        return Report(problem, tests=1)
    return Report(problem, tests=1, failure=run, hint=hint(problem, run, decimal))


def _kind(run: Judged) -> tuple[object, ...]:
    """What must stay the same while shrinking, so that one bug does not turn into another."""
    crashed = run.outcome.ending == "crashed"
    exception = _EXCEPTION_NAME.findall(run.outcome.stderr[-2000:])[-1:] if crashed else []
    return run.verdict, run.outcome.ending, run.outcome.cause, exception
