"""A class's files, each with its student and its program."""

import posixpath
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from gridlens.errors import InputError
from gridlens.grading import sites
from gridlens.grading.depths import Item, possible_depths
from gridlens.grading.files import NO_PROGRAM, File
from gridlens.grading.helpers import Assembled, Library, runs_by_itself
from gridlens.grading.names import Vocabulary
from gridlens.grading.programs import program_in
from gridlens.grading.students import Owner, owners, tells_depth, unlabelled
from gridlens.judge.orders import Source

NO_FILES = "no source files were handed in."
_DRAFT = "this is a draft, which was not handed in."
_NO_MAIN = "this file has no main function, and no program uses it."


class HandIn(NamedTuple):
    student: str
    path: str
    source: Source | None
    reason: str
    """Why there is no source."""
    is_extra: bool
    """The file holds no solution, and is not needed to give its student a row."""
    key: str = ""
    """The same for one student in every zip, and different for namesakes whom a course site tells apart."""
    site: str = ""
    """The course site that named the file, if any."""
    site_id: str = ""
    is_late: bool = False
    is_unnamed: bool = False
    """It is a loose file such as main.py, whose name says nothing of its owner."""
    own_path: str = ""
    """Its path within the student's own work, which is the same in every download. Two tries may share one."""


class Reading(NamedTuple):
    """Who the students are, if they lie at this depth."""

    depth: int
    students: list[str]


class Roster(NamedTuple):
    hand_ins: list[HandIn]
    """Empty, if the depth of the students is in doubt."""
    readings: list[Reading]
    """The possible depths, if that is in doubt. There are two, or more where groups may hold groups."""


def roster(
    files: Iterable[File], given: Collection[str], depth: int | None = None, problems: Sequence[str] = ()
) -> Roster:
    """In the order of `files`. Every student has a hand-in that is not extra. A helper is part of its program.

    `given` are the files and folders that the coach named, which lie at depth 0. `problems` names every known
    problem, marked now or not: a file or folder of such a name is no student.
    """
    vocabulary, listed = Vocabulary(problems), {file.path: file for file in files}
    read = {path: _with_program(file, posixpath.basename(path)) for path, file in listed.items()}
    labels = sites.labels(listed, {path for path, (_, source) in read.items() if source}, vocabulary)
    for path, label in labels.items():
        if label.is_draft and listed[path].contents is not None:
            read[path] = File(path, reason=_DRAFT, is_extra=True), None
        elif label.own_path:
            read[path] = _with_program(listed[path], posixpath.basename(label.own_path))
    for path in sites.sites_own(listed, labels.values()):
        read[path] = File(path), None
        if path not in labels:
            del read[path]

    sources = {path: source for path, (_, source) in read.items() if source}
    contents = {path: file.contents for path, (file, _) in read.items() if file.contents is not None}
    library = Library(contents, sources, labels)
    likely = library.programs({})
    items = unlabelled(list(read), _tries(likely), given, labels)

    found = {}
    for possible in possible_depths(_telling_depth(items, likely), vocabulary) if depth is None else [depth]:
        owner_of = owners(items, possible, labels, vocabulary)
        programs = library.programs({path: owner.key for path, owner in owner_of.items()})
        own_files = [file for path, (file, _) in read.items() if path in owner_of]
        found[possible] = _with_a_row_each(_hand_ins(own_files, owner_of, programs, given))
    if len(found) == 1:
        return Roster(found.popitem()[1], [])
    return Roster([], [Reading(at, list(dict.fromkeys(each.student for each in found[at]))) for at in found])


def _with_program(file: File, name: str) -> tuple[File, Source | None]:
    if file.contents is None:
        return file, None
    try:
        source = program_in(name, file.contents)
    except InputError as error:
        return file._replace(reason=str(error)), None
    return file if source else file._replace(reason=NO_PROGRAM, is_extra=True), source


def _tries(programs: Mapping[str, Assembled]) -> set[str]:
    """The programs, guessed before the students are known. A file without main is left out beside one with it."""
    kinds = {path: (posixpath.dirname(path), program.source.language) for path, program in programs.items()}
    without_main = {path for path, program in programs.items() if _lacks_main(program.source)}
    with_main = {kinds[path] for path in programs.keys() - without_main}
    return programs.keys() - {path for path in without_main if kinds[path] in with_main}


def _telling_depth(items: Sequence[Item], programs: Mapping[str, Assembled]) -> list[Item]:
    """A program and its helpers count as one file, in the folder that holds them all."""
    parts = {item.path: item.parts for item in items}
    helpers = {path for program in programs.values() for path in program.uses} - programs.keys()
    telling = []
    for item in items:
        uses = programs[item.path].uses & parts.keys() if item.path in programs else set()
        folder = posixpath.commonprefix([parts[path][:-1] for path in (item.path, *uses)])
        if item.path not in helpers and tells_depth(item):
            telling.append(item._replace(parts=(*folder, item.parts[-1])) if len(folder) >= item.given else item)
    return telling


def _lacks_main(source: Source) -> bool:
    if source.language == "python":
        return source.name == "__init__.py"
    return not runs_by_itself(source)


def _hand_ins(
    files: Sequence[File], owner_of: Mapping[str, Owner], programs: Mapping[str, Assembled], given: Collection[str]
) -> list[HandIn]:
    users = defaultdict(list)
    for path, program in programs.items():
        for used in program.uses - programs.keys():
            users[used].append(owner_of[path])
    with_main = {owner_of[path].key for path, program in programs.items() if not _lacks_main(program.source)}

    found = []
    for path, _, reason, is_extra, _ in files:
        owner, source = owner_of[path], programs[path].source if path in programs else None
        is_extra = is_extra and path not in given
        if any(user.key == owner.key for user in users[path]):
            continue
        if users[path]:
            # The file is at the students' level, so a note tells the coach why it has no row.
            owner = users[path][0]._replace(own_path=owner.own_path)
            reason, is_extra = "this file is a part of another program.", True
        elif source and _lacks_main(source) and owner.key in with_main:
            source, reason, is_extra = None, _NO_MAIN, True
        found.append(HandIn(path=path, source=source, reason=reason, is_extra=is_extra, **owner._asdict()))
    return found


def _with_a_row_each(found: list[HandIn]) -> list[HandIn]:
    with_file = {each.key for each in found if each.source or each.reason}
    with_row = {each.key for each in found if (each.source or each.reason) and not each.is_extra}
    kept = []
    for each in found:
        if each.source or each.reason:
            kept.append(each._replace(is_extra=each.is_extra and each.key in with_row))
        elif each.key not in with_file:
            with_file.add(each.key)
            kept.append(each._replace(path=each.path.rstrip("/"), reason=NO_FILES, is_extra=False))
    return kept
