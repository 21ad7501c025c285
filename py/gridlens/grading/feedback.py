"""The page that goes back to a student. It needs no other file, and runs no script."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from html import escape
from itertools import count

from gridlens.grading.marking import Mark
from gridlens.grading.scores import WEIGHTS, Standing, Weights, points
from gridlens.judge.orders import Source
from gridlens.judge.problem import Problem
from gridlens.judge.report import Report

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
_UNSAFE_IN_NAME = re.compile(r'[\0-\37<>:"/\\|?*\ud800-\udfff]|^[. ]|^(?=(?:con|prn|aux|nul|com\d|lpt\d)\b)', re.I)
_LONGEST_NAME = 60
_LONGEST_INPUT = 1000

Marked = tuple[Source, Mark]


def feedback_page(
    standing: Standing, marked: Sequence[Marked | None], problems: Mapping[str, Problem], weights: Weights = WEIGHTS
) -> bytes:
    """`marked` has an item for each of the student's attempts."""
    parts = [_HEAD, _tag("title", f"Feedback for {standing.student}"), _tag("h1", standing.student)]
    parts += [_tag("p", note) for note in standing.notes]
    for problem, cell in standing.cells.items():
        score = "no mark" if cell.score is None else f"{cell.score:g} of 100"
        parts.append(_tag("h2", f"{problems[problem].title}: {score}"))
        if cell.attempt is not None and (chosen := marked[cell.attempt]):
            parts += _about_file(problems[problem], *chosen, weights)
    return OPENING + "\n".join(parts).encode(errors="replace")


def feedback_name(student: str, is_free: Callable[[str], bool]) -> str:
    """A file name that every system allows."""
    stem = _UNSAFE_IN_NAME.sub("_", student[:_LONGEST_NAME])
    return next(filter(is_free, (f"{stem}.html" if number == 1 else f"{stem} ({number}).html" for number in count(1))))


def _about_file(problem: Problem, source: Source, mark: Mark, weights: Weights) -> Iterator[str]:
    report = mark.report
    yield "<table><tr><th>Tests<th>Result<th>Points"
    for _, title, result, earned, possible, _ in points(mark.groups, weights):
        shown = f"{'–' if earned is None else earned} of {possible}" if possible else ""
        yield f"<tr><td>{escape(title)}<td>{result}<td>{shown}"
    yield "</table>"
    yield _tag("h3", f"{source.name}: {report.title}")
    yield from (_tag("p", text) for text in (report.hint and report.hint.text, report.reason) if text)
    yield from _about_failure(problem, report)
    if report.stderr:
        yield _tag("pre", report.stderr)
    yield f"<p>{_tag('small', ' '.join(report.notes))}</p>"
    yield _tag("h4", f"Your code: see line {report.line}" if report.line else "Your code")
    lines = (
        f"<span>{number:3}  </span>{_tag('mark', line) if number == report.line else escape(line)}"
        for number, line in enumerate(source.text.rstrip().split("\n"), 1)
    )
    yield "<pre>" + "\n".join(lines) + "</pre>"


def _about_failure(problem: Problem, report: Report) -> Iterator[str]:
    if not (failure := report.failure):
        return
    yield _tag("h4", f"The failing input, {failure.dimensions}") + problem.picture_html(failure.input)
    if len(failure.input) <= _LONGEST_INPUT:
        yield _tag("pre", failure.input.decode(errors="replace"))
    yield _tag("h4", "Expected") + _tag("pre", failure.expected)
    yield _tag("h4", "Got") + _tag("pre", failure.got or "(nothing)")
    if failure.explanation_lines:
        yield _tag("h4", "Why") + _tag("pre", "\n".join(failure.explanation_lines))


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"
