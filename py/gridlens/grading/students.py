"""Whose each file is. Where that is in doubt, two rows for one student are better than one row for two."""

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from gridlens.grading.files import is_zip
from gridlens.grids.registry import PROBLEMS

_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)")
_CANVAS = re.compile(
    r"(?P<name>[^_]+)(?:_LATE|_late)?_(?P<id>[1-9]\d+)_(?:[1-9]\d+_|(?=(?:text|link)\.html))(?P<file>.+)"
)
_GITHUB_ENDING = "-submissions"
_NO_PERSON = ("main", "sol", "solution", "solutions", "src", *PROBLEMS)
_USUAL_TRIES, _MOST_TRIES = 3, 8


class Owner(NamedTuple):
    student: str
    own_path: str
    """The file's path, without what a course site put before its name."""


@dataclass
class _Node:
    name: str
    path: str
    children: dict[str, "_Node"] = field(default_factory=dict)
    is_folder: bool = False
    has_program: bool = False

    @property
    def stem(self) -> str:
        if self.is_folder and not is_zip(self.name):
            return self.name
        return re.sub(r"(?<=.)(?:\.(?:c|cpp|java|py|rs))?\.\w+$", "", self.name)


class _Student(NamedTuple):
    name: str
    long_name: str
    """Tells them from another of the same name."""
    file_name: str


def owners(has_program: Mapping[str, bool], given: Collection[str]) -> dict[str, Owner]:
    """For each path that is a student's. `given` are the folders and files that the coach named."""
    root, nodes = _Node("", "", is_folder=True), {}
    for path in has_program:
        nodes[path] = _descend(root, path)
        for node in nodes[path]:
            node.has_program |= has_program[path]
    named = {node.path for path in given for node in _descend(_Node("", ""), path)}
    students = dict(_students_in(root, named))

    long_names = defaultdict(set)
    for student in students.values():
        long_names[student.name].add(student.long_name)
    found = {}
    for path, trail in nodes.items():
        if top := next((node for node in trail if node.path in students), None):
            name, long_name, file_name = students[top.path]
            own_path = posixpath.join(long_name, file_name) if top.name != file_name and not top.is_folder else path
            found[path] = Owner(
                unicodedata.normalize("NFC", long_name if len(long_names[name]) > 1 else name), own_path
            )
    return found


def _descend(node: _Node, path: str) -> list[_Node]:
    trail = []
    for part in path.split("/"):
        node.is_folder = True
        if part not in ("", "."):
            node = node.children.setdefault(part, _Node(part, posixpath.join(node.path, part)))
            trail.append(node)
    return trail


def _students_in(folder: _Node, named: set[str]) -> Iterator[tuple[str, _Student]]:
    children = folder.children.values()
    on_site = {child.name: match for child in children if (match := _site_name(child))}
    ids = defaultdict(set)
    for match in on_site.values():
        ids[match["name"]].add(match["id"])
    prefix = _github_prefix(folder)
    candidates = sum(child.is_folder or child.has_program for child in children)
    for child in children:
        if match := on_site.get(child.name):
            # Moodle's ids change with the assignment, so only namesakes are told apart by them.
            name = match["name"]
            long_name = f"{name} ({match['id']})" if len(ids[name]) > 1 else name
            yield child.path, _Student(name, long_name, match["file"] or child.name)
        elif _holds_students(child, candidates == 1, child.path in named or is_zip(folder.name), named):
            yield from _students_in(child, named)
        else:
            name = child.stem.removeprefix(prefix) or child.name
            yield child.path, _Student(name, name if folder.stem.lower() in PROBLEMS else child.path, child.name)


def _site_name(node: _Node) -> re.Match[str] | None:
    return _MOODLE.fullmatch(node.name) or _CANVAS.fullmatch(node.name)


def _holds_students(folder: _Node, is_alone: bool, is_top: bool, named: set[str]) -> bool:
    """Whether this is a class, or leads to one, rather than one student's work.

    The further it is from what the coach named, the more of its children must look like people.
    """
    children = folder.children.values()
    if folder.stem.endswith(_GITHUB_ENDING) or 2 * sum(map(bool, map(_site_name, children))) > len(children):
        return bool(children)
    people = [child for child in children if child.has_program and child.stem.lower() not in _NO_PERSON]
    folders = [person for person in people if person.is_folder]
    if any(each.path in named for each in folders) or (people and folder.stem.lower() in PROBLEMS):
        return True
    if is_alone and is_top:
        leads_on = any(_holds_students(child, False, False, named) for child in children)
        return bool(people) or leads_on or (bool(children) and not folder.has_program)
    if len(folders) > 1 and (is_alone or folder.path in named):
        return True
    return len(people) > (_USUAL_TRIES if is_alone else _MOST_TRIES)


def _github_prefix(folder: _Node) -> str:
    if not folder.stem.endswith(_GITHUB_ENDING):
        return ""
    clones = [child.name for child in folder.children.values() if child.is_folder]
    slug = folder.stem.removesuffix(_GITHUB_ENDING) + "-"
    shared = posixpath.commonprefix(clones)
    return slug if shared.startswith(slug) else shared[: shared.rfind("-") + 1]
