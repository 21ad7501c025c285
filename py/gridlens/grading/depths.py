"""Finds which level of folders holds the students, where no course site names them. All are at the same level."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from gridlens.grading.files import is_zip
from gridlens.grading.names import Vocabulary, stem

_FORMS_QUESTION = "(File responses)"

Parts = tuple[str, ...]


class Item(NamedTuple):
    """A file, or an empty folder."""

    path: str
    parts: Parts
    given: int
    """How many parts of the path the coach gave. The last of those is at depth 0."""
    shared: int
    """How many of the parts are known to hold a class."""
    is_program: bool

    def top(self, depth: int) -> Parts:
        """The folder or file that is its student, if they lie at this depth."""
        return self.parts[: max(self.given + depth, self.shared + 1)]

    def name(self, at: int) -> str:
        part = self.parts[at]
        is_folder = at < len(self.parts) - 1 or self.path.endswith("/")
        return part if is_folder and not is_zip(part) else stem(part)


def is_divider(name: str, vocabulary: Vocabulary) -> bool:
    """Whether a folder of this name holds everyone's work on one problem."""
    return vocabulary.is_problem(name) or name.endswith(_FORMS_QUESTION)


def at_depth(items: Sequence[Item], depth: int) -> dict[Parts, list[Item]]:
    students = defaultdict(list)
    for item in items:
        students[item.top(depth)].append(item)
    return students


def possible_depths(items: Sequence[Item], vocabulary: Vocabulary) -> list[int]:
    """The depth of the students, and if those may be groups, the depths of their members."""
    depth = _first_depth(items, vocabulary)
    while _are_wrappers(at_depth(items, depth), vocabulary):
        depth += 1
    depths, programs = [depth], [*{item.parts: item for item in items if item.is_program}.values()]
    while _may_be_groups(students := at_depth(programs, depth), vocabulary):
        while len(at_depth(programs, depth)) == len(students):
            depth += 1
        depths.append(depth)
    return depths


def _first_depth(items: Sequence[Item], vocabulary: Vocabulary) -> int:
    """Files that were named across several folders, as by */main.py, are read as if those folders had been named."""
    if not items or any(len(item.parts) > item.given or item.path.endswith("/") for item in items):
        # The folder "." has no name, so it cannot be a student.
        return 0 if any(item.given for item in items) else 1
    if len({item.given for item in items}) > 1:
        return 0
    depth = 0
    while all(item.given + depth > item.shared + 1 for item in items):
        is_nameless = len(items) == 1 and vocabulary.is_generic(items[0].name(items[0].given + depth - 1))
        if len(at_depth(items, depth - 1)) == 1 and not is_nameless:
            break
        depth -= 1
    return depth


def _are_wrappers(students: dict[Parts, list[Item]], vocabulary: Vocabulary) -> bool:
    """Whether there is only one folder, or one for each problem, and what it holds is mostly named for people."""
    if len(students) > 1:
        students = {top: held for top, held in students.items() if any(item.is_program for item in held)}
        if not all(is_divider(held[0].name(len(top) - 1), vocabulary) for top, held in students.items()):
            return False
    entries = [is_named for top, held in students.items() for is_named in _entries(top, held, vocabulary)]
    return 2 * sum(entries) > len(entries)


def _entries(top: Parts, held: Sequence[Item], vocabulary: Vocabulary) -> list[bool]:
    """Whether each entry of a folder may have a person's name. If any entries hold programs, only those count."""
    entries = defaultdict[str, bool](bool)
    for item in [item for item in held if item.is_program] or held:
        names = [item.name(at) for at in range(len(top), len(item.parts))]
        if names:
            # What lies in src is one project.
            outside = names[: names.index("src")] if "src" in names else names
            entries[item.parts[len(top)]] |= not all(map(vocabulary.is_generic, outside))
    return list(entries.values())


def _may_be_groups(students: dict[Parts, list[Item]], vocabulary: Vocabulary) -> bool:
    """Whether half have several programs for one problem, or one holds as many people's names as there are students."""
    several = [top for top, held in students.items() if _has_several(top, held, vocabulary)]
    if len(students) == 1 and not several:
        ((top, held),) = students.items()
        return len(held) > 1 and any(_entries(top, held, vocabulary))
    most_named = max((sum(_entries(top, students[top], vocabulary)) for top in several), default=0)
    return bool(several) and (2 * len(several) >= len(students) or most_named >= len(students))


def _has_several(top: Parts, programs: Sequence[Item], vocabulary: Vocabulary) -> bool:
    """This goes by names alone, since nothing has been run. Programs that name no problem may all be for one."""
    problems = [vocabulary.problem_in([each.name(at) for at in range(len(top), len(each.parts))]) for each in programs]
    return len(set(problems)) < len(problems)
