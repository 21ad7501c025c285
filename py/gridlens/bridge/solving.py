"""Requests that read, make and solve grids."""

from typing import TypedDict

from gridlens.errors import InputError
from gridlens.grids.display import Exact, exact
from gridlens.grids.grid import Grid
from gridlens.grids.reading import Reading, check_input_size, read
from gridlens.grids.registry import PROBLEMS
from gridlens.grids.result import decimal


class Solved(TypedDict):
    problem: str
    answer: str
    """The judge's line."""
    decimal: str
    """The judge's line in decimal mode."""
    value: Exact
    notices: tuple[str, ...]
    summary: object
    """What the problem's `views.summary` returns."""


class SolvedText(TypedDict):
    solved: Solved
    grid: Grid
    is_contest_text: bool
    """Whether it has the exact contest format, with or without the last line's end."""


class PossibleReading(TypedDict):
    meaning: str
    """What the doubtful piece of the text is, in this reading."""
    problem: str
    grid: Grid


class Refusal(TypedDict):
    message: str
    line: int | None
    column: int | None
    culprit: str
    readings: list[PossibleReading]


def refusal(error: InputError) -> Refusal:
    readings = [PossibleReading(meaning=meaning, problem=name, grid=grid) for meaning, name, grid in error._readings]
    return Refusal(message=str(error), line=error.line, column=error._column, culprit=error._culprit, readings=readings)


def solve_text(text: bytes, preferred: str, required: str | None) -> SolvedText:
    reading = read(text, required, preferred=preferred)
    written = reading.problem.write(reading.grid)
    is_contest_text = len(text) >= len(written) - 1 and written.startswith(text)
    return {"solved": _solved(reading), "grid": reading.grid, "is_contest_text": is_contest_text}


def find_asides(text: bytes, is_read: bool) -> list[int] | None:
    """The numbers of the lines that are no part of the grid. None stands for all of them."""
    from gridlens.grids.reading.asides import asides

    return asides(text, is_read)


def solve_grid(problem: str, grid: Grid) -> Solved:
    return _solved(Reading(PROBLEMS[problem], grid))


def decode_file(contents: bytes) -> bytes:
    """A file's text, as UTF-8."""
    from gridlens.grids.reading.source import text_of

    check_input_size(contents)
    return text_of(contents).encode()


def generate(problem: str, rows: int, columns: int, pattern: str, seed: int) -> Grid:
    return PROBLEMS[problem].generate(rows, columns, pattern, seed)


def _solved(reading: Reading) -> Solved:
    result = reading.solve()
    return {
        "problem": result.problem,
        "answer": result.answer,
        "decimal": decimal(result.value),
        "value": exact(result.value),
        "notices": result.notices,
        "summary": reading.problem.views.summary(reading.grid, result),
    }


REQUESTS = (solve_text, find_asides, solve_grid, decode_file, generate)
