"""Requests that find a class's students, mark their files, and write what goes back."""

from codecs import BOM_UTF8
from collections.abc import Collection, Iterable, Sequence
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from gridlens.bridge.checking import PageRules
from gridlens.bridge.dropped import Block, DroppedFiles, Span
from gridlens.bridge.problems import find_problem, name_of
from gridlens.grading import gradebook, marking, merging, mistakes, scores
from gridlens.grading.feedback import ChangedLine, feedback_names, feedback_page
from gridlens.grading.files import CODE_PAGES, files_in
from gridlens.grading.hand_ins import HandIn, Roster, roster
from gridlens.grading.marking import GroupResult, Mark, MarkedFile
from gridlens.grading.merging import Kept, Merged, Student
from gridlens.grading.scores import Attempt, GroupPoints, MarkSummary, SiteId, Standing, Weights
from gridlens.grading.sheets import csv_record, student_cells, student_header
from gridlens.grids.display import Job
from gridlens.grids.registry import PROBLEMS
from gridlens.judge.orders import Judging, Source
from gridlens.judge.report import Report
from gridlens.judge.rules import Rules


class FeedbackFile(NamedTuple):
    student: str
    page: bytes
    ids: Sequence[SiteId] = ()


class Found(NamedTuple):
    roster: Roster
    code_page: str
    """The code page that a zip's names were read in, or empty if all are in UTF-8."""
    code_pages: dict[str, str]
    odd_names: list[str]
    """Sample names, from which the coach can tell whether the code page is right."""


class MarkingTerms(NamedTuple):
    problems: Sequence[str]
    decimal: bool
    runners: int
    programs: int
    """How many programs share the runners."""

    def choices(self) -> list[Rules]:
        width = marking.marking_width(self.runners, self.programs)
        return [PageRules(problem, self.decimal, None, None, width).rules() for problem in self.problems]


class Marked(NamedTuple):
    mark: Mark
    was_starved: bool
    """A busy machine left some of it unjudged, so it is worth marking again."""


class FileSummary(NamedTuple):
    path: str
    reason: str
    is_extra: bool
    mark: MarkSummary | None
    is_late: bool


class Scoring(NamedTuple):
    """Only for the groups of tests that have points."""

    titles: dict[str, str]
    weights: Weights
    rule: str


def scoring(problem: str) -> Scoring:
    weights = _weights(problem, None, [])
    return Scoring({group: scores.group_title(group) for group in weights}, weights, scores.SCORING_RULE)


def find_students(
    paths: Sequence[str], sizes: Sequence[int], blocks: Sequence[Block], code_page: str | None, depth: int | None
) -> Job[Found | list[Span]]:
    """If there is no result yet, the blocks to send before asking again."""
    dropped, files = DroppedFiles(paths, sizes, blocks), []
    for file in files_in("", dropped.entries, code_page):
        files.append(file)
        yield 0.0
    if dropped.missing:
        return sorted(dropped.missing)
    found = roster(files, {path.partition("/")[0] for path in paths}, depth, list(PROBLEMS))
    assumed = {file.path: file.code_page for file in files if file.code_page}
    zipped = [file.path.removeprefix(path) for path in assumed for file in files if file.path.startswith(path)]
    names = [each.student for each in found.hand_ins if not each.student.isascii()] or "/".join(zipped).split("/")
    used = code_page if code_page in assumed.values() else next(iter(assumed.values()), "")
    return Found(found, used or "", CODE_PAGES, [name for name in dict.fromkeys(names) if not name.isascii()])


def merge(kept: Kept, hand_ins: Sequence[HandIn], answers: dict[str, str]) -> Merged:
    return merging.merge(kept, hand_ins, answers)


def mark(source: Source, path: str, terms: MarkingTerms, other: MarkedFile | None) -> Judging[Marked]:
    judging = marking.mark(source, path, terms.choices(), explains=False, other=other)
    starvations = set()
    try:
        orders = next(judging)
        while True:
            outcome = yield orders
            if outcome.ending == "starved":
                starvations.add(outcome.cause)
            orders = judging.send(outcome)
    except StopIteration as finished:
        return Marked(finished.value, any(cause in finished.value.reason for cause in starvations))


def explain(source: Source, mark: Mark, terms: MarkingTerms, other: MarkedFile | None) -> Judging[Mark]:
    return marking.explain(source, mark, terms.choices(), other)


def standing(
    student: Student, files: Sequence[FileSummary], problems: Sequence[str], weights: Weights | None
) -> Standing:
    attempts = [Attempt.of(*file) for file in files]
    weights = _weights(problems[0], weights, (attempt.groups for attempt in attempts))
    ids = [SiteId(each.site, each.site_id, each.name) for each in student.identities if each.site_id]
    return scores.standing(student.name, attempts, list(map(name_of, problems)), weights, student.by_hand, ids)


def points(problem: str, groups: dict[str, GroupResult], weights: Weights | None) -> list[GroupPoints]:
    return scores.points(groups, _weights(problem, weights, [groups]))


def marks_csv(standings: Sequence[Standing], problems: Sequence[str]) -> bytes:
    """Without the byte-order mark, Excel would garble names."""
    header = student_header(list(map(name_of, problems)))
    return BOM_UTF8 + csv_record(header) + b"".join(map(csv_record, map(student_cells, standings)))


def feedback(
    standing: Standing,
    sources: Sequence[Source | None],
    marks: Sequence[Mark | None],
    problems: Sequence[str],
    weights: Weights | None,
    fixes: dict[str, Sequence[ChangedLine]],
) -> FeedbackFile:
    marked = [(source, mark) if source and mark else None for source, mark in zip(sources, marks, strict=True)]
    by_name = {name_of(problem): find_problem(problem) for problem in problems}
    weights = _weights(problems[0], weights, (mark.groups for mark in marks if mark))
    return FeedbackFile(standing.student, feedback_page(standing, marked, by_name, weights, fixes), standing.ids)


def feedback_zip(files: Sequence[FeedbackFile]) -> Job[bytes]:
    archive, taken = BytesIO(), set[str]()
    with ZipFile(archive, "w", ZIP_DEFLATED) as zipped:
        for done, (student, page, ids) in enumerate(files, 1):
            for name in feedback_names(student, ids, lambda name: name.casefold() not in taken):
                taken.add(name.casefold())
                zipped.writestr(name, page)
            yield done / len(files)
    return archive.getvalue()


def gradebook_columns(sheet: bytes) -> list[gradebook.Column]:
    return gradebook.columns(sheet)


def fill_gradebook(sheet: bytes, column: int, standings: Sequence[Standing], maximum: float) -> gradebook.Filled:
    return gradebook.fill(sheet, column, standings, maximum)


def group_mistakes(reports: Sequence[Report], rules: PageRules) -> list[mistakes.Mistake]:
    return mistakes.group_mistakes(reports, rules.rules().problem)


def find_mistakes(failed: Sequence[mistakes.Failed], rules: PageRules) -> Judging[list[mistakes.Mistake]]:
    return mistakes.find_mistakes(failed, rules.rules())


def _weights(problem: str, chosen: Weights | None, marked: Iterable[Collection[str]]) -> Weights:
    """Marking leaves out a group that has no answers. After a reload, only the `marked` groups show which."""
    weights = chosen or scores.own_weights(find_problem(problem))
    tested = [groups for groups in marked if groups]
    kept = {name: weight for name, weight in weights.items() if all(name in groups for groups in tested)}
    return kept if any(kept.values()) else weights


REQUESTS = (
    scoring,
    find_students,
    merge,
    mark,
    explain,
    standing,
    points,
    marks_csv,
    feedback,
    feedback_zip,
    gradebook_columns,
    fill_gradebook,
    group_mistakes,
    find_mistakes,
)
