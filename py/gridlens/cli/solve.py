"""gridlens solve"""

import sys
from typing import TYPE_CHECKING

from gridlens.cli import tell
from gridlens.errors import InputError
from gridlens.grids.reading import LARGEST_INPUT, read
from gridlens.grids.result import judge_line

if TYPE_CHECKING:
    from argparse import Namespace

_SWITCHES = ("--decimal", "--json", "--strict")


def run(options: "Namespace") -> int:
    return _solve(options.file, options.problem, options.decimal, options.json, options.strict)


def run_if_plain(arguments: list[str]) -> int | None:
    """Handles a file and simple switches without argparse, whose import would add an eighth to the time."""
    files = [argument for argument in arguments if argument not in _SWITCHES] or ["-"]
    if len(files) > 1 or (files[0].startswith("-") and files[0] != "-"):
        return None
    return _solve(files[0], None, *(switch in arguments for switch in _SWITCHES))


def _solve(path: str, problem: str | None, as_decimal: bool, as_json: bool, strict: bool) -> int:
    reading = read(_contents(path), problem, strict=strict)
    result = reading.solve()
    for notice in result.notices:
        tell(notice)
    answer = judge_line(result, as_decimal)
    if not as_json:
        print(answer)
        return 0

    import json

    fields: dict[str, object] = {
        "problem": result.problem,
        "rows": result.rows,
        "columns": result.columns,
        "answer": answer,
    }
    print(json.dumps(fields | reading.problem.details(result)))
    return 0


def _contents(path: str) -> bytes:
    """One byte past the limit is enough to refuse an endless stream."""
    if path != "-":
        with open(path, "rb") as file:
            return file.read(LARGEST_INPUT + 1)
    if sys.stdin is None:
        raise InputError("standard input is closed. Name a file.")
    if sys.stdin.isatty():
        tell("type or paste the input, then press Ctrl+D (on Windows, Ctrl+Z and Enter)")
    return sys.stdin.buffer.read(LARGEST_INPUT + 1)
