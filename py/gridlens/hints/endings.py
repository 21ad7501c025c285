"""Runs that did not end well, or not the same way twice."""

import re
from collections.abc import Sequence

from gridlens.checking.judging import TOLERANCE, Judged, read_number
from gridlens.checking.orders import OUTPUT_LIMIT
from gridlens.grid import size_of
from gridlens.hints.ids import hint
from gridlens.problems.diagnosis import Hint

# Even the slowest brute force is quick on these.
_TINY_CELLS = 16
_SMALL_CELLS = 100
_QUICK_SECONDS = 0.3
_MISSING_FILE = re.compile(r"FileNotFound(?:Error|Exception)|NoSuchFileException|ENOENT: no such file")
_DEEP_RECURSION = re.compile(r"RecursionError|StackOverflowError")


def about_ending(failure: Judged, tests: Sequence[Judged]) -> Hint | None:
    outcome = failure.outcome
    if failure.verdict == "time-limit":
        return _about_time(failure, [run for run in tests if run.passed])
    if outcome.ending == "flooded":
        return hint(
            "endless-output",
            f"It printed more than {OUTPUT_LIMIT >> 20} MiB and was stopped. Is a print in an endless loop?",
        )
    if outcome.ending != "crashed":
        return None
    if _MISSING_FILE.search(outcome.stderr):
        return hint("input-file", "It opens a file that is not there. The input comes on standard input.")
    if _DEEP_RECURSION.search(outcome.stderr):
        return hint(
            "deep-recursion",
            "Its recursion goes too deep: either a base case is never reached, or it needs a loop or a higher limit.",
        )
    if _printed_the_answer(failure):
        return hint(
            "exit-status",
            "It printed the right answer, and failed after that. A judge also wants it to end with status 0.",
        )
    return None


def about_repeat(failure: Judged, again: Judged | None) -> Hint | None:
    if not again or again.outcome.ending not in ("finished", "crashed"):
        return None
    if (again.outcome.ending, again.printed) == (failure.outcome.ending, failure.printed):
        return None
    return hint(
        "unrepeatable",
        "Two runs on the same input gave different results. Look for a variable that is never set, a read outside "
        "an array, or a dependence on random numbers, the clock or the order of a set.",
    )


def _printed_the_answer(run: Judged) -> bool:
    value = read_number(run.text)
    return value is not None and abs(value - run.answer.value) <= TOLERANCE


def _about_time(failure: Judged, passed: Sequence[Judged]) -> Hint | None:
    cells, size = len(failure.grid.cells), size_of(failure.grid)
    was_stopped = failure.outcome.ending == "timed-out"
    as_large = [run for run in passed if len(run.grid.cells) >= cells]
    was_quick = any((run.outcome.cpu_seconds or 0) < _QUICK_SECONDS for run in as_large)
    if was_stopped and (cells <= _TINY_CELLS or (was_quick and cells <= _SMALL_CELLS)):
        after = " It had printed the right answer, so it may be reading past the end of the input."
        text = f"It did not end on a grid of only {size}, which suggests an endless loop."
        return hint("endless-loop", text + after * _printed_the_answer(failure))
    if not passed:
        return None
    if was_quick:
        return hint(
            "too-slow",
            f"It is right so far, and was quick on another grid as large, but is too slow on this one of {size}. "
            "So its time depends on the values: look at what it does when many are equal.",
        )
    largest = max(passed, key=lambda run: len(run.grid.cells))
    return hint(
        "too-slow",
        f"It is right so far, but too slow: it passed sizes up to {size_of(largest.grid)}, and ran out of time on "
        f"{size}.",
    )
