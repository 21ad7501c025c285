"""Hints for a solution that expects a different input, or ignores part of it."""

from gridlens.grids.diagnosis import Figure
from gridlens.grids.grid import to_one_based
from gridlens.grids.hints.evidence import Evidence
from gridlens.grids.hints.experiments import PARTS
from gridlens.judge.hints import Hint


def detect_other_problem(evidence: Evidence) -> Hint | None:
    if not (other := evidence.solved_instead):
        return None
    return Hint(
        "other-problem",
        f"Your program solves {other.title}, not {evidence.problem.title}. Check it as {other.name} instead.",
        evidence=f"It gives the right answer to every sample of {other.title}.",
    )


def detect_format(evidence: Evidence) -> Hint | None:
    if not (expected := evidence.expected_format):
        return None
    return Hint(
        "input-format",
        f"Your program {expected.mistake}. {expected.advice}",
        tip=expected.tip,
        evidence=f"It got the right answers on grids that it had failed, once {expected.change}.",
    )


def detect_ignored_cells(evidence: Evidence) -> Hint | None:
    if not evidence.ignored:
        return None
    if len(evidence.ignored) == len(PARTS):
        return Hint(
            "ignores-cells",
            "Your program seems to ignore the values in the grid. Print the grid just after reading it, and follow "
            "one value from there to the output.",
            evidence=(
                "Its output changes with the grid's size, but not with the values in the first or last row or column."
            ),
        )
    part, grid, cells = evidence.ignored[0]
    return Hint(
        "ignores-cells",
        f"Your program ignores the {part} of the grid. Check where its loops start and stop, including those that "
        "read the input.",
        Figure(grid, list(map(to_one_based, cells)), f"Your program prints the same when the {part} is changed."),
        evidence=f"On several grids, changing the {part} changed the right answer, but not the output.",
    )
