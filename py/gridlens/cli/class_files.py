"""The files, folders and zips that `grade` was given, as hand-ins."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from glob import glob
from pathlib import Path
from typing import BinaryIO

from gridlens.cli import tell
from gridlens.cli.terminal import one_line
from gridlens.errors import InputError, counted
from gridlens.grading.files import CODE_PAGES, Entry, File, files_in, is_skipped, opened
from gridlens.grading.hand_ins import HandIn, Reading, roster
from gridlens.running import read_source

_MOST_NAMES_SHOWN = 8
_CHOICES = ", ".join(f"{name} ({label})" for name, label in CODE_PAGES.items())


def find_hand_ins(
    names: Sequence[str],
    feedback: Path | None,
    problems: Sequence[str],
    depth: int | None = None,
    code_page: str | None = None,
) -> list[HandIn]:
    if code_page is not None and code_page not in CODE_PAGES:
        raise InputError(f"--code-page must be one of: {_CHOICES}.")
    given = [Path(name).as_posix() if os.path.isdir(name) else name.replace(os.sep, "/") for name in expanded(names)]
    files = [file for path in given for file in _files(path, feedback, code_page)]
    for assumed in {file.code_page for file in files} - {"", code_page}:
        tell(_assumption([file.path for file in files if file.code_page == assumed], assumed))
    found, readings = roster(files, given, depth, problems)
    if readings:
        raise InputError(_question(readings))
    student_of = {Path(each.path): each.key for each in found if each.source}
    return [_with_own_headers(each, student_of) if each.path in given else each for each in found]


def expanded(names: Sequence[str]) -> list[str]:
    """Expands patterns such as *.cpp, which a Windows shell does not do."""
    return [path for name in names for path in ([] if os.path.exists(name) else sorted(glob(name))) or [name]]


def _assumption(zips: Sequence[str], code_page: str) -> str:
    return (
        f"the names in {_some([path.rstrip('/') for path in zips])} are not in UTF-8, so they were read as {code_page} "
        f"({CODE_PAGES[code_page]}). If they look wrong, add --code-page with one of: {_CHOICES}."
    )


def _question(readings: Sequence[Reading]) -> str:
    lines = [
        f"  --student-depth {depth}  gives {counted(len(names), 'student')}: {_some(names)}"
        for depth, names in readings
    ]
    opening = "nothing was marked, since these folders may be students with several tries, or groups of students."
    return "\n".join([f"{opening} Add one of these:", *lines])


def _some(names: Sequence[str]) -> str:
    shown, others = ", ".join(map(one_line, names[:_MOST_NAMES_SHOWN])), len(names) - _MOST_NAMES_SHOWN
    return f"{shown} and {others} more" if others > 0 else shown


def _files(path: str, feedback: Path | None, code_page: str | None) -> Iterator[File]:
    if os.path.isdir(path):
        return files_in("" if path == "." else f"{path.rstrip('/')}/", _entries(Path(path), feedback), code_page)
    if not os.path.exists(path):
        return iter([File(path, reason="there is no such file or folder.")])
    return opened(Entry(path, os.path.getsize(path), Path(path).read_bytes, lambda: Path(path).open("rb")), code_page)


def _entries(root: Path, feedback: Path | None) -> Iterator[Entry]:
    for folder, folders, files in os.walk(root):
        folders[:] = [name for name in folders if not feedback or Path(folder, name).resolve() != feedback.resolve()]
        yield Entry("", 0, bytes)
        for name in folders + files:
            path = Path(folder, name)
            inner = path.relative_to(root).as_posix() + "/" * (name in folders)
            size = os.path.getsize(path) if os.path.isfile(path) else 0
            yield Entry(inner, size, partial(_read_inside, root, path), partial(_open_inside, root, path))
        folders[:] = [name for name in folders if not is_skipped(name)]


def _read_inside(root: Path, path: Path) -> bytes:
    with _open_inside(root, path) as file:
        return file.read()


def _open_inside(root: Path, path: Path) -> BinaryIO:
    """A student's link must not bring one of the coach's files into the feedback."""
    if not os.path.isfile(path) or not path.resolve().is_relative_to(root.resolve()):
        raise InputError("this is a link to something outside the folder, or is not an ordinary file.")
    return path.open("rb")


def _with_own_headers(hand_in: HandIn, student_of: Mapping[Path, str]) -> HandIn:
    """A file given by name gets the helper files in its folder, as in `check`, but no other student's program."""
    if source := hand_in.source:
        with suppress(InputError):
            folder, near = Path(hand_in.path).parent, read_source(hand_in.path).beside
            own = {name: near[name] for name in near if student_of.get(folder / name, hand_in.key) == hand_in.key}
            return hand_in._replace(source=source._replace(beside={**own, **source.beside}))
    return hand_in
