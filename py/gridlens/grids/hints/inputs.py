"""Solutions that expect another input than the one they get, or leave part of it out."""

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
        f"This is a solution of {other.title}, not of {evidence.problem.title}. It gives the right answer to each "
        f"sample of that problem, so check it as {other.name}.",
    )


def detect_format(evidence: Evidence) -> Hint | None:
    if not evidence.expected_format:
        return None
    return Hint("input-format", f"It misreads the input: it gives the right answers once {evidence.expected_format}")


def detect_ignored_cells(evidence: Evidence) -> Hint | None:
    if not evidence.ignored:
        return None
    if len(evidence.ignored) == len(PARTS):
        text = "Its output changes with the size, but not with the values in the first or last row or column."
        return Hint("ignores-cells", f"{text} Follow one cell's value from the input to the output.")
    part, grid, cells = evidence.ignored[0]
    return Hint(
        "ignores-cells",
        f"The {part} never reaches its result. On several grids, changing it changes the answer but not the output: "
        "check the loop bounds, and where the reading starts.",
        Figure(grid, list(map(to_one_based, cells)), f"Other values in the {part} gave the same output."),
    )
