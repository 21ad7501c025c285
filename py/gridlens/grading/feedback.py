"""The page that goes back to a student. It needs no other file, and runs no script."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from html import escape
from itertools import count
from typing import NamedTuple

from gridlens.grading.feedback_style import STYLE
from gridlens.grading.marking import Mark
from gridlens.grading.scores import Cell, SiteId, Standing, Weights, points
from gridlens.grading.sites import MOODLE
from gridlens.judge.orders import Source
from gridlens.judge.problem import Problem
from gridlens.judge.report import Failure, Report
from gridlens.judge.verdicts import Verdict

OPENING = b'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<meta name="generator" content="Gridlens">\n'
"""Tells an earlier page of feedback, which may be replaced, from any other file."""

_HEAD = """<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">"""
_UNSAFE_IN_NAME = re.compile(r'[\0-\37<>:"/\\|?*\ud800-\udfff]|^[. ~]|^(?=(?:con|prn|aux|nul|com\d|lpt\d)\b)', re.I)
_LONGEST_NAME = 60
_LONGEST_INPUT = 1000
_NEXT_STEPS: dict[Verdict, str] = {
    "wrong-answer": "Run your program on the input below, and find the first step at which it goes wrong.",
    "runtime-error": "Run your program on the input below, and find out why it stops.",
    "time-limit": "Count the steps that your program takes on the input below, and look for a way with fewer.",
    "memory-limit": "Work out how much your program stores for the input below, and look for a way with less.",
    "compile-error": "Your program did not compile. Correct the first error below, since it often causes the others.",
}

Marked = tuple[Source, Mark]


class ChangedLine(NamedTuple):
    """A line of a fix. Its sign is "-", "+" or a space."""

    sign: str
    number: int | None
    text: str


def feedback_page(
    standing: Standing,
    marked: Sequence[Marked | None],
    problems: Mapping[str, Problem],
    weights: Weights,
    fixes: Mapping[str, Sequence[ChangedLine]] = {},
) -> bytes:
    """`marked` has an item for each of the student's attempts. `fixes` are by problem."""
    parts = [_HEAD, STYLE, _tag("title", f"Feedback for {standing.student}")]
    parts += ["<header><b>Gridlens</b> <small>Feedback for</small>", _tag("h1", standing.student), "</header>"]
    if comment := standing.comment.strip():
        parts.append(f'<div class="coach"><h3>From your coach</h3>{_tag("p", comment)}</div>')
    for name, cell in standing.cells.items():
        if cell.is_handed_in:
            chosen = None if cell.attempt is None else marked[cell.attempt]
            parts += [
                "<section>",
                *_about_problem(problems[name], cell, chosen, weights, fixes.get(name)),
                "</section>",
            ]
    parts += [_tag("p", note) for note in standing.notes]
    return OPENING + "\n".join(parts).encode(errors="replace")


def feedback_names(student: str, ids: Sequence[SiteId], is_free: Callable[[str], bool]) -> list[str]:
    """File names that every system allows: one, or one for each assignment in Moodle.

    Moodle's bulk upload splits a name at its underscores, and takes the second part for the id.
    """
    on_moodle = {
        each.site_id: _safe(each.name or student).replace("_", "-") for each in ids if each.site == MOODLE.name
    }
    stems = [f"{name}_{site_id}_assignsubmission_file_feedback" for site_id, name in on_moodle.items()]
    return [
        next(filter(is_free, (f"{stem}.html" if number == 1 else f"{stem} ({number}).html" for number in count(1))))
        for stem in stems or [_safe(student)]
    ]


def _safe(name: str) -> str:
    return _UNSAFE_IN_NAME.sub("_", name[:_LONGEST_NAME])


def _about_problem(
    problem: Problem, cell: Cell, chosen: Marked | None, weights: Weights, fix: Sequence[ChangedLine] | None
) -> Iterator[str]:
    if not chosen:
        yield _tag("h2", problem.title)
        yield from _about_mark(cell)
        return
    source, mark = chosen
    report = mark.report
    tone = {"accepted": "good", "not-judged": ""}.get(report.verdict, "bad")
    yield f"<h2>{escape(problem.title)}: {_tag('span', report.title, tone)}</h2>"
    if step := _NEXT_STEPS.get(report.verdict):
        yield '<div class="next"><h3>What to do next</h3>'
        where = report.line and f"Start at line {report.line} of {source.name}."
        yield from (_tag("p", text) for text in (report.hint and report.hint.text, f"{step} {where or ''}") if text)
        if report.hint and report.hint.evidence:
            yield f"<details><summary>Details</summary>{_tag('p', report.hint.evidence)}</details>"
        yield "</div>"
    if report.failure:
        yield from _about_failure(problem, report.failure)
    yield from _about_ending(report)
    if fix:
        yield _tag("h3", "A change that makes your program pass the tests") + _listing(map(_changed, fix))
    yield from _about_mark(cell)
    if mark.groups:
        yield '<table class="points"><tr><th>Tests<th>Result<th>Points'
        for _, title, result, earned, possible, _ in points(mark.groups, weights):
            shown = f"{'–' if earned is None else earned} of {possible}" if possible else ""
            yield f"<tr><td>{escape(title)}<td>{result}<td>{shown}"
        yield "</table>"
    yield f"<p>{_tag('small', ' '.join(report.notes))}</p>"
    yield _tag("h3", f"Your code: {source.name}")
    yield _listing(
        (number, _tag("mark", line) if number == report.line else escape(line))
        for number, line in enumerate(source.text.rstrip().split("\n"), 1)
    )


def _about_failure(problem: Problem, failure: Failure) -> Iterator[str]:
    yield _tag("h3", f"The failing input, {failure.dimensions}") + (picture := problem.picture_html(failure.input))
    if len(failure.input) <= _LONGEST_INPUT:
        yield _tag("pre", failure.input.decode(errors="replace"))
    elif not picture:
        yield _tag("p", "The input begins:") + _tag("pre", failure.input[:_LONGEST_INPUT].decode(errors="replace"))
    yield f'<div class="pair"><div><h3>Expected</h3>{_tag("pre", failure.expected, "good")}</div>'
    yield f"<div><h3>Got</h3>{_tag('pre', failure.got or '(nothing)', 'bad')}</div></div>"
    if failure.explanation_lines:
        yield _tag("h3", "Why") + _tag("pre", "\n".join(failure.explanation_lines), "prose")


def _about_ending(report: Report) -> Iterator[str]:
    if report.reason:
        yield _tag("p", report.reason)
    if report.stderr:
        yield _tag("pre", report.stderr)


def _about_mark(cell: Cell) -> Iterator[str]:
    yield _tag("h3", "No mark yet" if cell.score is None else f"Your mark: {cell.score:g} of 100")
    if cell.is_by_hand:
        tests = "" if cell.judged_score is None else f" The tests alone gave {cell.judged_score:g}."
        yield _tag("p", f"Your coach set this mark.{tests}", "coach")


def _changed(line: ChangedLine) -> tuple[int | None, str]:
    text = f"{line.sign} {line.text}"
    return line.number, escape(text) if line.sign == " " else _tag("ins" if line.sign == "+" else "del", text)


def _listing(lines: Iterator[tuple[int | None, str]]) -> str:
    return "<pre>" + "\n".join(f"<span>{number or '':3}  </span>{html}" for number, html in lines) + "</pre>"


def _tag(name: str, text: str, style: str = "") -> str:
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{escape(text)}</{name}>"
