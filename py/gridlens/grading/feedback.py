"""The page that goes back to a student. It needs no other file, and runs no script."""

import re
import zlib
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import count

from gridlens.grading.marking import Mark
from gridlens.grading.scores import WEIGHTS, Standing, Weights, points
from gridlens.grids.grid import Grid, size_of
from gridlens.grids.registry import PROBLEMS, GridProblem
from gridlens.judge.orders import Source
from gridlens.judge.report import MOST_CELLS_TO_FOLLOW, Report

OPENING = b'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<meta name="generator" content="Gridlens">\n'
"""Tells an earlier page of feedback, which may be replaced, from any other file."""

_HEAD = """<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<style>
:root { color-scheme: light dark }
body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui; overflow-wrap: anywhere }
h2 { margin-top: 2rem; padding-top: 1rem; border-top: 1px solid #8885 }
pre { padding: .6rem .75rem; overflow: auto; border-radius: .5rem; background: #8882; font-size: .8125rem }
mark { background: #e0186c40; color: inherit }
small, pre span { opacity: .7 }
pre span { user-select: none }
th, td { padding: .1rem 1.5rem .1rem 0; text-align: left }
.grid { overflow: auto }
.grid td { min-width: 1.9rem; height: 1.9rem; padding: 0; border-radius: .25rem; color: #000; text-align: center }
img { width: 20rem; max-width: 100%; min-height: 1rem; max-height: 20rem; image-rendering: pixelated }
</style>"""
_LIGHTEST, _DARKEST = (247, 252, 200), (66, 160, 205)
_UNSAFE_IN_NAME = re.compile(r'[\0-\37<>:"/\\|?*\ud800-\udfff]|^[. ]|^(?=(?:con|prn|aux|nul|com\d|lpt\d)\b)', re.I)
_LONGEST_NAME = 60

Marked = tuple[Source, Mark]


def feedback_page(standing: Standing, marked: Sequence[Marked | None], weights: Weights = WEIGHTS) -> bytes:
    """`marked` has an item for each of the student's attempts."""
    parts = [_HEAD, _tag("title", f"Feedback for {standing.student}"), _tag("h1", standing.student)]
    parts += [_tag("p", note) for note in standing.notes]
    for problem, cell in standing.cells.items():
        score = "no mark" if cell.score is None else f"{cell.score:g} of 100"
        parts.append(_tag("h2", f"{PROBLEMS[problem].title}: {score}"))
        if cell.attempt is not None and (chosen := marked[cell.attempt]):
            parts += _about_file(*chosen, weights)
    return OPENING + "\n".join(parts).encode(errors="replace")


def feedback_name(student: str, is_free: Callable[[str], bool]) -> str:
    """A file name that every system allows."""
    stem = _UNSAFE_IN_NAME.sub("_", student[:_LONGEST_NAME])
    return next(filter(is_free, (f"{stem}.html" if number == 1 else f"{stem} ({number}).html" for number in count(1))))


def _about_file(source: Source, mark: Mark, weights: Weights) -> Iterator[str]:
    report = mark.report
    yield "<table><tr><th>Tests<th>Result<th>Points"
    for _, title, result, earned, possible, _ in points(mark.groups, weights):
        shown = f"{'–' if earned is None else earned} of {possible}" if possible else ""
        yield f"<tr><td>{title}<td>{result}<td>{shown}"
    yield "</table>"
    yield _tag("h3", f"{source.name}: {report.title}")
    yield from (_tag("p", text) for text in (report.hint and report.hint.text, report.reason) if text)
    yield from _about_failure(report)
    if report.stderr:
        yield _tag("pre", report.stderr)
    yield f"<p>{_tag('small', ' '.join(report.notes))}</p>"
    yield _tag("h4", f"Your code: see line {report.line}" if report.line else "Your code")
    lines = (
        f"<span>{number:3}  </span>{_tag('mark', line) if number == report.line else escape(line)}"
        for number, line in enumerate(source.text.rstrip().split("\n"), 1)
    )
    yield "<pre>" + "\n".join(lines) + "</pre>"


def _about_failure(report: Report) -> Iterator[str]:
    if not (failure := report.failure):
        return
    problem, grid = PROBLEMS[report.problem], failure.grid
    yield _tag("h4", f"The failing grid, {size_of(grid)}")
    if len(grid.cells) <= MOST_CELLS_TO_FOLLOW:
        yield _table(problem, grid) + _tag("h4", "Input") + _tag("pre", failure.input.decode())
    else:
        yield f'<img alt="The failing grid" src="data:image/png;base64,{b64encode(_png(problem, grid)).decode()}">'
    yield _tag("h4", "Expected") + _tag("pre", failure.expected)
    yield _tag("h4", "Got") + _tag("pre", failure.got or "(nothing)")
    if failure.explanation_lines:
        yield _tag("h4", "Why") + _tag("pre", "\n".join(failure.explanation_lines))


def _table(problem: GridProblem, grid: Grid) -> str:
    rows = (
        "".join(f'<td style="background: #{_colour(problem, value).hex()}">{value}</td>' for value in row)
        for row in grid.all_rows()
    )
    return f'<div class="grid"><table><tr>{"<tr>".join(rows)}</table></div>'


def _png(problem: GridProblem, grid: Grid) -> bytes:
    """One pixel a cell, with the cell's value as the index of its colour."""
    chunks = [
        b"IHDR" + grid.columns.to_bytes(4) + grid.rows.to_bytes(4) + bytes([8, 3, 0, 0, 0]),
        b"PLTE" + b"".join(_colour(problem, value) for value in range(problem.values.stop)),
        b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in grid.all_rows())),
        b"IEND",
    ]
    framed = ((len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def _colour(problem: GridProblem, value: int) -> bytes:
    depth = max(0, value - problem.values[0]) / (len(problem.values) - 1)
    return bytes(round(light + (dark - light) * depth) for light, dark in zip(_LIGHTEST, _DARKEST, strict=True))


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"
