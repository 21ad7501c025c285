"""One check, as a generator: it yields a `Trial` to run and is sent the `Outcome`."""

import re
from collections.abc import Callable, Generator
from time import monotonic
from typing import Literal, NamedTuple

from gridlens.checking.cases import Case, cases, search_cases
from gridlens.checking.hints import hint
from gridlens.checking.judging import Judged, Outcome, judge
from gridlens.checking.report import Report, Shrinking
from gridlens.checking.shrinking import TINY_CELLS, Shrinker
from gridlens.grid import Grid
from gridlens.problems import Problem

SHRINKING_SECONDS = 30.0

_EXCEPTION_NAME = re.compile(r"\w*(?:Error|Exception)\b")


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


class Check:
    def __init__(
        self,
        problem: Problem,
        decimal: bool = False,
        max_size: int | None = None,
        seed: int = 0,
        *,
        search_seconds: float = 0,
        enforce_limits: bool = False,
        in_browser: bool = False,
        clock: Callable[[], float] = monotonic,
    ) -> None:
        self._problem, self._decimal, self._max_size, self._seed = problem, decimal, max_size, seed
        self._search_seconds, self._enforce_limits, self._in_browser = search_seconds, enforce_limits, in_browser
        self._clock = clock
        self._history: list[Judged] = []
        self._done = self._planned = self._skipped = 0
        self._portion = 0.0

    def run(self) -> Generator[Trial, Outcome, Report]:
        """The fixed tests, then the search."""
        every_case = cases(self._problem, self._seed)
        chosen = list(filter(self._fits, every_case))
        self._planned, self._skipped = len(chosen), len(every_case) - len(chosen)
        for case in chosen:
            self._portion = self._done / self._planned
            if report := (yield from self._test(case.name, case.make(), "testing")):
                return report
        return (yield from self.search())

    def search(self) -> Generator[Trial, Outcome, Report]:
        """Only fresh grids, until the time is up."""
        start, fresh = self._clock(), search_cases(self._problem, self._seed)
        while (spent := self._clock() - start) < self._search_seconds:
            self._portion, case = spent / self._search_seconds, next(fresh)
            if self._fits(case) and (report := (yield from self._test(case.name, case.make(), "searching"))):
                return report
        return self._report()

    def run_on(self, grid: Grid) -> Generator[Trial, Outcome, Report]:
        """One grid, which is the one reported. Other grids run only to find the cause of a failure."""
        self._planned = 1
        run = yield from self._try(grid, "testing")
        self._done = 1
        return self._report(None if run.verdict == "accepted" else run)

    def _fits(self, case: Case) -> bool:
        return self._max_size is None or case.side <= self._max_size

    def _test(self, name: str, grid: Grid, stage: Stage) -> Generator[Trial, Outcome, Report | None]:
        run = yield from self._try(grid, stage)
        if run.verdict == "accepted":
            self._done += 1
            return None
        smallest, shrinking = yield from self._shrink(run, cases(self._problem, self._seed)[self._done + 1 :])
        self._done += 1
        return self._report(smallest)._replace(case=name, shrinking=shrinking)

    def _report(self, failure: Judged | None = None) -> Report:
        tests = self._history[: self._done]
        passed = [run.grid for run in tests if run.verdict == "accepted"]
        largest = max(passed, key=lambda grid: len(grid.cells), default=None)
        report = Report(
            self._problem,
            "accepted",
            self._done,
            self._skipped,
            cpu_seconds=max(
                (run.outcome.cpu_seconds for run in tests if run.outcome.cpu_seconds is not None), default=None
            ),
            memory_mib=max(
                (run.outcome.memory_mib for run in tests if run.outcome.memory_mib is not None), default=None
            ),
            largest_passed=largest and (largest.rows, largest.columns),
            in_browser=self._in_browser,
        )
        return _failed(report, failure, self._decimal, self._history) if failure else report

    def _try(self, grid: Grid, stage: Stage) -> Generator[Trial, Outcome, Judged]:
        size = (grid.rows, grid.columns)
        outcome = yield Trial(self._problem.write(grid), stage, self._done, self._planned, size, self._portion)
        self._history.append(judge(self._problem, grid, outcome, self._decimal, self._enforce_limits))
        return self._history[-1]

    def _shrink(self, failure: Judged, untried: list[Case]) -> Generator[Trial, Outcome, tuple[Judged, Shrinking]]:
        # Every other ending costs a whole time limit or a new runtime for each attempt.
        if failure.outcome.ending not in ("finished", "crashed") or failure.verdict.endswith("limit"):
            return failure, "not-tried"
        small = (case.make() for case in untried if case.side <= TINY_CELLS)
        spares = sorted((grid for grid in small if len(grid.cells) <= TINY_CELLS), key=lambda grid: len(grid.cells))
        steps = Shrinker(self._problem, failure.grid, (run.grid for run in self._history), spares).steps()
        deadline = self._clock() + SHRINKING_SECONDS
        try:
            grid = next(steps)
            while self._clock() < deadline:
                run = yield from self._try(grid, "shrinking")
                if fails_alike := _kind(run) == _kind(failure):
                    failure = run
                grid = steps.send(fails_alike)
        except StopIteration:
            return failure, "finished"
        return failure, "out-of-time"


def check_one(problem: Problem, grid: Grid, outcome: Outcome, decimal: bool) -> Report:
    """The verdict on a single run that has already happened."""
    run = judge(problem, grid, outcome, decimal)
    report = Report(problem, "accepted", tests=1)
    return report if run.verdict == "accepted" else _failed(report, run, decimal, [])


def compile_failure(problem: Problem, outcome: Outcome) -> Report:
    remarks = (outcome.cause,) if outcome.cause else ()
    return Report(
        problem, "compile-error", 0, remarks=remarks, stderr=outcome.stderr.rstrip()[:4000], line=outcome.line
    )


def _failed(report: Report, failure: Judged, decimal: bool, history: list[Judged]) -> Report:
    outcome = failure.outcome
    if outcome.ending == "not-compiled":
        return compile_failure(report.problem, outcome)
    return report._replace(
        verdict=failure.verdict,
        failure=failure,
        hint=hint(report.problem, failure, decimal, history),
        remarks=(outcome.cause,) if outcome.cause else (),
        stderr=outcome.stderr.rstrip()[-4000:],
        line=outcome.line,
    )


def _kind(run: Judged) -> tuple[object, ...]:
    """What must stay the same while shrinking, so that one bug does not turn into another."""
    crashed = run.outcome.ending == "crashed"
    exception = _EXCEPTION_NAME.findall(run.outcome.stderr[-2000:])[-1:] if crashed else []
    return run.verdict, run.outcome.ending, run.outcome.cause, exception
