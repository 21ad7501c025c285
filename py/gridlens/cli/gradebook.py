"""The rows that `grade` prints, as a table, JSON or CSV. Each prints what it has if grading is interrupted."""

import csv
import json
import re
import sys
from collections.abc import Iterable
from io import StringIO
from textwrap import fill
from typing import Literal, NamedTuple
from unicodedata import east_asian_width

from gridlens.checking.judging import Verdict
from gridlens.checking.report import Report
from gridlens.cli.terminal import escape_controls, one_line, show

_LONGEST_CELL = 4000
_LONGEST_SKETCH = 36
_TABLE_WIDTH = 100

# A spreadsheet that splits on semicolons or tabs begins cells in other places than we do.
_FORMULA = re.compile(r'(^|[;\t\n])(?=[\s"]*[-+=@－＋＝＠])')
_NUMBER_OR_DATE = re.compile(r" *[\d.(][\d /.,:%()eE+-]*")


class Row(NamedTuple):
    file: str
    verdict: Verdict | Literal["not-judged"]
    tests: int = 0
    largest_passed: str | None = None
    cpu_seconds: float | None = None
    memory_mib: float | None = None
    failing_size: str | None = None
    input: str | None = None
    expected: str | None = None
    got: str | None = None
    line: int | None = None
    cause: str | None = None
    hint: str | None = None
    error: str | None = None

    @staticmethod
    def of(file: str, report: Report) -> "Row":
        grid = report.failure.grid if report.failure else None
        return Row(
            file,
            largest_passed=_size(report.largest_passed),
            failing_size=_size((grid.rows, grid.columns) if grid else None),
            error=_error(report),
            **report.fields(),
        )


def _size(size: tuple[int, int] | None) -> str | None:
    return f"{size[0]}x{size[1]}" if size else None


def _error(report: Report) -> str | None:
    """The one line that says most about a crash or a failed build."""
    if report.verdict not in ("compile-error", "runtime-error"):
        return None
    named = re.findall(
        r"^.*(?:\berror\b|Error\b|Exception\b|undefined reference|panicked.*\n).*", report.stderr, re.MULTILINE
    )
    ending = report.failure.outcome.cause if report.failure else " ".join(report.remarks)
    return " ".join(named[-1 if report.failure else 0].split())[:300] if named else ending or None


def print_json(rows: Iterable[Row]) -> None:
    objects = []
    try:
        for row in rows:
            objects.append(row._asdict())
    finally:
        print(json.dumps(objects))


def print_csv(rows: Iterable[Row]) -> None:
    _print_record(Row._fields)
    for row in rows:
        fitting = row._replace(input=None) if len(row.input or "") > _LONGEST_CELL else row
        _print_record(_as_text(cell) if isinstance(cell, str) else cell for cell in fitting)


def _print_record(cells: Iterable[object]) -> None:
    record = StringIO()
    csv.writer(record).writerow(cells)
    # Bytes, so that the file is UTF-8 with CRLF on every system.
    sys.stdout.buffer.write(record.getvalue().encode())
    sys.stdout.buffer.flush()


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running =1+1, or taking 10/3 for a date."""
    cell = escape_controls(cell)
    return f"'{cell}" if _NUMBER_OR_DATE.fullmatch(cell) else _FORMULA.sub(r"\1'", cell)


def print_table(rows: Iterable[Row], files: list[str]) -> None:
    width = max(_width(one_line(name)) for name in ["File", *files])

    def print_line(file: str, *cells: str) -> None:
        show(file + " " * (width - _width(file)) + "  {:13}  {:14}  {:>7}  {:>10}  {}".format(*cells))

    print_line("File", "Verdict", "Largest passed", "Time", "Memory", "Smallest failing input")
    for row in rows:
        time = "-" if row.cpu_seconds is None else f"{row.cpu_seconds:.2f} s"
        memory = "-" if row.memory_mib is None else f"{row.memory_mib:.1f} MiB"
        verdict = row.verdict.replace("-", " ").capitalize()
        print_line(one_line(row.file), verdict, row.largest_passed or "-", time, memory, _sketch(row))
        for remark in filter(None, [_located_error(row), row.hint]):
            show(fill(remark, _TABLE_WIDTH, initial_indent="    ", subsequent_indent="    "))


def _width(text: str) -> int:
    """Korean and Chinese letters take two columns."""
    return sum(2 if east_asian_width(char) in ("W", "F") else 1 for char in text)


def _located_error(row: Row) -> str | None:
    is_unsaid = row.error and row.line and f":{row.line}:" not in row.error and f"line {row.line}:" not in str(row.hint)
    return f"line {row.line}: {row.error}" if is_unsaid else row.error


def _sketch(row: Row) -> str:
    if row.input is None:
        return "-"
    sketch = " / ".join(row.input.splitlines())
    return sketch if len(sketch) <= _LONGEST_SKETCH else f"a {row.failing_size} grid"
