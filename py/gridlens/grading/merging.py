"""What dropped files add to a saved class. An id identifies a student, while a name is only a suggestion."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from hashlib import sha256
from itertools import chain, count
from typing import NamedTuple

from gridlens.grading.files import NO_PROGRAM
from gridlens.grading.hand_ins import NO_FILES, HandIn
from gridlens.grading.names import Vocabulary
from gridlens.grading.scores import ByHand
from gridlens.grading.sites import labels
from gridlens.grading.students import owners
from gridlens.judge.orders import Source


class Identity(NamedTuple):
    """A student's name and ids in one drop. A typed name, or one from version 1 of the marks, has no ids."""

    key: str
    name: str
    site: str
    site_id: str


class Student(NamedTuple):
    id: str
    name: str
    """The coach may have changed it."""
    identities: Sequence[Identity]
    by_hand: ByHand = ByHand()


class KeptFile(NamedTuple):
    id: str
    student: str
    """The id of the student whose row it counts in."""
    key: str
    """The hand-in's key. Version 1 of the marks kept neither this nor `own_path`."""
    path: str
    own_path: str
    reason: str
    is_extra: bool
    is_late: bool
    is_moved: bool
    """The coach gave it to this student."""
    is_removed: bool
    """It does not count, and is remembered so that the next download does not bring it back."""


class Kept(NamedTuple):
    students: Sequence[Student]
    files: Sequence[KeptFile]
    sources: Mapping[str, Source]
    """By the files' ids."""


class Doubt(NamedTuple):
    """The answer to it is a student's name, old or new."""

    key: str
    path: str
    likely: list[str]
    suggestion: str
    """Empty, unless one of the likely students is the clear choice."""
    new_name: str
    """The name to give a new student of the same name. Empty for a file that names nobody."""


class Merged(NamedTuple):
    """Only what is new or changed."""

    students: list[Student]
    files: list[KeptFile]
    sources: dict[str, Source]
    doubts: list[Doubt]
    """The unanswered questions. While there are any, the other fields use the suggestions and must not be saved."""
    new_students: int
    new_files: int


def merge(kept: Kept, hand_ins: Sequence[HandIn], answers: Mapping[str, str]) -> Merged:
    """`answers` are by the doubts' keys."""
    arrivals = defaultdict(list)
    for hand_in in hand_ins:
        arrivals[hand_in.key].append(hand_in)
    known = _Known(kept)
    certain = {key: known.certain_owner(work) for key, work in arrivals.items()}
    likely = {key: [owner] if owner else known.likely_owners(arrivals[key]) for key, owner in certain.items()}
    claims = Counter(student.id for students in likely.values() for student in students)

    additions, doubts = _Additions(kept, {hand_in.student for hand_in in hand_ins}), []
    for key, work in arrivals.items():
        first, new = work[0], [hand_in for hand_in in work if hand_in.is_unnamed or not known.copies_of(hand_in)]
        if not new:
            continue
        name = answers.get(key) or additions.free_name(first)
        if not certain[key] and key not in answers and (likely[key] or first.is_unnamed):
            names = [student.name for student in likely[key]]
            suggestion = names[0] if len(names) == 1 and claims[likely[key][0].id] == 1 else ""
            doubts.append(Doubt(key, new[0].path, names, suggestion, "" if first.is_unnamed else name))
            name = suggestion or name
        additions.add(certain[key] or additions.student_named(name), new)
    return additions.merged(doubts)


class _Known:
    """What the class so far says about a hand-in."""

    def __init__(self, kept: Kept) -> None:
        self._sources, self._students = kept.sources, {student.id: student for student in kept.students}
        self._identities = {student.id: list(student.identities) for student in kept.students}
        self._files = defaultdict(list)
        on_site = _site_hand_ins(kept)
        ids = defaultdict(set)
        for file in kept.files:
            if found := on_site.get(file.path):
                identity, own_path = found
                ids[file.student].add(identity)
                file = file._replace(key=identity.key, own_path=own_path)
            self._files[_text(kept.sources.get(file.id))].append(file)
        for student, identities in ids.items():
            # Version 1 gave namesakes one row, which says nothing of whose it is.
            if len({identity.key for identity in identities}) == 1:
                self._identities[student] += identities

    def copies_of(self, hand_in: HandIn) -> list[KeptFile]:
        """The files that it repeats, wherever the coach has put them."""
        alike = (file for file in self._files[_text(hand_in.source)] if self._is_same_file(file, hand_in))
        return [file for file in alike if _is_same_program(self._sources.get(file.id), hand_in.source)]

    def _is_same_file(self, file: KeptFile, hand_in: HandIn) -> bool:
        if file.path == hand_in.path or (file.key, file.own_path) == (hand_in.key, hand_in.own_path):
            return True
        # A zip that is downloaded again often has another name. So does a classmate's copy.
        inner = hand_in.path.partition("/")[2]
        is_theirs = hand_in.student in inner or self._answers_to(self._students[file.student], hand_in)
        return not file.key and file.path.partition("/")[2] == inner and is_theirs

    def certain_owner(self, work: Sequence[HandIn]) -> Student | None:
        """The student with this id, or else one of this name who has already handed in one of these programs."""
        first = work[0]
        if first.is_unnamed:
            return None
        for student, identities in self._identities.items():
            if first.site_id and any(identity.key == first.key for identity in identities):
                return self._students[student]
        holders = {file.student for each in work if each.source for file in self.copies_of(each) if not file.is_moved}
        found = [student for student in self.likely_owners(work) if student.id in holders]
        return found[0] if len(found) == 1 else None

    def likely_owners(self, work: Sequence[HandIn]) -> list[Student]:
        first = work[0]
        if first.is_unnamed:
            holders = {file.student for hand_in in work for file in self.copies_of(hand_in)}
            return [student for student in self._students.values() if student.id in holders]
        return [student for student in self._students.values() if self._answers_to(student, first)]

    def _answers_to(self, student: Student, hand_in: HandIn) -> bool:
        identities = self._identities[student.id]
        if hand_in.site_id and any(identity.site_id and identity.site == hand_in.site for identity in identities):
            return False
        names = [student.name, *(identity.name for identity in identities)]
        return _bare(hand_in.student) in map(_bare, names)


class _Additions:
    def __init__(self, kept: Kept, arriving_names: Collection[str]) -> None:
        self._kept, self._arriving_names = kept, arriving_names
        listed = {file.student for file in kept.files if not file.is_removed}
        self._by_name = {each.name: each for each in sorted(kept.students, key=lambda each: each.id in listed)}
        self._ids = {each.id for each in kept.students} | {each.id for each in kept.files}
        self._sources = dict(kept.sources)
        self._students: dict[str, Student] = {}
        self._files: list[KeptFile] = []

    def free_name(self, hand_in: HandIn) -> str:
        """A name for a new student that no other row has."""
        name = hand_in.student
        if name not in self._by_name:
            return name
        longer = (f"{name} ({ending})" for ending in chain([hand_in.site_id], count(2)) if ending)
        return next(each for each in longer if each not in self._by_name and each not in self._arriving_names)

    def student_named(self, name: str) -> Student:
        if name not in self._by_name:
            self._by_name[name] = Student(self._new_id(name), name, [])
        return self._by_name[name]

    def add(self, student: Student, work: Sequence[HandIn]) -> None:
        first, student = work[0], self._students.get(student.id, student)
        identity = Identity(first.key, first.student, first.site, first.site_id)
        if not first.is_unnamed and identity not in student.identities:
            student = student._replace(identities=[*student.identities, identity])
        self._students[student.id] = student
        for hand_in in work:
            if not self._has(student, hand_in):
                self._files.append(self._kept_file(student, hand_in))

    def _has(self, student: Student, hand_in: HandIn) -> bool:
        return any(
            (file.student, file.own_path or file.path) == (student.id, hand_in.own_path)
            and not file.is_removed
            and _is_same_program(self._sources.get(file.id), hand_in.source)
            for file in chain(self._kept.files, self._files)
        )

    def _kept_file(self, student: Student, hand_in: HandIn) -> KeptFile:
        file_id = self._new_id(student.id, hand_in.own_path, hand_in.source)
        if hand_in.source:
            self._sources[file_id] = hand_in.source
        about = hand_in.key, hand_in.path, hand_in.own_path, hand_in.reason, hand_in.is_extra, hand_in.is_late
        return KeptFile(file_id, student.id, *about, is_moved=False, is_removed=False)

    def _new_id(self, *about: object) -> str:
        """Two tabs that add the same thing at once give it the same id, and so add it once."""
        candidates = (sha256(ascii((about, number)).encode()).hexdigest()[:12] for number in count())
        found = next(each for each in candidates if each not in self._ids)
        self._ids.add(found)
        return found

    def merged(self, doubts: list[Doubt]) -> Merged:
        sources = {file.id: self._sources[file.id] for file in self._files if file.id in self._sources}
        with_program = {file.student for file in self._files if file.id in sources}
        # These entries only said that a program was missing, and would now leave the student without a mark.
        outdated = [
            file._replace(is_extra=True, is_removed=file.is_removed or file.reason == NO_FILES)
            for file in self._kept.files
            if file.student in with_program and not file.is_extra and file.reason in (NO_FILES, NO_PROGRAM)
        ]
        new_students = len(self._students.keys() - {student.id for student in self._kept.students})
        students = list(self._students.values())
        return Merged(students, outdated + self._files, sources, doubts, new_students, len(self._files))


def _site_hand_ins(kept: Kept) -> dict[str, tuple[Identity, str]]:
    """The ids and own paths that version 1 of the marks left in its files' paths."""
    old, vocabulary = [file for file in kept.files if not file.key], Vocabulary(())
    programs = {file.path for file in old if file.id in kept.sources}
    found = owners([], 0, labels([file.path for file in old], programs, vocabulary), vocabulary)
    return {
        path: (Identity(owner.key, owner.student, owner.site, owner.site_id), owner.own_path)
        for path, owner in found.items()
        if owner.site_id
    }


def _text(source: Source | None) -> str | None:
    return source.text if source else None


def _is_same_program(one: Source | None, other: Source | None) -> bool:
    """Two files without programs count as the same, since nothing of them is marked."""
    return (one and one._replace(name="")) == (other and other._replace(name=""))


def _bare(name: str) -> str:
    """Without what tells namesakes apart: a folder before it, or a number after it."""
    return re.sub(r"^.*/| \([^()]*\)$", "", name).casefold()
