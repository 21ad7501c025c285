"""Hints for runs that time out, crash, print too much, or give a different result each time."""

import re
from collections.abc import Sequence
from typing import Protocol

from gridlens.judge.hints import Hint
from gridlens.judge.verdicts import Tested

# Even the slowest brute force is quick on so few values.
_TINY_SIZE = 16
_SMALL_SIZE = 100
_QUICK_SECONDS = 0.3


class Runs(Protocol):
    """What these hints read."""

    @property
    def failure(self) -> Tested: ...

    @property
    def history(self) -> Sequence[Tested]: ...

    @property
    def repeated(self) -> Tested | None: ...


def common_cause(runs: Runs) -> Hint | None:
    """The first hint that matches, for a problem with no hints of its own."""
    limits = detect_endless_loop, detect_slowness, detect_flood
    crashes = detect_missing_file, detect_deep_recursion, detect_late_crash
    return next(
        filter(None, (detect(runs) for detect in (*limits, *crashes, detect_misprint, detect_unrepeatable))), None
    )


def detect_endless_loop(runs: Runs) -> Hint | None:
    failure, most = runs.failure, _SMALL_SIZE if _was_quick_at_that_size(runs) else _TINY_SIZE
    if failure.verdict != "time-limit" or failure.outcome.ending != "timed-out" or failure.case.size > most:
        return None
    text = "Your program is probably stuck in an endless loop. Check that each loop can reach its end."
    if failure.comparison.has_answer:
        text = (
            "Your program prints the right answer, but does not stop. Check whether it keeps reading after the input "
            "has ended."
        )
    evidence = f"It ran out of time on this {failure.case.noun} of only {failure.case.dimensions}."
    return Hint("endless-loop", text, evidence=evidence)


def detect_slowness(runs: Runs) -> Hint | None:
    passed, failing = [run.case for run in runs.history if run.passed], runs.failure.case
    if runs.failure.verdict != "time-limit" or not passed:
        return None
    if _was_quick_at_that_size(runs):
        return Hint(
            "too-slow",
            f"Your program is too slow on this {failing.noun}, though it was quick on another that is at least as "
            "large. Check whether some values make it do extra work, such as many equal ones.",
            evidence=f"It ran out of time on {failing.dimensions}. Its answers before that were right.",
        )
    largest = max(passed, key=lambda case: case.size).dimensions
    return Hint(
        "too-slow",
        "Your program is right so far, but too slow. Look for work that it repeats, or for a method with fewer steps.",
        evidence=f"It passed sizes up to {largest}, and ran out of time on {failing.dimensions}.",
    )


def detect_flood(runs: Runs) -> Hint | None:
    outcome, most = runs.failure.outcome, runs.failure.case.output_limit
    if outcome.ending != "flooded":
        return None
    if len(outcome.stderr) > len(outcome.stdout):
        return Hint(
            "endless-output", "Your program prints too much to stderr, the error output. Remove the debug prints."
        )
    return Hint(
        "endless-output",
        "Your program prints far too much. Look for a print inside a long or endless loop.",
        evidence=f"It was stopped after printing more than {most >> 20} MiB.",
    )


def detect_missing_file(runs: Runs) -> Hint | None:
    if not _crashed_with(runs, r"FileNotFound(?:Error|Exception)|NoSuchFileException|ENOENT: no such file"):
        return None
    return Hint(
        "input-file",
        "Your program tries to open a file that is not there. Read from standard input instead, as if the input were "
        "typed in.",
        tip="standard-input",
    )


def detect_deep_recursion(runs: Runs) -> Hint | None:
    if runs.failure.outcome.cause_id != "full-stack" and not _crashed_with(runs, r"RecursionError|StackOverflowError"):
        return None
    return Hint(
        "deep-recursion",
        "Your program probably has a recursion that goes too deep, or never ends. Check that it reaches its base "
        "case, and never goes back to a place it has visited. If it does end, rewrite it as a loop.",
        tip="recursion",
    )


def detect_late_crash(runs: Runs) -> Hint | None:
    failure = runs.failure
    if failure.outcome.ending != "crashed" or not failure.comparison.has_answer:
        return None
    return Hint(
        "exit-status",
        "Your program prints the right answer, but then ends with an error. Check what it does after printing.",
        tip="exit-status",
        evidence="A judge accepts a run only if it ends with exit status 0.",
    )


def detect_misprint(runs: Runs) -> Hint | None:
    return runs.failure.misprint


def detect_unrepeatable(runs: Runs) -> Hint | None:
    failure, again = runs.failure, runs.repeated
    if not again or again.outcome.ending not in ("finished", "crashed"):
        return None
    if (again.outcome.ending, again.comparison.meaning) == (failure.outcome.ending, failure.comparison.meaning):
        return None
    return Hint(
        "unrepeatable",
        "Your program gives different results on the same input. Look for anything that can change between runs, "
        "such as random numbers or the clock.",
        tip="unrepeatable",
        evidence="It was run twice on the failing input, and the two runs did not agree.",
    )


def _crashed_with(runs: Runs, pattern: str) -> bool:
    return runs.failure.has_raised and bool(re.search(pattern, runs.failure.outcome.stderr))


def _was_quick_at_that_size(runs: Runs) -> bool:
    as_large = (run for run in runs.history if run.passed and run.case.size >= runs.failure.case.size)
    return any((run.outcome.cpu_seconds or 0) < _QUICK_SECONDS for run in as_large)
