"""A problem's files, which are read only when they are needed, and the links among them."""

import posixpath
import stat
import zlib
from collections.abc import Callable, Mapping
from functools import partial
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from gridlens.errors import InputError

MOST_FILES = 50_000
LARGEST_FILE = 2**28
_MOST_LINKS_IN_A_ROW = 8
_LONGEST_LINK = 4096
_NOT_SEARCHED = ("__MACOSX", "__pycache__", "node_modules", "site-packages")
_DAMAGE = (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error)


class File(NamedTuple):
    size: int
    read: Callable[[], bytes]
    link: str | None = None
    """What a symbolic link leads to, from its own folder. The path of a link to a folder may end in a slash."""


def is_searched(name: str) -> bool:
    """Whether a file or folder of this name can be part of a problem."""
    return (not name.startswith(".") and name not in _NOT_SEARCHED) or name == ".timelimit"


class Folder:
    """A zip often holds the problem inside one more folder, which is left out of the paths."""

    def __init__(self, files: Mapping[str, File]) -> None:
        _check_count(len(files))
        self._files = {path: file for path, file in files.items() if all(map(is_searched, path.split("/")))}
        self._real: dict[str, str] = {}
        for path, file in self._files.items():
            self._real[path] = real = self._followed(path)
            if file.link is not None and real not in self._files:
                self._add_linked_folder(path, real)
        folders = [path.split("/")[:-1] for path in self._real]
        depth = len(posixpath.commonprefix(folders))
        self._real = {path.split("/", depth)[-1]: real for path, real in sorted(self._real.items())}
        self.paths = self._real.keys()

    def under(self, folder: str) -> list[str]:
        return [path for path in self.paths if path.startswith(f"{folder}/")]

    def real(self, path: str) -> str:
        """The same for a file and all links to it."""
        if (real := self._real[path]) not in self._files or self._files[real].link is not None:
            where = "leads out of the problem's folder" if _is_outside(real) else "leads to no file"
            raise InputError(f"{path} is a link that {where}. Put a copy of the file in its place.")
        return real

    def size(self, path: str) -> int:
        if (size := self._files[self.real(path)].size) > LARGEST_FILE:
            raise InputError(f"{path} is larger than the {LARGEST_FILE >> 20} MiB allowed for a problem's file.")
        return size

    def read(self, path: str) -> bytes:
        self.size(path)
        return self._files[self.real(path)].read()

    def read_text(self, path: str) -> bytes:
        return as_contest_text(self.read(path))

    def _followed(self, path: str) -> str:
        for _ in range(_MOST_LINKS_IN_A_ROW):
            if path not in self._files or (link := self._files[path].link) is None:
                break
            path = posixpath.normpath(posixpath.join(posixpath.dirname(path.rstrip("/")), link))
        return path

    def _add_linked_folder(self, path: str, real: str) -> None:
        if path.endswith("/") and _is_outside(real):
            raise InputError(f"{path} is a link that leads out of the problem's folder. Put a copy in its place.")
        for inner in self._files:
            if inner.startswith(f"{real}/"):
                self._real[path.rstrip("/") + inner.removeprefix(real)] = self._followed(inner)
        _check_count(len(self._real))


def as_contest_text(text: bytes) -> bytes:
    """The text as a judge would store it, whichever editor saved it."""
    text = text.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
    return text if text[-1:] in b"\n" else text + b"\n"


def files_of_zip(contents: IO[bytes]) -> dict[str, File]:
    """Each is unpacked when it is read, so `contents` must stay open."""
    try:
        archive = ZipFile(contents)
    except _DAMAGE as error:
        raise InputError("this file is damaged, or is not a zip. Download or make it again.") from error
    _check_count(len(archive.infolist()))
    files = {}
    for info in archive.infolist():
        path, read = info.filename.replace("\\", "/"), partial(_unpack, archive, info)
        is_link = stat.S_ISLNK(info.external_attr >> 16) and info.file_size < _LONGEST_LINK
        if not path.endswith("/"):
            files[posixpath.normpath(path)] = File(
                info.file_size, read, read().decode(errors="replace") if is_link else None
            )
    return files


def _unpack(archive: ZipFile, info: ZipInfo) -> bytes:
    # The other methods cannot be stopped at the size that the entry claims.
    if info.flag_bits & 1 or info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InputError("this zip has a password or an unusual compression. Unpack it, and give its folder.")
    try:
        with archive.open(info) as entry:
            return entry.read(info.file_size + 1)
    except _DAMAGE as error:
        raise InputError(f"this zip is damaged at {info.filename}. Download or make it again.") from error


def _is_outside(path: str) -> bool:
    return path.split("/")[0] in ("", "..")


def _check_count(count: int) -> None:
    if count > MOST_FILES:
        raise InputError(f"this folder or zip holds more than the {MOST_FILES:,} files allowed for a problem.")
