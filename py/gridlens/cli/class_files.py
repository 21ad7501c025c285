"""The files, folders and zips that `grade` was given, as hand-ins."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from glob import glob
from pathlib import Path

from gridlens.errors import InputError
from gridlens.grading.files import Entry, File, files_in, is_skipped, opened
from gridlens.grading.hand_ins import HandIn, roster
from gridlens.running import read_source


def find_hand_ins(names: Sequence[str], feedback: Path | None) -> list[HandIn]:
    # A Windows shell leaves *.cpp to the program.
    expanded = [path for name in names for path in ([] if os.path.exists(name) else sorted(glob(name))) or [name]]
    given = [Path(name).as_posix() if os.path.isdir(name) else name.replace(os.sep, "/") for name in expanded]
    found = roster((file for path in given for file in _files(path, feedback)), given).hand_ins
    return [_with_own_headers(each) if each.path in given else each for each in found]


def _files(path: str, feedback: Path | None) -> Iterator[File]:
    if os.path.isdir(path):
        return files_in("" if path == "." else f"{path.rstrip('/')}/", _entries(Path(path), feedback))
    if not os.path.exists(path):
        return iter([File(path, reason="there is no such file or folder.")])
    return opened(Entry(path, os.path.getsize(path), Path(path).read_bytes))


def _entries(root: Path, feedback: Path | None) -> Iterator[Entry]:
    for folder, folders, files in os.walk(root):
        folders[:] = [name for name in folders if not feedback or Path(folder, name).resolve() != feedback.resolve()]
        yield Entry("", 0, bytes)
        for name in folders + files:
            path = Path(folder, name)
            inner = path.relative_to(root).as_posix() + "/" * (name in folders)
            yield Entry(inner, os.path.getsize(path) if os.path.isfile(path) else 0, partial(_read_inside, root, path))
        folders[:] = [name for name in folders if not is_skipped(name)]


def _read_inside(root: Path, path: Path) -> bytes:
    """A student's link must not bring one of the coach's files into the feedback."""
    if not os.path.isfile(path) or not path.resolve().is_relative_to(root.resolve()):
        raise InputError("this is a link to something outside the folder, or no ordinary file.")
    return path.read_bytes()


def _with_own_headers(hand_in: HandIn) -> HandIn:
    """A file that is named alone gets what lies beside it, as in `check`."""
    with suppress(InputError):
        return hand_in._replace(source=hand_in.source and read_source(hand_in.path))
    return hand_in
