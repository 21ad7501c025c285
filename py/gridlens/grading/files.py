"""What a folder or a zip holds. Nothing is unpacked to a disk, so an entry's name is only ever a label."""

import re
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import BinaryIO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from gridlens.errors import InputError
from gridlens.judge.sources import language_of

MOST_UNPACKED = 2**30
MOST_ENTRIES = 200_000
MOST_NESTING = 4
_LONGEST_NAME, _LONGEST_LISTING = 1000, 2**25
# A zip inside another gets only a part of the limits, so that one student cannot use them up.
_INNER_SHARE = 4
_LARGEST_TEXT, _LARGEST_NOTEBOOK, _LARGEST_ZIP = 2**20, 2**24, 2**29

_HIDDEN = re.compile(r"\..*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini", re.DOTALL)
_GENERATED = re.compile(
    r"v?env|site-packages|node_modules|build|dist|target|obj|Debug|Release|x64|CMakeFiles|cmake-build-.*|.*\.dSYM"
)
_IN_ENVIRONMENT = ("bin", "etc", "include", "lib", "lib64", "scripts", "share")
_NOTEBOOKS = (".ipynb", ".ipynb.json")
_TEXTS = (".txt", ".html", ".htm", *_NOTEBOOKS)
HEADERS = (".h", ".hh", ".hpp", ".inc")
_OTHER_ARCHIVES = (".7z", ".gz", ".rar", ".tar", ".tgz")
_ENTRY_SIGNATURE = b"PK\1\2"
_DAMAGE = (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error)

# What a zip's names may be written in, if not in UTF-8. Windows uses the code page of its language.
CODE_PAGES = {
    "cp949": "Korean",
    "cp936": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp932": "Japanese",
    "cp850": "Western European",
    "cp852": "Central European",
    "cp775": "Baltic",
    "cp866": "Cyrillic",
    "cp737": "Greek",
    "cp857": "Turkish",
    "cp862": "Hebrew",
    "cp720": "Arabic",
    "cp874": "Thai",
    "cp1258": "Vietnamese",
}

NO_PROGRAM = "no program in C, C++, Java, Python or Rust was found."


class Entry(NamedTuple):
    path: str
    """With slashes. A folder's ends in one."""
    size: int
    read: Callable[[], bytes]
    open: Callable[[], BinaryIO] | None = None
    """For a file that is not in a zip. A zip is then not held in memory, and may have any size."""


class File(NamedTuple):
    path: str
    contents: bytes | None = None
    reason: str = ""
    """Why it has no contents. It is empty for an entry that only records a folder."""
    is_extra: bool = False
    """Whether it is known to hold no solution."""
    code_page: str = ""
    """The code page that was assumed, if this is a zip whose names are not in UTF-8."""


@dataclass
class _Room:
    """How much more may be unpacked from a zip."""

    size: int
    entries: int
    depth: int = 0

    def admit(self, entries: int) -> None:
        if entries > self.entries:
            raise InputError(f"this zip has more than the {self.entries:,} entries allowed.")

    def take(self, size: int, entries: int) -> None:
        if size > self.size:
            raise InputError("the zip that holds this file is too large. Unpack the zip, and grade its files.")
        self.admit(entries)
        self.size -= size
        self.entries -= entries


def is_skipped(name: str) -> bool:
    """Whether nothing is wanted from a folder of this name."""
    return bool(_HIDDEN.fullmatch(name) or _GENERATED.fullmatch(name))


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def files_in(
    folder: str, entries: Iterable[Entry], code_page: str | None = None, room: _Room | None = None
) -> Iterator[File]:
    """`folder` is empty, or ends in a slash. `code_page` is one of CODE_PAGES, if the coach chose one."""
    for found in _sifted(entries):
        located = folder + found.path
        if isinstance(found, File):
            yield found._replace(path=located)
        else:
            yield from opened(found._replace(path=located), code_page, room)


def opened(entry: Entry, code_page: str | None = None, room: _Room | None = None) -> Iterator[File]:
    """One file, or all that a zip holds."""
    path, name = entry.path, entry.path.lower()
    largest = _LARGEST_ZIP if is_zip(name) else _LARGEST_NOTEBOOK if name.endswith(_NOTEBOOKS) else _LARGEST_TEXT
    if name.endswith(_OTHER_ARCHIVES):
        yield File(path, reason="only zip archives are opened. Unpack this one, and grade its files.")
    elif not (language_of(path) or is_zip(name) or name.endswith(_TEXTS + HEADERS)):
        yield File(path, reason=NO_PROGRAM, is_extra=True)
    elif entry.size > largest and not (is_zip(name) and entry.open):
        advice = " Unpack it, and grade its folder." if is_zip(name) else ""
        yield File(path, reason=f"this is larger than {largest >> 20} MiB.{advice}", is_extra=name.endswith(".txt"))
    else:
        try:
            if room:
                room.take(entry.size, 0)
            if is_zip(name):
                with entry.open() if entry.open else BytesIO(entry.read()) as stream:
                    yield from _unzipped(entry, stream, code_page, room)
            else:
                yield File(path, entry.read())
        except InputError as error:
            yield File(path, reason=str(error))
        except OSError as error:
            yield File(path, reason=f"this file cannot be read: {error.strerror}.")


def _sifted(entries: Iterable[Entry]) -> list[Entry | File]:
    """The entries to open. A folder to skip comes once, in place of all that it holds."""
    listed = sorted(entries, key=lambda entry: entry.path)
    environments = {entry.path.rpartition("/")[0] for entry in listed if entry.path.endswith("pyvenv.cfg")}
    sifted: dict[object, Entry | File] = {}
    for number, entry in enumerate(listed):
        stand_in = _stand_in(entry.path.split("/"), environments)
        sifted[stand_in or number] = stand_in or entry
    return list(sifted.values())


def _stand_in(parts: list[str], environments: set[str]) -> File | None:
    for depth, part in enumerate(parts):
        if not part or _HIDDEN.fullmatch(part):
            return File("/".join([*parts[:depth], ""]), is_extra=True)
        in_environment = part.lower() in _IN_ENVIRONMENT and "/".join(parts[:depth]) in environments
        if depth < len(parts) - 1 and (in_environment or _GENERATED.fullmatch(part)):
            reason = "environments and build folders are skipped."
            return File("/".join(parts[: depth + 1]), reason=reason, is_extra=True)
    return None


def _unzipped(entry: Entry, stream: BinaryIO, code_page: str | None, outer: _Room | None) -> Iterator[File]:
    # Students' zips of photos hardly grow when they are unpacked, and must not use up the room.
    path, room = entry.path, _Room(MOST_UNPACKED + entry.size, MOST_ENTRIES)
    if outer:
        size, entries = min(outer.size, MOST_UNPACKED // _INNER_SHARE), min(outer.entries, MOST_ENTRIES // _INNER_SHARE)
        room = _Room(size, entries, outer.depth + 1)
    if room.depth == MOST_NESTING:
        raise InputError(f"this zip is inside {MOST_NESTING} others, which is too deep.")
    size, entries = room.size, room.entries
    # The names are listed at the end. Counting their signatures is instant, where reading millions would not be.
    stream.seek(max(0, entry.size - _LONGEST_LISTING))
    room.admit(stream.read().count(_ENTRY_SIGNATURE))
    archive, assumed = _archive(stream, code_page)
    room.take(0, len(archive.infolist()))
    listed = [Entry(_label(info), info.file_size, partial(_read, archive, info)) for info in archive.infolist()]
    yield File(f"{path}/", is_extra=True, code_page=assumed)
    yield from files_in(f"{path}/", listed, code_page, room)
    if outer:
        outer.take(size - room.size, entries - room.entries)


def _archive(stream: BinaryIO, code_page: str | None) -> tuple[ZipFile, str]:
    """Also gives the code page that was assumed, if any."""
    try:
        # macOS does not mark its names as UTF-8, and Windows writes them in its own code page.
        for encoding in ("utf-8", code_page or "cp949"):
            with suppress(UnicodeDecodeError):
                return ZipFile(stream, "r", metadata_encoding=encoding), encoding.removeprefix("utf-8")
        return ZipFile(stream, "r", metadata_encoding="cp850"), "cp850"
    except _DAMAGE as error:
        raise InputError("this file is damaged, or is not a zip. Ask for it again.") from error


def _label(info: ZipInfo) -> str:
    if len(info.filename) > _LONGEST_NAME:
        raise InputError(f"this zip has an entry whose name is over {_LONGEST_NAME} characters long.")
    name = unicodedata.normalize("NFC", info.filename).replace("\\", "/")
    return "/".join(part for part in name.split("/") if part.strip(".")) + ("/" if name.endswith("/") else "")


def _read(archive: ZipFile, info: ZipInfo) -> bytes:
    if info.flag_bits & 1:
        raise InputError("the zip that holds this file has a password. Unpack the zip, and grade its files.")
    # The other methods cannot be stopped at the size that the entry claims.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InputError("the zip that holds this file has an unusual compression. Unpack it, and grade its files.")
    try:
        with archive.open(info) as entry:
            return entry.read(info.file_size + 1)
    except _DAMAGE as error:
        raise InputError("the zip that holds this file is damaged. Ask for it again.") from error
