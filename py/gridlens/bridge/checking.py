"""Requests that judge a solution. The page runs it, and answers each trial with an outcome."""

from collections.abc import Generator
from typing import Literal, NotRequired, TypedDict

from gridlens.checking import engine, judging
from gridlens.checking.judging import Ending, Verdict
from gridlens.checking.report import Report
from gridlens.grid import Grid
from gridlens.problems import PROBLEMS


class Trial(TypedDict):
    text: bytes
    stage: Literal["testing", "shrinking"]
    done: int
    planned: int
    size: tuple[int, int]


class Outcome(TypedDict):
    ending: Ending
    stdout: NotRequired[str]
    stderr: NotRequired[str]
    cause: NotRequired[str]


class Failure(TypedDict):
    grid: Grid
    ending: Ending
    expected: str
    got: str
    stderr: str
    hint: str | None


class CheckReport(TypedDict):
    problem: str
    verdict: Verdict
    title: str
    notes: list[str]
    failure: Failure | None


def check(problem: str, decimal: bool, max_size: int | None) -> Generator[Trial, Outcome, CheckReport]:
    trials = engine.Check(PROBLEMS[problem], decimal, max_size).run()
    try:
        trial = next(trials)
        while True:
            outcome = yield Trial(
                text=trial.text, stage=trial.stage, done=trial.done, planned=trial.planned, size=trial.size
            )
            trial = trials.send(judging.Outcome(**outcome))
    except StopIteration as finished:
        return _reported(finished.value)


def judge(problem: str, grid: Grid, decimal: bool, outcome: Outcome) -> CheckReport:
    return _reported(engine.check_one(PROBLEMS[problem], grid, judging.Outcome(**outcome), decimal))


def _reported(report: Report) -> CheckReport:
    failure = report.failure and Failure(
        grid=report.failure.grid,
        ending=report.failure.outcome.ending,
        expected=report.failure.expected,
        got=report.fields()["got"],
        stderr=report.stderr,
        hint=report.hint,
    )
    return {
        "problem": report.problem.name,
        "verdict": report.verdict,
        "title": report.title,
        "notes": report.notes(),
        "failure": failure,
    }


REQUESTS = (check, judge)
