"""The exact contest format: recognising it quickly, and insisting on it."""

from collections.abc import Iterable

from gridlens.errors import InputError, quote
from gridlens.grids.grid import Grid
from gridlens.grids.problem import GridProblem

_NOT_A_VALUE = 255
_BYTES_AS_DIGITS = range(-ord("0"), 256 - ord("0"))
_LONGEST_SIZE_LINE = 16


def contest_readings(data: bytes, problems: Iterable[GridProblem]) -> dict[GridProblem, Grid]:
    """The grid as each of the problems whose contest text this is. The last newline may be missing."""
    size_line = data[:_LONGEST_SIZE_LINE].partition(b"\n")[0]
    sizes = size_line.split(b" ")
    if not all(size.isdigit() and not size.startswith(b"0") for size in sizes):
        return {}
    rows, columns, whole = int(sizes[0]), int(sizes[-1]), data if data.endswith(b"\n") else data + b"\n"
    return {
        problem: Grid(rows, columns, cells)
        for problem in problems
        if problem.size_line(rows, columns).encode() == size_line and max(rows, columns) <= problem.largest_side
        if (cells := _cells(problem, whole, len(size_line) + 1, rows, columns))
    }


def _cells(problem: GridProblem, data: bytes, start: int, rows: int, columns: int) -> bytes | None:
    row_length = columns + len(problem.separator) * (columns - 1) + 1
    if len(data) != start + rows * row_length:
        return None
    if problem.separator:
        digits = data[start::2]
        well_spaced = data[start + 1 :: 2] == (problem.separator * (columns - 1) + b"\n") * rows
    else:
        digits = data[start:].replace(b"\n", b"")
        well_spaced = data[start + columns :: row_length] == b"\n" * rows and len(digits) == rows * columns
    cells = digits.translate(bytes(value if value in problem.values else _NOT_A_VALUE for value in _BYTES_AS_DIGITS))
    return cells if well_spaced and _NOT_A_VALUE not in cells else None


def check_contest_text(data: bytes, contest_text: bytes) -> None:
    """Refuse data that differs in any byte from the contest text of its grid."""
    if data != contest_text:
        at = next(at for at in range(len(data) + 1) if data[at : at + 1] != contest_text[at : at + 1])
        has, needs = _name(data[at : at + 1]), _name(contest_text[at : at + 1])
        cause = f"the contest format has {needs}, but the input has {has}. Fix it, or leave out --strict."
        raise InputError(cause, data.count(b"\n", 0, at) + 1, _column=at - data.rfind(b"\n", 0, at))


def _name(byte: bytes) -> str:
    if b" " < byte <= b"~":
        return quote(byte.decode())
    names = {b"\n": "a newline (LF)", b"\r": "a carriage return (CR)", b" ": "a space", b"\t": "a tab"}
    return names.get(byte, f"the byte 0x{byte.hex()}, as from a BOM or UTF-16") if byte else "the end of the file"
