"""Runs that did not end well, or not the same way twice."""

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
    """The first that fits, for a problem with no hints of its own."""
    limits = detect_endless_loop, detect_slowness, detect_flood
    crashes = detect_missing_file, detect_deep_recursion, detect_late_crash
    return next(
        filter(None, (detect(runs) for detect in (*limits, *crashes, detect_misprint, detect_unrepeatable))), None
    )


def detect_endless_loop(runs: Runs) -> Hint | None:
    failure, most = runs.failure, _SMALL_SIZE if _was_quick_at_that_size(runs) else _TINY_SIZE
    if failure.verdict != "time-limit" or failure.outcome.ending != "timed-out" or failure.case.size > most:
        return None
    text = (
        f"It did not end on this {failure.case.noun} of only {failure.case.dimensions}, which suggests an endless loop."
    )
    if failure.comparison.has_answer:
        text += " It had printed the right answer, so it may be reading past the end of the input."
    return Hint("endless-loop", text)


def detect_slowness(runs: Runs) -> Hint | None:
    passed, failing = [run.case for run in runs.history if run.passed], runs.failure.case
    if runs.failure.verdict != "time-limit" or not passed:
        return None
    if _was_quick_at_that_size(runs):
        return Hint(
            "too-slow",
            f"It is right so far, and was quick on another {failing.noun} as large, but is too slow on this one of "
            f"{failing.dimensions}. So its time depends on the values: look at what it does when many are equal.",
        )
    largest = max(passed, key=lambda case: case.size).dimensions
    sizes = f"it passed sizes up to {largest}, and ran out of time on {failing.dimensions}"
    return Hint("too-slow", f"It is right so far, but too slow: {sizes}.")


def detect_flood(runs: Runs) -> Hint | None:
    outcome, most = runs.failure.outcome, runs.failure.case.output_limit
    if outcome.ending != "flooded":
        return None
    if len(outcome.stderr) > len(outcome.stdout):
        return Hint("endless-output", "It wrote too much to stderr and was stopped. Remove the debug prints.")
    text = f"It printed more than {most >> 20} MiB and was stopped. Is a print inside a long or endless loop?"
    return Hint("endless-output", text)


def detect_missing_file(runs: Runs) -> Hint | None:
    if not _crashed_with(runs, r"FileNotFound(?:Error|Exception)|NoSuchFileException|ENOENT: no such file"):
        return None
    return Hint("input-file", "It opens a file that is not there. The input comes on standard input.")


def detect_deep_recursion(runs: Runs) -> Hint | None:
    if runs.failure.outcome.cause_id != "full-stack" and not _crashed_with(runs, r"RecursionError|StackOverflowError"):
        return None
    return Hint(
        "deep-recursion",
        "Its recursion may be endless: look for a base case that is never reached, or a search that goes back to "
        "places it has visited. If it does end, it needs a loop or a higher limit.",
    )


def detect_late_crash(runs: Runs) -> Hint | None:
    failure = runs.failure
    if failure.outcome.ending != "crashed" or not failure.comparison.has_answer:
        return None
    text = "It printed the right answer, and failed after that. A judge also wants it to end with status 0."
    return Hint("exit-status", text)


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
        "Two runs on the same input gave different results. Look for a variable that is never set, a read outside "
        "an array, or a dependence on random numbers, the clock or the order of a set.",
    )


def _crashed_with(runs: Runs, pattern: str) -> bool:
    return runs.failure.has_raised and bool(re.search(pattern, runs.failure.outcome.stderr))


def _was_quick_at_that_size(runs: Runs) -> bool:
    as_large = (run for run in runs.history if run.passed and run.case.size >= runs.failure.case.size)
    return any((run.outcome.cpu_seconds or 0) < _QUICK_SECONDS for run in as_large)
