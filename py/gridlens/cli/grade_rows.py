"""The rows that `grade` prints, as a table, JSON or CSV. Each is printed when known, and Ctrl+C keeps those so far."""

import json
import os
import re
import stat
import sys
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from textwrap import fill
from typing import Any, NamedTuple
from unicodedata import east_asian_width

from gridlens.cli.terminal import one_line, show
from gridlens.grading.hand_ins import HandIn
from gridlens.grading.marking import Mark
from gridlens.grading.scores import Standing, Weights, score
from gridlens.grading.sheets import csv_record, id_cell, lateness, student_cells, student_header
from gridlens.judge.problem import Problem
from gridlens.judge.report import VERDICT_NAMES, Report
from gridlens.judge.verdicts import Verdict

_LONGEST_CELL = 4000
_LONGEST_SKETCH = 36
_TABLE_WIDTH = 100

Printer = AbstractContextManager[Callable[[Any], None]]
"""Gives the function that prints a row."""


class Row(NamedTuple):
    file: str
    verdict: Verdict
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
    problem: str | None = None
    student: str = ""
    score: float | None = None
    id: str | None = None
    late: bool | None = None

    @staticmethod
    def of(hand_in: HandIn, mark: Mark | None, problems: Sequence[str], weights: Weights) -> "Row":
        row = Row(hand_in.path.replace("/", os.sep), "not-judged", student=hand_in.student)
        row = row._replace(id=hand_in.site_id or None, late=lateness(hand_in.is_late, [hand_in.site]))
        if not mark:
            return row._replace(hint=hand_in.reason, problem=problems[0] if len(problems) == 1 else None)
        report = mark.report
        as_in_check: dict[str, Any] = {name: value for name, value in report.fields().items() if name in Row._fields}
        return row._replace(
            largest_passed=_size(report.largest_passed),
            failing_size=_size(report.failure.dimensions if report.failure else None),
            error=_error(report),
            problem=mark.problem,
            score=score(mark.groups, weights),
            **as_in_check,
        )


def _size(dimensions: str | None) -> str | None:
    return dimensions and dimensions.replace(" x ", "x")


def _error(report: Report) -> str | None:
    """The one line that says most about a crash or a failed build."""
    if report.verdict not in ("compile-error", "runtime-error"):
        return None
    named = re.findall(
        r"^.*(?:\berror\b|Error\b|Exception\b|undefined reference|panicked.*\n).*", report.stderr, re.MULTILINE
    )
    return " ".join(named[-1 if report.failure else 0].split())[:300] if named else report.reason or None


def file_printer(form: str, files: Sequence[str]) -> Printer:
    if form == "json":
        return _json_printer(Row._asdict)
    if form == "csv":
        return _csv_printer(Row._fields, _file_cells)
    print_line = _table(files, "File", "{:13}  {:10}  {:>6}  {:14}  {:>7}  {:>10}  {}")
    print_line("File", "Verdict", "Problem", "Score", "Largest passed", "Time", "Memory", "Smallest failing input")

    def print_row(row: Row) -> None:
        time = None if row.cpu_seconds is None else f"{row.cpu_seconds:.2f} s"
        memory = None if row.memory_mib is None else f"{row.memory_mib:.1f} MiB"
        verdict = VERDICT_NAMES[row.verdict]
        print_line(row.file, verdict, row.problem, row.score, row.largest_passed, time, memory, _sketch(row))
        _print_remarks([_located_error(row), row.hint])

    return nullcontext(print_row)


def student_printer(form: str, students: Sequence[str], problems: Mapping[str, Problem]) -> Printer:
    if form == "json":
        return _json_printer(Standing.fields)
    if form == "csv":
        return _csv_printer(student_header(list(problems)), student_cells)
    print_line = _table(students, "Student", "  ".join(["{:>10}"] * len(problems)))
    print_line("Student", *(problem.title for problem in problems.values()))

    def print_row(standing: Standing) -> None:
        print_line(standing.student, *(cell.score for cell in standing.cells.values()))
        _print_remarks(standing.notes)

    return nullcontext(print_row)


@contextmanager
def _json_printer(fields: Callable[[Any], object]) -> Iterator[Callable[[Any], None]]:
    separator = ""

    def print_row(row: object) -> None:
        nonlocal separator
        print(separator + json.dumps(fields(row)), end="", flush=True)
        separator = ", "

    print("[", end="")
    try:
        yield print_row
    finally:
        print("]", flush=True)


def _csv_printer(header: Sequence[str], cells: Callable[[Any], Iterable[object]]) -> Printer:
    def write(record: bytes) -> None:
        sys.stdout.buffer.write(record)
        sys.stdout.buffer.flush()

    write(BOM_UTF8 * _is_new_file() + csv_record(header))
    return nullcontext(lambda row: write(csv_record(cells(row))))


def _is_new_file() -> bool:
    """Excel needs a byte-order mark in a file, and a program that reads a pipe is better off without."""
    with suppress(OSError):
        status = os.fstat(sys.stdout.fileno())
        return stat.S_ISREG(status.st_mode) and not status.st_size
    return False


def _file_cells(row: Row) -> Iterable[object]:
    shown = row.input if len(row.input or "") <= _LONGEST_CELL else None
    return (row._asdict() | {"input": shown, "id": id_cell(row.id or "")}).values()


def _table(names: Sequence[str], heading: str, layout: str) -> Callable[..., None]:
    width = max(_width(one_line(name)) for name in [heading, *names])

    def print_line(name: str, *cells: object) -> None:
        padded = one_line(name) + " " * (width - _width(one_line(name)))
        show(f"{padded}  " + layout.format(*("-" if cell is None else cell for cell in cells)))

    return print_line


def _print_remarks(remarks: Iterable[str | None]) -> None:
    for remark in filter(None, remarks):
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
    return sketch if len(sketch) <= _LONGEST_SKETCH else f"an input of {row.failing_size}"
