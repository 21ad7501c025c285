"""From a file to a `Source`, in the same way for the page and the command."""

import json
import posixpath
import re
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from tokenize import detect_encoding

from gridlens.errors import InputError
from gridlens.judge.orders import Language, Source

_MOST_FILES_BESIDE = 64
_LANGUAGES: dict[str, Language] = {
    ".c": "c",
    **dict.fromkeys((".cpp", ".cc", ".cxx", ".c++", ".C"), "cpp"),
    ".java": "java",
    ".py": "python",
    ".rs": "rust",
}
_INCLUDE = r'^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"'
# How each language names a file of its own, and that file's ending.
_MENTIONS: dict[Language, tuple[str, str]] = {
    "c": (_INCLUDE, ""),
    "cpp": (_INCLUDE, ""),
    "python": (r"^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w, ]+))", ".py"),
    "rust": (r"\bmod\s+(\w+)\s*;", ".rs"),
    "java": (r"\b([A-Z]\w*)\b", ".java"),
}


def language_of(name: str) -> Language | None:
    _, ending = posixpath.splitext(name)
    return _LANGUAGES.get(ending) or _LANGUAGES.get(ending.lower())


def decode_source(contents: bytes) -> str:
    """Heeds a byte-order mark and Python's `# coding:` line. Other bytes, as in an old comment, become U+FFFD."""
    encoding: str = json.detect_encoding(contents)
    if encoding == "utf-8":
        with suppress(SyntaxError):
            encoding, _ = detect_encoding(BytesIO(contents).readline)
    try:
        text = contents.decode(encoding, "replace")
    except (LookupError, UnicodeError):  # a coding line such as "hex"
        text = contents.decode(errors="replace")
    if "\0" in text:
        raise InputError("this is not text. Give the source code, and not a compiled program or a document.")
    return re.sub(r"\r\n?", "\n", text)


def with_files_beside(source: Source, read: Callable[[str], bytes | None]) -> Source:
    """Adds the headers and modules that it names. `read` is asked only for paths inside the source's own folder."""
    pattern, ending = _MENTIONS[source.language]
    beside: dict[str, str] = {}
    asked, unread = {source.name}, [("", source.text)]
    for folder, text in unread:
        mentions = (found[found.lastindex or 1] for found in re.finditer(pattern, text, re.MULTILINE))
        for name in (name for mention in mentions for name in (re.findall(r"\w+", mention) if ending else [mention])):
            path = posixpath.normpath(posixpath.join(folder, name + ending))
            if path in asked or re.search(r"^/|^\.|[\\:]", path) or len(beside) == _MOST_FILES_BESIDE:
                continue
            asked.add(path)
            if (contents := read(path)) is not None:
                with suppress(InputError):
                    beside[path] = decode_source(contents)
                    unread.append((posixpath.dirname(path), beside[path]))
    return source._replace(beside=beside)
