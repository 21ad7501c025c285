"""What the build tells the page, so that limits are written once and samples need no Python."""

from typing import TypedDict

from gridlens.bridge.solving import Solved, solve_grid
from gridlens.checking.orders import OUTPUT_LIMIT
from gridlens.grid import Grid
from gridlens.problems import PROBLEMS, Problem
from gridlens.reading import LARGEST_INPUT
from gridlens.reading.characters import MOST_LINES


class Sample(TypedDict):
    rows: int
    columns: int
    cells: list[int]
    solved: Solved


class ProblemFacts(TypedDict):
    title: str
    values: list[int]
    square: bool
    separator: str
    contest_side: int
    largest_side: int
    contest_seconds: float
    contest_memory_mib: int
    patterns: list[str]
    samples: list[Sample]


class Limits(TypedDict):
    input_bytes: int
    input_lines: int
    output_bytes: int


class Catalogue(TypedDict):
    problems: dict[str, ProblemFacts]
    limits: Limits


def catalogue() -> Catalogue:
    return {
        "problems": {name: _facts(problem) for name, problem in PROBLEMS.items()},
        "limits": {"input_bytes": LARGEST_INPUT, "input_lines": MOST_LINES, "output_bytes": OUTPUT_LIMIT},
    }


def _facts(problem: Problem) -> ProblemFacts:
    return {
        "title": problem.title,
        "values": list(problem.values),
        "square": problem.square,
        "separator": problem.separator.decode(),
        "contest_side": problem.contest_side,
        "largest_side": problem.largest_side,
        "contest_seconds": problem.contest_seconds,
        "contest_memory_mib": problem.contest_memory_mib,
        "patterns": list(problem.patterns),
        "samples": [
            Sample(rows=grid.rows, columns=grid.columns, cells=list(grid.cells), solved=solve_grid(problem.name, grid))
            for grid in map(Grid.sketch, problem.samples)
        ],
    }
