"""Checks the rows against their size line and a problem's rules."""

import re
from typing import NamedTuple

from gridlens.errors import InputError, counted, quote
from gridlens.grids.grid import DIGITS_TO_VALUES, Grid
from gridlens.grids.reading.rows import NumberRow
from gridlens.grids.reading.source import Line, Misreading
from gridlens.grids.registry import PROBLEMS, GridProblem

_MARKED_SIZE = re.compile(r"[ #]*+[0-9]++(?:[ ,xX×]++([0-9]++))?[\s,;]*+")


class Size(NamedTuple):
    row: NumberRow
    rows: int
    columns: int
    problems: list[GridProblem]


def most_rows() -> int:
    return max(problem.largest_side for problem in PROBLEMS.values())


def check_bare_rows(rows: list[NumberRow]) -> None:
    """The checks that are needed only where there is no size line."""
    if len(rows) > most_rows():
        raise rows[most_rows()].fault(f"the grid is over the limit of {most_rows()} rows.")
    if mixed := next((row for row in rows if row.mixed), None):
        raise mixed.fault("this row mixes separators, so its cells are unclear. Use one kind, or add a size line.")


def is_size_line(first: NumberRow, others: list[Line]) -> bool:
    """Whether the first line could be a size line. If so, it is taken for one."""
    short_run = re.compile(rf"\W*+[0-9]{{2,{len(first.numbers) + 20}}}(\.[0eE+]*)?\W*+")
    is_row = first.is_run and len(first.numbers) > 2 and any(short_run.fullmatch(line.text) for line in others[:2])
    return first.length <= 2 and not is_row


def without_size_marks(line: Line, below: list[Line]) -> Line:
    """For a size written "3x4" or "# 3 4". Above "6021", "19x7" is a damaged row."""
    size, run = _MARKED_SIZE.fullmatch(line.text), below[0].text.strip() if below else ""
    if not size or (run.isdigit() and len(run) == len(line.text.strip()) and size[1] != str(len(run))):
        return line
    return line._replace(text=re.sub("[#xX×]", " ", line.text))


def read_size(row: NumberRow, is_shape: bool = False) -> Size:
    """A shape such as "3x3" is no problem's own size line, so it suits them all."""
    problems = [each for each in PROBLEMS.values() if is_shape or row.length == (1 if each.square else 2)]
    if not problems:
        raise row.fault("a size line has one or two numbers. Is this a row that lost its brackets?")
    widest, numbers = max(problems, key=lambda problem: problem.largest_side), row.numbers.split(" ")
    for index, number in zip((0, len(numbers[0]) + 1), numbers, strict=False):
        if not (re.fullmatch("[1-9][0-9]{,8}", number) and int(number) <= widest.largest_side):
            cause = (
                f"{quote(number)} is not a size for {widest.name}. Use 1 to {widest.largest_side}, with no leading 0."
            )
            raise row.fault(f"{cause} If this is the first row, put a size line above it.", index, number)
    return Size(row, int(numbers[0]), int(numbers[-1]), problems)


def split_one_line(row: NumberRow) -> tuple[Size, list[NumberRow]]:
    """A whole input on one line. The count of its numbers fits at most one kind of size line."""
    needs: list[str] = []
    for size_numbers in (1, 2):
        *sizes, rest = row.numbers.split(" ", size_numbers)
        try:
            size = read_size(row._replace(numbers=" ".join(sizes)))
        except Misreading:
            if not needs:
                raise
            continue
        if rows := refolded(size, row._replace(numbers=rest, numbers_before=size_numbers)):
            return size, rows
        needs.append(f"the size {' '.join(sizes)} needs {size.rows * size.columns}")
    found = f"this line has {row.length} numbers, which is not a size and its values ({'; '.join(needs)})."
    raise row.fault(f"{found} Put the size on a line of its own, then one row a line.")


def refolded(size: Size, row: NumberRow) -> list[NumberRow]:
    """The rows, if this is all of them with spaces in place of their newlines."""
    numbers = row.numbers + " "
    for length, count in ((2 * size.columns, size.columns), (size.columns + 1, 1)):
        if len(numbers) == size.rows * length and numbers[length - 1 :: length] == " " * size.rows:
            parts = enumerate(numbers[start : start + length - 1] for start in range(0, len(numbers), length))
            rows = [
                NumberRow(row.line, part, numbers_before=row.numbers_before + index * count) for index, part in parts
            ]
            if all(part.length == count for part in rows):
                return rows
    return []


def grid_for(problem: GridProblem, size: Size | None, rows: list[NumberRow], allows_runs: bool) -> Grid:
    digits = _sized_digits(problem, size, rows) if size else _digits(problem, rows, allows_runs)
    _check_widths(rows, digits, len(digits[0]), "the first row has")
    try:
        problem.check_size(len(digits), len(digits[0]))
    except InputError as error:
        raise (size.row if size else rows[0]).fault(str(error)) from None
    lowest, highest = problem.values[0], problem.values[-1]
    for row in rows:
        if stray := re.search(f"[^ {lowest}-{highest}]", row.numbers):
            cell = stray.start() + 1 - row.numbers.count(" ", 0, stray.start())
            remedy = f"{problem.name} takes values from {lowest} to {highest}. Correct that cell."
            raise row.fault(f"the {stray[0]} in cell {cell} is out of range: {remedy}", stray.start(), stray[0])
    return Grid(len(digits), len(digits[0]), "".join(digits).encode().translate(DIGITS_TO_VALUES))


def _sized_digits(problem: GridProblem, size: Size, rows: list[NumberRow]) -> list[str]:
    if len(rows) == size.columns != size.rows and all(len(row.numbers.replace(" ", "")) == size.rows for row in rows):
        found = f"the size line says {size.rows} {size.columns}, but the grid has {counted(len(rows), 'row')}"
        raise size.row.fault(f"{found} of {size.rows}. Rows come first: write {size.columns} {size.rows}.")
    digits = _digits(problem, rows[: size.rows], allows_runs=True)
    _check_widths(rows[: size.rows], digits, size.columns, "the size line says")
    if len(rows) > size.rows:
        remedy = "Remove it or correct the size. If it is a second input or the expected output, leave that out."
        raise rows[size.rows].fault(f"this is an extra row: the size line says {counted(size.rows, 'row')}. {remedy}")
    if len(rows) < size.rows:
        found = f"the input ends after {counted(len(rows), 'row')}, but the size line says {size.rows}."
        raise [size.row, *rows][-1].fault(f"{found} Was it cut short? Add the missing rows or correct the size.")
    return digits


def _digits(problem: GridProblem, rows: list[NumberRow], allows_runs: bool) -> list[str]:
    """Each row's cells side by side. Either all rows separate their cells or none does."""
    spaced = not allows_runs or sum(" " in row.numbers for row in rows) >= sum(row.is_run for row in rows)
    for row in rows:
        if not spaced and " " in row.numbers:
            cause = "this row has separators between its digits, unlike the others."
            raise row.fault(
                f"{cause} Remove them. If a second input begins here, remove that input.", row.numbers.index(" ")
            )
        if spaced and len(row.numbers) >= 2 * row.length and (run := re.search("[0-9]{2,}", row.numbers)):
            cause = f"{quote(run[0])} is not a value from {problem.values[0]} to {problem.values[-1]}."
            remedy = "If these are several numbers, put a separator between them."
            raise row.fault(f"{cause} {remedy}", run.start(), run[0])
    margins = [row for row in rows if row.empty_before is not None]
    if len({row.empty_before for row in margins}) > 1:
        indented = max(margins, key=lambda row: row.empty_before or 0)
        raise Misreading("this row starts with an empty cell, unlike the others. Fill it in.", indented.line.start)
    return [row.numbers[::2] if spaced else row.numbers for row in rows]


def _check_widths(rows: list[NumberRow], digits: list[str], columns: int, authority: str) -> None:
    spaced = any(" " in row.numbers for row in rows)
    for row, cells in zip(rows, digits, strict=True):
        if len(cells) != columns:
            found = f"this row has {counted(len(cells), 'value' if spaced else 'digit')}, but {authority} {columns}."
            if len(cells) > columns:
                raise row.fault(f"{found} Remove what is extra.", columns * (2 if spaced else 1))
            remedy = "Add what is missing." if spaced else "A spreadsheet may have dropped a leading zero."
            raise row.fault(f"{found} {remedy}", len(row.numbers) if spaced else 0)
