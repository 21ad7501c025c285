"""Whose each file is: the student that a course site names, or else the folder or file at the students' depth."""

import posixpath
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from gridlens.grading.depths import Item, Parts, at_depth, is_divider
from gridlens.grading.names import Vocabulary
from gridlens.grading.sites import FORMS, Label

_GITHUB_ENDING = re.compile(r"-submissions(?:\.zip)?$")
_CLASS_PAPERS = re.compile(r"(?:readme|license|index|grades|marks|roster)(?:\.\w+)?", re.IGNORECASE)


class Owner(NamedTuple):
    student: str
    key: str
    site: str = ""
    site_id: str = ""
    is_late: bool = False
    is_unnamed: bool = False
    own_path: str = ""


class _Claim(NamedTuple):
    """An owner whose namesakes have not been told apart yet."""

    owner: Owner
    place: Parts
    """Where the student lies, if no site gives an id."""


def unlabelled(
    paths: Sequence[str], programs: Collection[str], given: Collection[str], labels: Mapping[str, Label]
) -> list[Item]:
    """The files and empty folders whose students are found by depth."""
    folders = {parts[:at] for parts in map(_parts, paths) for at in range(len(parts))}
    # Anyone may write "a - b.py", so such a name counts only at the students' depth.
    named = {path: label for path, label in labels.items() if label.site is not FORMS}
    downloads = {
        parts[:at] for label in named.values() for parts in [_parts(label.folder)] for at in range(len(parts) + 1)
    }
    roots, items = set(map(_parts, given)), {}
    for path in paths:
        parts = _parts(path)
        if path in named or not parts or (path.endswith("/") and parts in folders):
            continue
        above = range(len(parts) + 1)
        root = max((at for at in above if parts[:at] in roots), default=0)
        shared = max(at for at in above[:-1] if not at or parts[:at] in downloads or parts[at - 1] == "..")
        items[path] = Item(path, parts, root, shared, path in programs)
    return list(items.values())


def tells_depth(item: Item) -> bool:
    """Documents for the whole class do not count, and nor does a file given by name that holds no program."""
    is_named_file = len(item.parts) == item.given and not item.path.endswith("/")
    return item.is_program or not (is_named_file or _is_class_paper(item))


def owners(items: Sequence[Item], depth: int, labels: Mapping[str, Label], vocabulary: Vocabulary) -> dict[str, Owner]:
    """For each path that is a student's. Two students never share a name or a key."""
    claims = {path: _by_site(label) for path, label in labels.items() if label.site is not FORMS}
    claims.update(_by_depth(items, depth, labels, vocabulary))
    places, names = defaultdict(set), dict[str, str]()
    for owner, place in claims.values():
        places[owner.key].add(place)
        names.setdefault(owner.key, owner.student)
    holders = Counter(names.values())
    shared = {key: len(posixpath.commonprefix(list(alike))) for key, alike in places.items()}
    sites = defaultdict(set)
    for owner, _ in claims.values():
        sites[names[owner.key], owner.site_id].add(owner.site)

    found = {}
    for path, (owner, place) in claims.items():
        key, name = owner.key, names[owner.key]
        if len(places[key]) > 1:
            name = "/".join(place[min(shared[key], *(len(each) - 1 for each in places[key])) :])
            key = f"name:{name}"
        elif owner.site_id and holders[name] > 1:
            name += f" ({owner.site} {owner.site_id})" if len(sites[name, owner.site_id]) > 1 else f" ({owner.site_id})"
        found[path] = owner._replace(student=name, key=key)
    return found


def _is_class_paper(item: Item) -> bool:
    return not item.is_program and len(item.parts) > item.given and bool(_CLASS_PAPERS.fullmatch(item.parts[-1]))


def _parts(path: str) -> Parts:
    return tuple(part for part in _normal(path).split("/") if part not in ("", "."))


def _normal(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _by_site(label: Label) -> _Claim:
    name = _normal(label.name)
    key = f"{label.site.name}:{label.site_id}" if label.site_id else f"name:{name}"
    owner = Owner(name, key, label.site.name, label.site_id, label.is_late, own_path=label.own_path)
    return _Claim(owner, () if label.site_id else (*_parts(label.folder), name))


def _by_depth(
    items: Sequence[Item], depth: int, labels: Mapping[str, Label], vocabulary: Vocabulary
) -> Iterator[tuple[str, _Claim]]:
    students = at_depth(items, depth)
    names = {top: held[0].name(len(top) - 1) for top, held in students.items()}
    with_programs = {top for top, held in students.items() if any(item.is_program for item in held)}
    rivals = Counter((top[:-1], names[top]) for top in with_programs)
    prefixes = _github_prefixes([top for top, held in students.items() if held[0].parts != top])
    for top, held in students.items():
        name = names[top].removeprefix(prefixes.get(top[:-1], "")) or top[-1]
        folder = tuple(part for part in top[:-1] if not is_divider(part, vocabulary))
        # ann.pdf goes with ann.py, but main.c and main.py may be two people's.
        place = (*folder, top[-1] if rivals[top[:-1], names[top]] > 1 else name)
        for item in held:
            label = labels.get(item.path)
            if label and len(_parts(label.folder)) == len(top) - 1:
                owner = _by_site(label).owner
                yield item.path, _Claim(owner, (*folder, owner.student))
            elif item.parts != top or not _is_class_paper(item):
                is_unnamed = vocabulary.is_generic(name) or (len(name) == 1 and name.isascii())
                own_path = "/".join(item.parts[len(top) :]) or top[-1]
                yield item.path, _Claim(Owner(name, f"name:{name}", is_unnamed=is_unnamed, own_path=own_path), place)


def _github_prefixes(folders: Sequence[Parts]) -> dict[Parts, str]:
    """GitHub Classroom clones to TASK-submissions/TASK-USER. This gives the TASK- in each such folder."""
    clones = defaultdict(list)
    for folder in folders:
        if folder[1:] and _GITHUB_ENDING.search(folder[-2]):
            clones[folder[:-1]].append(folder[-1])
    prefixes = {}
    for parent, names in clones.items():
        task, shared = _GITHUB_ENDING.sub("-", parent[-1]), posixpath.commonprefix(names)
        prefixes[parent] = task if shared.startswith(task) else shared[: shared.rfind("-") + 1]
    return prefixes
