"""Requests that judge a solution. The page runs it, and answers each trial with an outcome."""

from collections.abc import Generator, Mapping
from contextlib import suppress
from io import BytesIO
from tokenize import detect_encoding
from typing import NotRequired, TypedDict

from gridlens.bridge.solving import decode_file
from gridlens.checking import engine, judging
from gridlens.checking.engine import Check, Stage
from gridlens.checking.faults import error_line, find_fault
from gridlens.checking.judging import Ending, Verdict, is_over_memory, is_over_time
from gridlens.checking.report import Report
from gridlens.grid import Grid
from gridlens.problems import PROBLEMS

_SOURCE_FILE = "solution.cpp"


class Trial(TypedDict):
    text: bytes
    stage: Stage
    done: int
    planned: int
    size: tuple[int, int]
    portion: float


class Outcome(TypedDict):
    ending: Ending
    stdout: NotRequired[str]
    stderr: NotRequired[str]
    cause: NotRequired[str]
    cpu_seconds: NotRequired[float | None]
    memory_mib: NotRequired[float | None]
    line: NotRequired[int | None]


class Hint(TypedDict):
    id: str
    text: str


class Failure(TypedDict):
    grid: Grid
    input: bytes
    ending: Ending
    got: str
    # The rest gives the answer away.
    expected: str
    hint: Hint | None
    explanation: Mapping[str, object]
    """The problem's own `Explanation`."""
    explanation_lines: list[str]


class Usage(TypedDict):
    used: float
    limit: float
    is_over: bool


class CheckReport(TypedDict):
    problem: str
    verdict: Verdict
    name: str
    title: str
    tests: int
    notes: list[str]
    seconds: Usage | None
    memory_mib: Usage | None
    largest_passed: tuple[int, int] | None
    stderr: str
    line: int | None
    failure: Failure | None


class LocatedFault(TypedDict):
    line: int
    sentence: str


Checking = Generator[Trial, Outcome, CheckReport]


def check(problem: str, decimal: bool, max_size: int | None) -> Checking:
    return _relayed(Check(PROBLEMS[problem], decimal, max_size, in_browser=True).run())


def search(problem: str, decimal: bool, max_size: int | None, seconds: float, seed: int) -> Checking:
    return _relayed(Check(PROBLEMS[problem], decimal, max_size, seed, search_seconds=seconds, in_browser=True).search())


def check_grid(problem: str, grid: Grid, decimal: bool) -> Checking:
    return _relayed(Check(PROBLEMS[problem], decimal, in_browser=True).run_on(grid))


def judge(problem: str, grid: Grid, decimal: bool, outcome: Outcome) -> CheckReport:
    """For pasted output, where there is no program to experiment on."""
    return _reported(engine.check_one(PROBLEMS[problem], grid, judging.Outcome(**outcome), decimal))


def compile_failure(problem: str, outcome: Outcome) -> CheckReport:
    failed = judging.Outcome(**outcome)
    line = failed.line or error_line(failed.stderr, _SOURCE_FILE)
    return _reported(engine.compile_failure(PROBLEMS[problem], failed._replace(line=line)))


def fault(report: str) -> LocatedFault | None:
    """What the stderr of a sanitized rerun says."""
    found = find_fault(report, _SOURCE_FILE)
    return found and LocatedFault(line=found.line, sentence=found.sentence)


def decode_source(contents: bytes) -> bytes:
    """A source file as UTF-8. Python's own reading comes first, since it heeds a `# coding:` line."""
    with suppress(SyntaxError, UnicodeError, LookupError):
        encoding, _ = detect_encoding(BytesIO(contents).readline)
        contents = contents.decode(encoding).encode()
    return decode_file(contents)


def _relayed(trials: Generator[engine.Trial, judging.Outcome, Report]) -> Checking:
    try:
        trial = next(trials)
        while True:
            outcome = yield Trial(
                text=trial.text,
                stage=trial.stage,
                done=trial.done,
                planned=trial.planned,
                size=trial.size,
                portion=trial.portion,
            )
            trial = trials.send(judging.Outcome(**outcome))
    except StopIteration as finished:
        return _reported(finished.value)


def _reported(report: Report) -> CheckReport:
    problem, run, seconds, mib = report.problem, report.failure, report.cpu_seconds, report.memory_mib
    failure = run and Failure(
        grid=run.grid,
        input=problem.write(run.grid),
        ending=run.outcome.ending,
        got=report.got,
        expected=run.expected,
        hint=report.hint and Hint(id=report.hint.id, text=report.hint.text),
        explanation=problem.diagnosis.explanation(run.grid, run.answer, run.printed, report.hint),
        explanation_lines=report.explanation,
    )
    return {
        "problem": problem.name,
        "verdict": report.verdict,
        "name": report.name,
        "title": report.title,
        "tests": report.tests,
        "notes": report.notes(),
        "seconds": _usage(seconds, problem.contest_seconds, is_over_time(problem, seconds)),
        "memory_mib": _usage(mib, problem.contest_memory_mib, is_over_memory(problem, mib)),
        "largest_passed": report.largest_passed,
        "stderr": report.stderr,
        "line": report.line,
        "failure": failure,
    }


def _usage(used: float | None, limit: float, is_over: bool) -> Usage | None:
    return None if used is None else Usage(used=used, limit=limit, is_over=is_over)


REQUESTS = (check, search, check_grid, judge, compile_failure, fault, decode_source)
