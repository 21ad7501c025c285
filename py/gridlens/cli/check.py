"""gridlens check"""

import json
from argparse import Namespace
from pathlib import Path
from textwrap import indent

from gridlens.checking.judging import Judged
from gridlens.checking.report import Report
from gridlens.cli import report as tell
from gridlens.cli.checker import Checker
from gridlens.cli.terminal import harmless, progress_bar, show, treat_termination_as_interrupt
from gridlens.errors import InputError

_MOST_LINES = 24
_WIDEST_INPUT = 80
_WIDEST_LINE = 300


def run(options: Namespace) -> int:
    if options.save:
        _check_saving(Path(options.save), options.source)
    treat_termination_as_interrupt()
    checker = Checker.of(options)._replace(max_size=options.max_size, seed=options.seed, search_seconds=options.search)
    with progress_bar() as progress:
        if options.command:
            report, faulty_line = checker.check_command(options.command, progress), ""
        else:
            report, faulty_line = checker.check_source(options.source, progress)

    # Saving comes first, since printing can fail. If saving fails, the verdict is still printed.
    try:
        if report.failure and options.save:
            Path(options.save).write_bytes(report.problem.write(report.failure.grid))
    finally:
        if options.json:
            for text in filter(None, [*report.notes(), report.stderr]):
                tell(harmless(text))
            print(json.dumps(report.fields()))
        else:
            show("\n\n".join(paragraphs(report, faulty_line, options.save)))
    if report.failure and options.save:
        tell(f"the failing input is in {options.save}")
    return 0 if report.verdict == "accepted" else 1


def _check_saving(target: Path, source: str | None) -> None:
    if target.is_dir() or not target.parent.is_dir():
        raise InputError(f"cannot save to {target}: name a file in a folder that exists.")
    if source and target.exists() and Path(source).exists() and target.samefile(source):
        raise InputError(f"cannot save to {target}: that is the solution itself.")


def paragraphs(report: Report, faulty_line: str, saved_as: str | None) -> list[str]:
    parts = ["\n".join([report.title, *report.notes()])]
    if failure := report.failure:
        parts.append(f"Input:\n{_input(report, failure, saved_as)}")
        got = _shortened(report.got).replace("\n", "\n" + " " * 10)
        parts.append(f"Expected: {failure.expected}\nGot:      {got or _nothing(failure)}")
        if explanation := report.explanation:
            parts.append("Why:\n" + indent("\n".join(explanation), "  "))
    if report.stderr:
        # A compiler's first error matters most.
        opening = "\n".join(report.stderr.split("\n")[:_MOST_LINES])
        parts.append(f"Its stderr:\n{_shortened(report.stderr)}" if failure else _shortened(opening))
    if report.line:
        parts.append(f"At line {report.line}:\n  {_shortened(faulty_line)}")
    if report.hint:
        parts.append(f"Hint: {report.hint.text}")
    return parts


def _input(report: Report, failure: Judged, saved_as: str | None) -> str:
    grid = failure.grid
    if grid.rows <= _MOST_LINES and grid.columns * (1 + len(report.problem.separator)) <= _WIDEST_INPUT:
        return report.problem.write(grid).decode().rstrip()
    where = f"it is in {saved_as}" if saved_as else "--save FILE writes it"
    return f"({grid.rows} x {grid.columns} is too large to show here; {where})"


def _nothing(failure: Judged) -> str:
    return "(nothing)" if failure.outcome.ending == "finished" else "(nothing, or nothing that it had flushed)"


def _shortened(text: str) -> str:
    lines = text.split("\n")
    if len(lines) > _MOST_LINES + 1:
        lines[_MOST_LINES // 2 : -_MOST_LINES // 2] = ["..."]
    return "\n".join(
        line if len(line) <= _WIDEST_LINE else f"{line[: _WIDEST_LINE - 60]} ... {line[-55:]}" for line in lines
    )
