"""Runs that did not end well, or not the same way twice."""

import re

from gridlens.grids.diagnosis import Hint
from gridlens.grids.grid import size_of
from gridlens.grids.hints.evidence import Evidence, has_the_value
from gridlens.judge.orders import OUTPUT_LIMIT

# Even the slowest brute force is quick on these.
_TINY_CELLS = 16
_SMALL_CELLS = 100
_QUICK_SECONDS = 0.3


def detect_endless_loop(evidence: Evidence) -> Hint | None:
    failure, most_cells = evidence.failure, _SMALL_CELLS if _was_quick_at_that_size(evidence) else _TINY_CELLS
    if failure.verdict != "time-limit" or failure.outcome.ending != "timed-out" or len(failure.grid.cells) > most_cells:
        return None
    text = f"It did not end on a grid of only {size_of(failure.grid)}, which suggests an endless loop."
    after = " It had printed the right answer, so it may be reading past the end of the input."
    return Hint("endless-loop", text + after * has_the_value(failure, failure.answer))


def detect_slowness(evidence: Evidence) -> Hint | None:
    passed, size = [run.grid for run in evidence.history if run.passed], size_of(evidence.failing)
    if evidence.failure.verdict != "time-limit" or not passed:
        return None
    if _was_quick_at_that_size(evidence):
        return Hint(
            "too-slow",
            f"It is right so far, and was quick on another grid as large, but is too slow on this one of {size}. "
            "So its time depends on the values: look at what it does when many are equal.",
        )
    largest = size_of(max(passed, key=lambda grid: len(grid.cells)))
    text = f"It is right so far, but too slow: it passed sizes up to {largest}, and ran out of time on {size}."
    return Hint("too-slow", text)


def detect_flood(evidence: Evidence) -> Hint | None:
    outcome = evidence.failure.outcome
    if outcome.ending != "flooded":
        return None
    if len(outcome.stderr) > len(outcome.stdout):
        return Hint("endless-output", "It wrote too much to stderr and was stopped. Remove the debug prints.")
    text = f"It printed more than {OUTPUT_LIMIT >> 20} MiB and was stopped. Is a print inside a long or endless loop?"
    return Hint("endless-output", text)


def detect_missing_file(evidence: Evidence) -> Hint | None:
    if not _crashed_with(evidence, r"FileNotFound(?:Error|Exception)|NoSuchFileException|ENOENT: no such file"):
        return None
    return Hint("input-file", "It opens a file that is not there. The input comes on standard input.")


def detect_deep_recursion(evidence: Evidence) -> Hint | None:
    if not _crashed_with(evidence, r"RecursionError|StackOverflowError|recursion seems never to end"):
        return None
    text = "Its recursion goes too deep: either a base case is never reached, or it needs a loop or a higher limit."
    return Hint("deep-recursion", text)


def detect_late_crash(evidence: Evidence) -> Hint | None:
    failure = evidence.failure
    if failure.outcome.ending != "crashed" or not has_the_value(failure, failure.answer):
        return None
    text = "It printed the right answer, and failed after that. A judge also wants it to end with status 0."
    return Hint("exit-status", text)


def detect_unrepeatable(evidence: Evidence) -> Hint | None:
    failure, again = evidence.failure, evidence.repeated
    if not again or again.outcome.ending not in ("finished", "crashed"):
        return None
    if (again.outcome.ending, again.printed) == (failure.outcome.ending, failure.printed):
        return None
    return Hint(
        "unrepeatable",
        "Two runs on the same input gave different results. Look for a variable that is never set, a read outside "
        "an array, or a dependence on random numbers, the clock or the order of a set.",
    )


def _crashed_with(evidence: Evidence, pattern: str) -> bool:
    outcome = evidence.failure.outcome
    return evidence.has_raised and bool(re.search(pattern, outcome.cause + outcome.stderr))


def _was_quick_at_that_size(evidence: Evidence) -> bool:
    as_large = (run for run in evidence.history if run.passed and len(run.grid.cells) >= len(evidence.failing.cells))
    return any((run.outcome.cpu_seconds or 0) < _QUICK_SECONDS for run in as_large)
