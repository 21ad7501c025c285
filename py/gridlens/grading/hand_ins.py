"""A class's files, each with its student and its program."""

import posixpath
import re
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from gridlens.errors import InputError
from gridlens.grading.files import NO_PROGRAM, File
from gridlens.grading.programs import program_in
from gridlens.grading.students import owners
from gridlens.judge.orders import Source
from gridlens.judge.sources import with_files_beside

_NO_FILES = "this folder has no source files."
_WHOLE_PROGRAM = re.compile(rb"\b(?:input|main) ?\(|\bstdin\b|\bopen\(0")


class HandIn(NamedTuple):
    student: str
    path: str
    source: Source | None
    reason: str
    """Why there is no source."""
    is_extra: bool
    """It holds no solution, and its student has a row without it."""
    key: str = ""
    """The same for one student in every zip, and different for namesakes whom a course site tells apart."""
    site: str = ""
    """The course site that named the file, if any."""
    site_id: str = ""
    is_late: bool = False
    is_unnamed: bool = False
    """It is a loose file such as main.py, whose name says nothing of its owner."""
    own_path: str = ""
    """Its path within the student's own work, which is the same in every download."""


class Reading(NamedTuple):
    """Who the students are, if they lie at this depth."""

    depth: int
    students: list[str]


class Roster(NamedTuple):
    hand_ins: list[HandIn]
    """Empty, if the depth of the students is in doubt."""
    readings: list[Reading]
    """Empty, unless it is."""


def roster(
    files: Iterable[File], given: Collection[str], depth: int | None = None, problems: Sequence[str] = ()
) -> Roster:
    """In the order of `files`. Every student has a hand-in that is not extra, and so has every path in `given`.

    `problems` names every known problem, marked now or not: a file or folder of such a name is no student.
    """
    listed = [_with_program(file) for file in files]
    owner_of = owners({file.path: bool(source) or not file.is_extra for file, source in listed}, given)
    listed = [(file, source) for file, source in listed if file.path in owner_of]
    by_own_path = {owner_of[file.path].own_path: file for file, _ in listed}

    def read(student: str, folder: str, beside: str) -> bytes | None:
        """Where a class shares a folder, a helper is there for all, but nobody gets another's solution."""
        file = by_own_path.get(posixpath.join(folder, beside))
        if not file or (owner_of[file.path].student != student and _WHOLE_PROGRAM.search(file.contents or b"")):
            return None
        return file.contents

    found = []
    for file, source in listed:
        student, own_path = owner_of[file.path]
        if source:
            folder, name = posixpath.split(own_path)
            site_prefix = posixpath.basename(file.path).removesuffix(name)
            named = source._replace(name=source.name.removeprefix(site_prefix))
            source = with_files_beside(named, partial(read, student, folder))
        is_extra = file.is_extra and file.path not in given
        found.append(HandIn(student, file.path, source, file.reason, is_extra, student, own_path=own_path))
    return Roster(_with_a_row_each(found), [])


def _with_program(file: File) -> tuple[File, Source | None]:
    if file.contents is None:
        return file, None
    try:
        source = program_in(posixpath.basename(file.path), file.contents)
    except InputError as error:
        return file._replace(reason=str(error)), None
    return file if source else file._replace(reason=NO_PROGRAM, is_extra=True), source


def _with_a_row_each(found: list[HandIn]) -> list[HandIn]:
    with_row = {each.student for each in found if not each.is_extra}
    with_file = {each.student for each in found if each.source or each.reason}
    kept = []
    for each in found:
        if each.source or each.reason:
            kept.append(each._replace(is_extra=each.is_extra and each.student in with_row))
        elif each.student not in with_file:
            with_file.add(each.student)
            kept.append(each._replace(path=each.path.rstrip("/"), reason=_NO_FILES, is_extra=False))
    return kept
