"""gridlens solve"""

import sys
from argparse import Namespace

from gridlens.cli import report
from gridlens.errors import InputError
from gridlens.reading import LARGEST_INPUT, read
from gridlens.result import judge_line


def run(options: Namespace) -> int:
    reading = read(_contents(options.file), options.problem, strict=options.strict)
    result = reading.solve()
    for notice in result.notices:
        report(notice)
    answer = judge_line(result, options.decimal)
    if not options.json:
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
        report("type or paste the input, then press Ctrl+D (on Windows, Ctrl+Z and Enter)")
    return sys.stdin.buffer.read(LARGEST_INPUT + 1)
