"""One check, as a generator: it yields a `Trial` to run and is sent the `Outcome`."""

from collections.abc import Callable, Iterable
from itertools import chain
from time import monotonic

from gridlens.checking.cases import Case, cases, search_cases
from gridlens.checking.judging import Judged, Outcome, judge
from gridlens.checking.report import Report
from gridlens.checking.trials import Runs, Stage, Trial, Trials
from gridlens.grid import Grid
from gridlens.problems import Problem

__all__ = ["Check", "Stage", "Trial", "check_one", "compile_failure"]

_LONGEST_STDERR = 4000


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
        self._problem, self._max_size, self._seed = problem, max_size, seed
        self._search_seconds, self._in_browser, self._clock = search_seconds, in_browser, clock
        self._runs = Runs(problem, decimal, enforce_limits, clock)
        self._skipped = 0

    def run(self) -> Trials[Report]:
        """The fixed tests, then the search."""
        every_case = cases(self._problem, self._seed)
        chosen = list(filter(self._fits, every_case))
        self._runs.planned, self._skipped = len(chosen), len(every_case) - len(chosen)
        for done, case in enumerate(chosen):
            self._runs.portion = done / len(chosen)
            run = yield from self._runs.run(case.make(), "testing")
            if not run.passed:
                return (yield from self._investigate(run, case.name, chosen[done + 1 :]))
        return (yield from self.search())

    def search(self) -> Trials[Report]:
        """Only fresh grids, until the time is up."""
        start, fresh = self._clock(), search_cases(self._problem, self._seed)
        while (spent := self._clock() - start) < self._search_seconds:
            self._runs.portion = spent / self._search_seconds
            if self._fits(case := next(fresh)):
                run = yield from self._runs.run(case.make(), "searching")
                if not run.passed:
                    return (yield from self._investigate(run, case.name, ()))
        return self._report()

    def run_on(self, grid: Grid) -> Trials[Report]:
        """One grid, which is the one reported. Other grids run only to find the cause of a failure."""
        self._runs.planned = 1
        run = yield from self._runs.run(grid, "testing")
        if run.passed:
            return self._report()
        return (yield from self._investigate(run, "", cases(self._problem, self._seed)))

    def _fits(self, case: Case) -> bool:
        return self._max_size is None or case.side <= self._max_size

    def _investigate(self, failure: Judged, case: str, untried: Iterable[Case]) -> Trials[Report]:
        """Only the failure of a named test is shrunk."""
        from gridlens.checking.hints import find_cause
        from gridlens.checking.lab import Lab

        if failure.outcome.ending == "not-compiled":
            return compile_failure(self._problem, failure.outcome)
        report, untried = self._report()._replace(case=case), list(untried)
        lab = Lab(self._runs, failure, self._in_browser, self._max_size)
        if case:
            report = report._replace(shrinking=(yield from lab.shrink(untried)))
        remarks = yield from lab.repeat()
        hint = yield from find_cause(lab, chain(untried, search_cases(self._problem, self._seed + 1)))
        return _failed(report, lab.failure, *remarks)._replace(hint=hint)

    def _report(self) -> Report:
        return _measured(self._problem, self._runs.tests)._replace(skipped=self._skipped, in_browser=self._in_browser)


def check_one(problem: Problem, grid: Grid, outcome: Outcome, decimal: bool) -> Report:
    """The verdict on a single run that has already happened."""
    from gridlens.checking.hints import proven_by_one_run

    run = judge(problem, grid, outcome, decimal)
    report = _measured(problem, [run])
    return report if run.passed else _failed(report, run)._replace(hint=proven_by_one_run(problem, run, decimal))


def compile_failure(problem: Problem, outcome: Outcome) -> Report:
    # A compiler's first error is the one that matters.
    stderr = outcome.stderr.rstrip()[:_LONGEST_STDERR]
    remarks = tuple(filter(None, [outcome.cause]))
    return Report(problem, "compile-error", 0, remarks=remarks, stderr=stderr, line=outcome.line)


def _measured(problem: Problem, tests: list[Judged]) -> Report:
    seconds = (run.outcome.cpu_seconds for run in tests if run.outcome.cpu_seconds is not None)
    mib = (run.outcome.memory_mib for run in tests if run.outcome.memory_mib is not None)
    sizes = ((run.grid.rows, run.grid.columns) for run in tests if run.passed)
    return Report(
        problem,
        "accepted",
        len(tests),
        cpu_seconds=max(seconds, default=None),
        memory_mib=max(mib, default=None),
        largest_passed=max(sizes, key=lambda size: size[0] * size[1], default=None),
    )


def _failed(report: Report, failure: Judged, *remarks: str) -> Report:
    return report._replace(
        verdict=failure.verdict,
        failure=failure,
        remarks=tuple(filter(None, [failure.outcome.cause, *remarks])),
        # A traceback names its error last.
        stderr=failure.outcome.stderr.rstrip()[-_LONGEST_STDERR:],
        line=failure.outcome.line,
    )
