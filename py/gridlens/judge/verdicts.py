"""Comparing one run's output with the answer, as a judge does."""

import re
from fractions import Fraction
from typing import Literal, NamedTuple

from gridlens.grids.diagnosis import Printed
from gridlens.grids.grid import Grid
from gridlens.grids.registry import GridProblem
from gridlens.grids.result import Result, judge_line
from gridlens.judge.orders import BuildKind, Ending, Outcome
from gridlens.judge.rules import Limits

TOLERANCE = Fraction(1, 10**4)

Verdict = Literal[
    "accepted", "wrong-answer", "time-limit", "runtime-error", "memory-limit", "compile-error", "not-judged"
]

_DECIMAL = re.compile(r"[-+]?(?:[0-9]{1,400}(?:\.[0-9]{0,400})?|\.[0-9]{1,400})(?:[eE][-+]?[0-9]{1,3})?")
_FRACTION = re.compile(r"([-+]?[0-9]{1,400}) */ *(-?[0-9]{1,400})")
_VERDICTS: dict[Ending, Verdict] = {
    "finished": "wrong-answer",
    "flooded": "wrong-answer",
    "timed-out": "time-limit",
    "crashed": "runtime-error",
    "out-of-memory": "memory-limit",
    "unsupported": "not-judged",
    "starved": "not-judged",
    "not-compiled": "compile-error",
}


class Judged(NamedTuple):
    verdict: Verdict
    grid: Grid
    answer: Result
    expected: str
    outcome: Outcome
    printed: Printed | None
    """None unless the run finished and its output is one number."""
    build: BuildKind = "plain"

    @property
    def passed(self) -> bool:
        return self.verdict == "accepted"

    @property
    def text(self) -> str:
        return self.outcome.stdout.strip()


def judge(
    problem: GridProblem,
    grid: Grid,
    outcome: Outcome,
    decimal: bool,
    limits: Limits | None = None,
    answer: Result | None = None,
) -> Judged:
    answer = answer or problem.solve(grid)
    verdict = _VERDICTS[outcome.ending]
    if verdict != "not-judged" and limits and (outcome.memory_mib or 0) > limits.memory_mib:
        verdict = "memory-limit"
    elif verdict != "not-judged" and limits and (outcome.cpu_seconds or 0) > limits.seconds:
        verdict = "time-limit"
    elif outcome.ending == "finished" and is_right(problem, outcome.stdout.rstrip(), answer, decimal):
        verdict = "accepted"
    printed = _printed(problem, outcome.stdout.strip(), decimal) if outcome.ending == "finished" else None
    return Judged(verdict, grid, answer, judge_line(answer, decimal), outcome, printed)


def _printed(problem: GridProblem, text: str, decimal: bool) -> Printed | None:
    if (value := read_number(text)) is None:
        return None
    is_rounded = "/" not in text and (decimal or "." in text)
    return Printed(value, _allowed_error(problem, value) if is_rounded else Fraction(0))


def is_right(problem: GridProblem, text: str, answer: Result, decimal: bool) -> bool:
    return is_close(problem, read_decimal(text), answer.value) if decimal else text == answer.answer


def is_close(problem: GridProblem, got: Fraction | None, value: Fraction) -> bool:
    return got is not None and abs(got - value) <= _allowed_error(problem, value)


def _allowed_error(problem: GridProblem, value: Fraction) -> Fraction:
    return max(TOLERANCE, TOLERANCE * value) if problem.relative_tolerance else TOLERANCE


def last_place(decimal: str) -> Fraction:
    """What one unit of its last digit is worth."""
    digits, _, exponent = decimal.lower().partition("e")
    return Fraction(10) ** (int(exponent or 0) - len(digits.partition(".")[2]))


def read_decimal(text: str) -> Fraction | None:
    return Fraction(text) if _DECIMAL.fullmatch(text) else None


def read_number(text: str) -> Fraction | None:
    """A fraction, reduced or not, or a decimal."""
    if fraction := _FRACTION.fullmatch(text):
        return Fraction(int(fraction[1]), int(fraction[2])) if int(fraction[2]) else None
    return read_decimal(text)
