"""The last stage: finding the size line, and holding the rows to it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gridlens.errors import InputError, counted, quote
from gridlens.grid import DIGITS_TO_VALUES, Grid
from gridlens.problems import PROBLEMS, Problem
from gridlens.reading.rows import Row

_LONGEST_SIZE = 18
LARGEST_SIDE = max(problem.largest_side for problem in PROBLEMS.values())


class Size(NamedTuple):
    line: int
    problem: Problem
    rows: int
    columns: int


def is_size_line(rows: Sequence[Row]) -> bool:
    """Whether the first of two or more rows could be a size line. If it could, it is."""
    first, others = rows[0], rows[1:]
    as_wide = any(row.is_run and len(row.numbers) == len(first.numbers) for row in others)
    return first.length <= 2 and not (first.is_run and len(first.numbers) >= 3 and as_wide)


def read_size(row: Row) -> Size:
    if row.length > 2:
        raise InputError("a size line has one or two numbers. Is this a row that lost its brackets?", row.line)
    numbers = row.numbers.split(" ")
    for number in numbers:
        if not number or number.startswith("0"):
            raise InputError(
                f"{quote(number)} cannot be a size: sizes start at 1 and have no leading zero. "
                "If this is the first row, put a size line above it.",
                row.line,
                number,
            )
    problem = next(problem for problem in PROBLEMS.values() if problem.square == (len(numbers) == 1))
    for number in numbers:
        if len(number) > _LONGEST_SIZE or int(number) > problem.largest_side:
            raise InputError(
                f"the size {quote(number)} is over the limit of {problem.largest_side} a side for "
                f"{problem.name}. If this is the first row, put a size line above it.",
                row.line,
                number,
            )
    return Size(row.line, problem, int(numbers[0]), int(numbers[-1]))


def split_one_line(row: Row, required: Problem | None) -> tuple[Size, list[Row]]:
    """A whole input on one line. The count of its numbers fits at most one problem."""
    needs = []
    for size_numbers in (1, 2):
        *sizes, rest = row.numbers.split(" ", size_numbers)
        try:
            size = read_size(row._replace(numbers=" ".join(sizes)))
        except InputError:
            if size_numbers == 1:
                raise
            continue
        if rows := refolded(size, row._replace(numbers=rest)):
            return size, rows
        if required in (None, size.problem):
            needs.append(f"{size.problem.name} of size {' '.join(sizes)} needs {size.rows * size.columns}")
    raise InputError(
        f"this line has {row.length} numbers, which is not a size and its values "
        f"({'; '.join(needs) or 'no size fits'}). Put the size on a line of its own, then one row a line.",
        row.line,
    )


def refolded(size: Size, row: Row) -> list[Row]:
    """The rows, if this is all of them with spaces in place of their newlines."""
    for length in (2 * size.columns, size.columns + 1):
        numbers = row.numbers + " "
        if len(numbers) == size.rows * length and numbers[length - 1 :: length] == " " * size.rows:
            rows = [Row(row.line, numbers[start : start + length - 1]) for start in range(0, len(numbers), length)]
            if all(part.length == (size.columns if length == 2 * size.columns else 1) for part in rows):
                return rows
    return []


def sized_grid(size: Size, rows: list[Row]) -> Grid:
    is_turned = len(rows) == size.columns and all(len(row.numbers.replace(" ", "")) == size.rows for row in rows)
    if is_turned and size.rows != size.columns:
        raise InputError(
            f"the size line says {size.rows} {size.columns}, but the grid has {counted(len(rows), 'row')} of "
            f"{size.rows}. Rows come first: write {size.columns} {size.rows}.",
            size.line,
        )
    digits = _digits(rows[: size.rows], size.problem, runs=True)
    _require_width(rows[: size.rows], digits, size.columns, "the size line says")
    if len(rows) > size.rows:
        raise InputError(
            f"this is an extra row: the size line says {counted(size.rows, 'row')}. Remove it or correct the "
            "size. If it is a second input or the expected output, leave that out.",
            rows[size.rows].line,
        )
    if len(rows) < size.rows:
        raise InputError(
            f"the input ends after {counted(len(rows), 'row')}, but the size line says {size.rows}. "
            "Was it cut short? Add the missing rows or correct the size.",
            rows[-1].line if rows else size.line,
        )
    return _grid(size.problem, rows, digits)


def bare_grid(rows: list[Row], problems: Sequence[Problem], runs: bool) -> list[tuple[Problem, Grid]]:
    """The readings of rows that have no size line, as each of the problems that they fit."""
    if len(rows) > LARGEST_SIDE:
        raise InputError(f"the grid is over the limit of {LARGEST_SIDE} rows.", rows[LARGEST_SIDE].line)
    for row in rows:
        if row.mixed:
            raise InputError(
                "this row mixes separators, so its cells are unclear. Use one kind, or add a size line.", row.line
            )
    digits = _digits(rows, max(problems, key=lambda problem: len(problem.values)), runs)
    _require_width(rows, digits, len(digits[0]), "the first row has")
    readings, refusals = [], []
    for problem in problems:
        try:
            problem.check_size(len(rows), len(digits[0]), rows[0].line)
            readings.append((problem, _grid(problem, rows, digits)))
        except InputError as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0 if len(rows) == len(digits[0]) else -1]
    return readings


def _digits(rows: list[Row], problem: Problem, runs: bool) -> list[str]:
    """Each row's cells side by side. Either all rows separate their cells or none does."""
    spaced = not runs or sum(" " in row.numbers for row in rows) >= sum(row.is_run for row in rows)
    for row in rows:
        if not spaced and " " in row.numbers:
            raise InputError(
                "this row has separators between its digits, unlike the others. Remove them, or the row if it "
                "begins a second input.",
                row.line,
            )
        if spaced and (run := row.first_run()):
            raise InputError(
                f"{quote(run)} is not a value from {problem.values[0]} to {problem.values[-1]}. "
                "If these are fused numbers, put the separator back between them.",
                row.line,
                run,
            )
    margins = [row for row in rows if row.empty_before is not None]
    if len({row.empty_before for row in margins}) > 1:
        indented = max(margins, key=lambda row: row.empty_before or 0)
        raise InputError("this row starts with an empty cell, unlike the others. Fill it in.", indented.line)
    return [row.numbers[::2] if spaced else row.numbers for row in rows]


def _require_width(rows: list[Row], digits: list[str], columns: int, authority: str) -> None:
    spaced = any(" " in row.numbers for row in rows)
    for row, cells in zip(rows, digits, strict=True):
        if len(cells) != columns:
            if len(cells) > columns:
                remedy = "Remove what is extra."
            elif spaced:
                remedy = "Add what is missing."
            else:
                remedy = "A spreadsheet may have dropped a leading zero."
            found = counted(len(cells), "value" if spaced else "digit")
            raise InputError(f"this row has {found}, but {authority} {columns}. {remedy}", row.line)


def _grid(problem: Problem, rows: list[Row], digits: list[str]) -> Grid:
    lowest, highest = problem.values[0], problem.values[-1]
    for row, cells in zip(rows, digits, strict=True):
        if stray := re.search(f"[^{lowest}-{highest}]", cells):
            raise InputError(
                f"{stray[0]} in column {stray.start() + 1} is out of range: {problem.name} takes values "
                f"from {lowest} to {highest}. Correct that cell.",
                row.line,
                stray[0],
            )
    return Grid(len(digits), len(digits[0]), "".join(digits).encode().translate(DIGITS_TO_VALUES))
