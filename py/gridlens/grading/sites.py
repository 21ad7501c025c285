"""The names that course sites give to the files in a download."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from gridlens.grading.names import ENDING, Vocabulary


class Site(NamedTuple):
    name: str
    pattern: str
    """For a path from the download's folder on. The student's own path is `stem` and `rest` together."""
    is_distinctive: bool = True
    """Whether nobody else would name a file so. Otherwise the other names in its folder must confirm it."""
    own_files: str = "(?!)"
    """The names of what the site itself adds to that folder."""


_CANVAS_FILE = r"(?:(?P<file_id>[1-9]\d+)_|(?=(?:text|link)\.html))(?P<stem>[^/]*?)(?P<upload>-\d+)?(?P<rest>[./].*|)"
_BLACKBOARD_ATTEMPT = r"_[^\W\d_]+_(?P<upload>\d{4}(?:-\d\d){5})"

MOODLE = Site("moodle", r"(?P<name>[^/]+?)(?:_(?P<id>\d*))?_assignsubmission_[a-z]+_?/?(?P<rest>.*)")
BLACKBOARD = Site(
    "blackboard",
    rf"(?P<name>[^/]+_[^/]+){_BLACKBOARD_ATTEMPT}(?:_(?P<rest>.+)|\.txt)",
    own_files=rf".+{_BLACKBOARD_ATTEMPT}\.txt",
)
BRIGHTSPACE = Site(
    "brightspace",
    r"(?P<id>\d+)-\d+ - (?P<name>[^/]+?) ?- (?P<upload>(?:(?! - )[^/])*?\d{4}[^/]*?)(?: - |/)(?P<rest>.*)",
    own_files=r"index\.html",
)
TEAMS = Site(
    "teams",
    r"(?:Submitted files|(?P<draft>Working files))/(?P<name>[^/]+)/(?P<rest>.*)",
    own_files="(?:Submitted|Working) files",
)
ANONYMOUS_CANVAS = Site("canvas-anonymous", rf"(?P<late>LATE_)?(?P<name>anon_(?P<id>[A-Za-z0-9]+))_{_CANVAS_FILE}")
# A year and a month are not ids.
CANVAS = Site(
    "canvas",
    rf"(?P<name>[^_/]+)(?P<late>_LATE|_late)?_(?!20\d\d_1[012]_)(?P<id>[1-9]\d+)_{_CANVAS_FILE}",
    is_distinctive=False,
)
FORMS = Site(
    "google-forms",
    rf"(?P<stem>[^/]+) - (?P<name>[^/]+?)(?P<upload> ?\(\d+\))?(?P<rest>{ENDING}|\.zip/.*)",
    is_distinctive=False,
)
SITES = (MOODLE, BLACKBOARD, BRIGHTSPACE, TEAMS, ANONYMOUS_CANVAS, CANVAS, FORMS)


class Label(NamedTuple):
    """What a site's name for a file says."""

    site: Site
    folder: str
    """The download's folder. It is empty, or ends in a slash."""
    name: str
    site_id: str
    own_path: str
    upload: str
    """The same for files that were handed in together."""
    is_late: bool
    is_draft: bool


def labels(paths: Collection[str], programs: Collection[str], vocabulary: Vocabulary) -> dict[str, Label]:
    """For each of the paths that a site named. Of two sites, the one that named the outer folder counts."""
    entries = defaultdict(set)
    for path in paths:
        for folder, entry in _steps(path):
            entries[folder].add(entry)
    found: dict[str, Label] = {}
    for site in SITES:
        pattern, by_folder = re.compile(f"(?P<folder>(?:[^/]*/)*?){site.pattern}"), defaultdict(list)
        for match in filter(None, map(pattern.fullmatch, paths)):
            by_folder[match["folder"]].append(match)
        for folder, matches in by_folder.items():
            if site.is_distinctive or _is_download(matches, len(entries[folder]), programs, vocabulary):
                for path, label in _read(site, matches):
                    if path not in found or len(folder) < len(found[path].folder):
                        found[path] = label
    return found


def sites_own(paths: Collection[str], labelled: Collection[Label]) -> set[str]:
    """The receipts and lists that sites added, which are nobody's work."""
    site_in = {label.folder: label.site for label in labelled}
    return {
        path
        for path in paths
        for folder, name in [*_steps(path)][-1:]
        if folder in site_in and re.fullmatch(site_in[folder].own_files, name)
    }


def _steps(path: str) -> Iterator[tuple[str, str]]:
    """Each name in a path, with the folder that it lies in."""
    return ((path[: name.start()], name[0]) for name in re.finditer("[^/]+", path))


def _is_download(
    matches: Sequence[re.Match[str]], entries: int, programs: Collection[str], vocabulary: Vocabulary
) -> bool:
    """Whether a site named this folder's files, and not people who happen to put numbers or dashes in names."""
    named = {match.string[match.end("folder") :].partition("/")[0]: match.groupdict() for match in matches}
    if 2 * len(named) < entries or not any(match.string in programs for match in matches):
        return False
    names = {each["name"] for each in named.values()}
    if all(map(vocabulary.is_generic, names)):
        return False
    if "id" not in matches[0].groupdict():
        # In "Ann - grids.py" and "Bob - grids.py", the people come first.
        return len(names) >= len({each["stem"] for each in named.values() if not vocabulary.is_generic(each["stem"])})
    # An id has one name, and each file has an id of its own.
    ids, people = ({tuple(map(each.get, fields)) for each in named.values()} for fields in (["id"], ["id", "name"]))
    uploads = {(each["id"], each["file_id"]) for each in named.values()}
    return len(ids) == len(people) and (len(uploads) > 1 or len(named) == 1)


def _read(site: Site, matches: Sequence[re.Match[str]]) -> Iterator[tuple[str, Label]]:
    task = _task({match["name"] for match in matches}) if site is BLACKBOARD else ""
    for match in matches:
        parts = defaultdict(str, match.groupdict(""))
        name = parts["name"].removeprefix(task).strip()
        site_id = name if site is BLACKBOARD else parts["id"]
        own_path, is_late, is_draft = parts["stem"] + parts["rest"], bool(parts["late"]), bool(parts["draft"])
        yield match.string, Label(site, parts["folder"], name, site_id, own_path, parts["upload"], is_late, is_draft)


def _task(names: Collection[str]) -> str:
    """What Blackboard put before these user names. Either may have underscores, so a lone one is cut at its first."""
    shared = posixpath.commonprefix(list(names))
    return shared[: (shared.rfind("_") if len(names) > 1 else shared.find("_")) + 1]
