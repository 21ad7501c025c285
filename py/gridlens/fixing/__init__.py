"""Looks for a small edit that makes a wrong solution pass. docs/fixing.md describes it for users.

Like the judge, this is a generator that gives `Orders` and does no I/O.
"""

from typing import NamedTuple

from gridlens.errors import counted
from gridlens.fixing.difference import DiffLine, difference
from gridlens.fixing.search import Search, Version, clues_from
from gridlens.judge.orders import Judging, Orders, Progress, Source, relay
from gridlens.judge.problem import ProblemFault
from gridlens.judge.report import Report
from gridlens.judge.rules import Rules
from gridlens.judge.submission import Submission

_LANGUAGES = ("python", "cpp", "c")
_LONGEST_SOURCE = 20_000
_KINDS_NAMED = 6
_SECONDS = 120


class Fix(NamedTuple):
    line: int
    """The line of the first change, in the original program."""
    source: str
    kinds: list[str]
    """The kinds of its one or two edits."""
    difference: list[DiffLine]


class Finding(NamedTuple):
    fix: Fix | None
    text: str
    """Which line to change, without saying how; or what was tried."""
    more_seconds: float | None = None
    """Where the search is unfinished, the time to give the next one."""


def find_fix(source: Source, rules: Rules, report: Report, seconds: float | None = None) -> Judging[Finding]:
    failure = report.failure
    if not (failure and failure.may_be_a_slip and (failing := rules.problem.case_of(failure.input))):
        return Finding(None, "Gridlens looks for a fix only after a wrong answer or a crash.")
    if source.language not in _LANGUAGES:
        return Finding(None, "Gridlens looks for a fix only in Python, C++ and C.")
    if len(source.text) > _LONGEST_SOURCE:
        return Finding(None, f"Gridlens looks for a fix only in a program of up to {_LONGEST_SOURCE:,} characters.")
    progress = Progress("fixing", "Listing edits", None, 0)

    def on_progress(text: str, portion: float | None) -> None:
        nonlocal progress
        progress = progress._replace(text=text, portion=portion)

    def with_progress(orders: Orders) -> Orders:
        portion = orders.progress.portion if progress.portion is None else progress.portion
        return orders._replace(progress=progress._replace(portion=portion))

    clues = clues_from(failing, report.verdict, report.hint.id if report.hint else None, report.line)
    original = Version(source.text.removesuffix("\n") + "\n", (), failing, clues)
    seconds = seconds or _SECONDS
    search = Search(Submission(source, rules), original, seconds, on_progress)
    try:
        fixed = yield from relay(search.run(), with_progress)
    except ProblemFault as fault:
        return Finding(None, f"No fix could be verified. {fault.reason}")
    if fixed:
        return _found(source, rules, fixed, search.evidence)
    return Finding(None, _what_was_tried(search), 2 * seconds if search.doubt or search.is_cut_short else None)


def _found(source: Source, rules: Rules, fixed: Version, evidence: str) -> Finding:
    text = fixed.text if source.text.endswith("\n") else fixed.text.removesuffix("\n")
    # A line that is added at the very end has no number yet.
    line = min(fixed.edits[0].line, source.text.rstrip("\n").count("\n") + 1)
    fix = Fix(line, text, [edit.kind.name for edit in fixed.edits], difference(source.text, text))
    second = ", together with a second change," if len(fixed.edits) > 1 else ""
    sizes = f" up to {rules.problem.size_limit}" if rules.problem.size_limit else ""
    return Finding(fix, f"A change on line {line}{second} makes the program pass the tests{sizes}. {evidence}".rstrip())


def _what_was_tried(search: Search) -> str:
    if search.doubt:
        return f"No fix was found yet. {search.doubt}".rstrip()
    if search.is_cut_short:
        return f"No fix was found yet. The search ran out of time after {counted(search.tried.total(), 'edit')}."
    if not search.tried:
        return "No edit could be tried on this program. It may use syntax that the search cannot read."
    kinds = "; ".join(name for name, _ in search.tried.most_common(_KINDS_NAMED))
    more = len(search.tried) - _KINDS_NAMED
    tried = f"{counted(search.tried.total(), 'edit')}: {kinds}"
    if more > 0:
        tried += f"; and {counted(more, 'other kind')}"
    ending = "The program may need a larger change, or another kind of change."
    if search.is_too_slow:
        ending = "One edit gave right answers, but then ran out of time or memory. Look for a more efficient method."
    return f"No fix was found. The search tried {tried}. {ending}"
