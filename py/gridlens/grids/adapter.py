"""A grid problem as the judge's `Problem`, under the options of one check."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain

from gridlens.errors import InputError
from gridlens.grids import drawing, hints
from gridlens.grids.case import GridCase, GridRun
from gridlens.grids.grid import Grid
from gridlens.grids.hints.arithmetic import may_wrap
from gridlens.grids.hints.experimenter import Experimenter
from gridlens.grids.hints.table import rules_for
from gridlens.grids.problem import GridProblem
from gridlens.grids.reading import read
from gridlens.grids.shrinking import TINY_CELLS, Shrinker
from gridlens.grids.suite import GridTest, cases, search_cases
from gridlens.judge.case import Case
from gridlens.judge.hints import Hint
from gridlens.judge.investigation import Investigation
from gridlens.judge.limits import Limits
from gridlens.judge.orders import Judging, Outcome
from gridlens.judge.problem import Group, Problem, Shrinking
from gridlens.judge.report import Report, bare_report, with_failure
from gridlens.judge.verdicts import Tested, verdict_on

_TINIEST_SIDE = 4
_GROUPS = {
    "samples": Group(0),
    "edge-cases": Group(15),
    "small": Group(30),
    "medium": Group(25, smaller="small"),
    "large": Group(30, smaller="medium"),
}


class GridAdapter(Problem):
    groups = _GROUPS

    def __init__(self, problem: GridProblem, decimal: bool = False, max_size: int | None = None, seed: int = 0) -> None:
        self._problem, self._decimal, self._max_size, self._seed = problem, decimal, max_size, seed
        self.name, self.title, self.nicknames = problem.name, problem.title, problem.nicknames
        self.limits = Limits(problem.contest_seconds, problem.contest_memory_mib)
        self.array_lengths = problem.contest_side, problem.contest_side**2
        if max_size and max_size < problem.contest_side:
            self.size_limit = f"{max_size} x {max_size}"

    @cached_property
    def tests(self) -> Sequence[GridCase]:
        return [GridCase(self._problem, test, self._decimal) for test in cases(self._problem, self._seed)]

    def case_of(self, text: bytes) -> Case | None:
        try:
            return self.case_of_grid(read(text, self.name).grid)
        except InputError:
            return None

    def case_of_grid(self, grid: Grid) -> GridCase:
        return GridCase.of(self._problem, grid, self._decimal)

    def admits(self, case: Case) -> bool:
        return self._max_size is None or _test_of(case).side <= self._max_size

    def telling_tests(self) -> Iterable[Case]:
        return (case for case in self.tests if case.test.solve().value.denominator > 1)

    def fresh_cases(self, series: int = 0, are_tiny: bool = False) -> Iterator[Case]:
        fresh = search_cases(self._problem, self._seed + series, _TINIEST_SIDE if are_tiny else None)
        return (GridCase(self._problem, test, self._decimal) for test in fresh)

    def shrink(self, investigation: Investigation, untried: Sequence[Case]) -> Judging[Shrinking]:
        first, tried = GridRun(investigation.failure), (GridRun(run).grid for run in investigation.history)
        spares = sorted((case for case in untried if case.size <= TINY_CELLS), key=lambda case: case.size)
        steps = Shrinker(self._problem, first.grid, tried, (_test_of(case).make() for case in spares)).steps()
        try:
            grid = next(steps)
            while investigation.has_time:
                run = yield from investigation.try_smaller(self.case_of_grid(grid))
                if run and self._errs_alike(GridRun(run), first):
                    investigation.keep(run)
                grid = steps.send(run is investigation.failure)
        except StopIteration:
            return "finished"
        return "out-of-time"

    def find_cause(self, investigation: Investigation, untried: Sequence[Case]) -> Judging[Hint | None]:
        more = chain(map(_test_of, untried), search_cases(self._problem, self._seed + 1))
        return hints.find_cause(Experimenter(investigation), more)

    def cause_titles(self) -> Mapping[str, str]:
        return {**super().cause_titles(), **{rule.id: rule.title for rule in rules_for(self._problem) if rule.title}}

    def picture_html(self, text: bytes) -> str:
        return drawing.as_html(self._problem, read(text, self.name).grid)

    def check_output(self, grid: Grid, outcome: Outcome) -> Report:
        """A run that happened elsewhere, so there is no program to experiment on."""
        case = self.case_of_grid(grid)
        comparison = case.comparison(outcome)
        run = GridRun(Tested(case, verdict_on(outcome, comparison.is_right, self.limits), outcome, comparison))
        report = bare_report(self.name, run.verdict)._replace(tests=1)
        return report if run.passed else with_failure(report, run, hints.proven_by_one_run(run))

    def _errs_alike(self, run: GridRun, other: GridRun) -> bool:
        """One bug makes the number too large, or too small, or negative. An overflow can do any of those."""
        return _direction(run) == _direction(other) or may_wrap(self._problem, run) or may_wrap(self._problem, other)


def _direction(run: GridRun) -> tuple[bool, bool] | None:
    return run.printed and (run.printed.value < 0, run.printed.value < run.answer.value)


def _test_of(case: Case) -> GridTest:
    """The judge passes a problem only the cases that it made."""
    assert isinstance(case, GridCase)
    return case.test
