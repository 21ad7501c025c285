"""Requests that judge a solution. The page does each event's builds and runs, and sends back an outcome."""

from collections.abc import Callable, Generator, Iterator
from functools import lru_cache
from typing import NamedTuple

from gridlens.bridge.problems import find_problem
from gridlens.grids.adapter import GridAdapter
from gridlens.grids.grid import Grid
from gridlens.grids.registry import PROBLEMS
from gridlens.grids.suite import cases
from gridlens.judge import checking, sources
from gridlens.judge.case import Case
from gridlens.judge.orders import Judging, Orders, Outcome, Source, relay
from gridlens.judge.problem import ProblemFault
from gridlens.judge.report import GroupTally, Report, tally
from gridlens.judge.rules import Rules
from gridlens.judge.submission import Submission


class PageRules(NamedTuple):
    problem: str
    decimal: bool
    max_size: int | None
    time_limit: float | None
    width: int

    def rules(self) -> Rules:
        problem = find_problem(self.problem, self.decimal, self.max_size)
        return Rules(problem, self.time_limit, in_browser=True, width=self.width)


class CheckEvent(NamedTuple):
    orders: Orders
    groups: list[GroupTally]
    preview: Report | None


class Ran(NamedTuple):
    outcome: Outcome
    is_right: bool | None
    """None unless it finished on an input whose answer is known."""
    expected: str = ""
    fault: str = ""
    """Why an own problem's programs gave no answer, if they failed."""


Checking = Generator[CheckEvent, Outcome, Report]


def warm_up(problem: str) -> None:
    """Loads the judge and plans the tests while the user is still pasting."""
    cases(PROBLEMS[problem], 0)


def check(source: Source, rules: PageRules, last: checking.Counterexample | None) -> Checking:
    submission = Submission(source, rules.rules())
    return _with_tally(submission, lambda preview: checking.check(submission, last, preview=preview))


def search(source: Source, rules: PageRules, seconds: float) -> Checking:
    submission, fresh = Submission(source, rules.rules()), _fresh_cases(rules, source.text)
    return _with_tally(submission, lambda preview: checking.search(submission, fresh, seconds, preview))


def run(source: Source, rules: PageRules, text: bytes) -> Judging[Ran]:
    """Runs the solution once, on any text."""
    submission = Submission(source, rules.rules())
    if (built := (yield from submission.build())).ending != "finished":
        return Ran(built, None)
    outcome = yield from submission.run_watched(text)
    case = submission.rules.problem.case_of(text) if outcome.ending == "finished" else None
    try:
        if case and (yield from case.prepare(submission.dispatcher)):
            comparison = yield from case.compare(outcome, submission.dispatcher)
            return Ran(outcome, comparison.is_right, comparison.expected)
    except ProblemFault as fault:
        return Ran(outcome, None, fault=fault.reason)
    return Ran(outcome, None)


def check_output(problem: str, grid: Grid, decimal: bool, stdout: str) -> Report:
    return GridAdapter(PROBLEMS[problem], decimal).check_output(grid, Outcome("finished", stdout))


def decode_source(contents: bytes) -> bytes:
    """A source file as UTF-8."""
    return sources.decode_source(contents).encode()


@lru_cache(maxsize=len(PROBLEMS) + 1)
def _fresh_cases(rules: PageRules, code: str) -> Iterator[Case]:
    """Kept for this code, so that each search goes on from where the last one stopped."""
    return rules.rules().problem.fresh_cases()


def _with_tally(submission: Submission, begin: Callable[[checking.Preview], Judging[Report]]) -> Checking:
    previews: list[Report] = []
    return relay(
        begin(previews.append),
        lambda orders: CheckEvent(orders, tally(submission), previews.pop() if previews else None),
    )


REQUESTS = (warm_up, check, search, run, check_output, decode_source)
