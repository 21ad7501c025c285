"""Requests that find a class's students, mark their files, and write what goes back."""

from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from functools import partial
from io import BytesIO
from itertools import zip_longest
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from gridlens.bridge.checking import PageRules
from gridlens.errors import InputError
from gridlens.grading import marking, scores
from gridlens.grading.feedback import feedback_name, feedback_page
from gridlens.grading.files import Entry, File, files_in
from gridlens.grading.hand_ins import HandIn, roster
from gridlens.grading.marking import GroupResult, Mark
from gridlens.grading.scores import Attempt, GroupPoints, Standing, Weights
from gridlens.grading.sheets import csv_record, student_cells, student_header
from gridlens.grids.adapter import GridAdapter
from gridlens.grids.display import Job
from gridlens.grids.registry import PROBLEMS
from gridlens.grids.suite import Group
from gridlens.judge.orders import Judging, Source

_UNREAD = "the browser could not read it."


class FeedbackFile(NamedTuple):
    student: str
    page: bytes


def default_weights() -> Weights:
    return scores.WEIGHTS


def wanted(paths: Sequence[str], sizes: Sequence[int]) -> list[str]:
    """The dropped files that are worth reading."""
    return [file.path for file in _files(paths, sizes, ()) if file.reason == _UNREAD]


def find_hand_ins(paths: Sequence[str], sizes: Sequence[int], contents: Sequence[bytes | None]) -> Job[list[HandIn]]:
    files = []
    for file in _files(paths, sizes, contents):
        files.append(file)
        yield 0.0
    return roster(files, {path.partition("/")[0] for path in paths}, problems=list(PROBLEMS)).hand_ins


def mark(source: Source, path: str, problems: Sequence[str], decimal: bool, width: int) -> Judging[Mark]:
    return marking.mark(source, path, [PageRules(problem, decimal, None, None, width).rules() for problem in problems])


def standing(student: str, attempts: Sequence[Attempt], problems: Sequence[str], weights: Weights) -> Standing:
    return scores.standing(student, attempts, problems, weights)


def points(groups: dict[Group, GroupResult], weights: Weights) -> list[GroupPoints]:
    return scores.points(groups, weights)


def marks_csv(standings: Sequence[Standing], problems: Sequence[str]) -> bytes:
    """Without the byte-order mark, Excel would garble names."""
    return BOM_UTF8 + csv_record(student_header(problems)) + b"".join(map(csv_record, map(student_cells, standings)))


def feedback(
    standing: Standing, sources: Sequence[Source | None], marks: Sequence[Mark | None], weights: Weights
) -> FeedbackFile:
    marked = [(source, mark) if source and mark else None for source, mark in zip(sources, marks, strict=True)]
    problems = {name: GridAdapter(PROBLEMS[name]) for name in standing.cells}
    return FeedbackFile(standing.student, feedback_page(standing, marked, problems, weights))


def feedback_zip(files: Sequence[FeedbackFile]) -> Job[bytes]:
    archive, taken = BytesIO(), set[str]()
    with ZipFile(archive, "w", ZIP_DEFLATED) as zipped:
        for student, page in files:
            name = feedback_name(student, lambda name: name.casefold() not in taken)
            taken.add(name.casefold())
            zipped.writestr(name, page)
            yield len(taken) / len(files)
    return archive.getvalue()


def _files(paths: Sequence[str], sizes: Sequence[int], contents: Sequence[bytes | None]) -> Iterator[File]:
    dropped = zip_longest(paths, sizes, contents)
    return files_in("", (Entry(path, size, partial(_read, read)) for path, size, read in dropped))


def _read(contents: bytes | None) -> bytes:
    if contents is None:
        raise InputError(_UNREAD)
    return contents


REQUESTS = (default_weights, wanted, find_hand_ins, mark, standing, points, marks_csv, feedback, feedback_zip)
