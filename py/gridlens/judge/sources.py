"""From a file to a `Source`, in the same way for the page and the command."""

import json
import posixpath
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from io import BytesIO
from itertools import pairwise
from tokenize import detect_encoding
from typing import NamedTuple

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
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"', re.MULTILINE)
# The endings of the files that are compiled apart and linked with a source of each language.
_UNIT_ENDINGS: dict[Language, tuple[str, ...]] = {
    "c": (".c",),
    "cpp": (".cpp", ".cc", ".cxx", ".c++", ".C", ".c"),
    "java": (".java",),
}
NOT_CODE = r'//.*|/\*[\s\S]*?\*/|"""[\s\S]*?"""|"(?:\\[\s\S]|[^"\\\n])*"|' r"(?<!\d)'(?:\\.|[^'\\\n])*'"


class BracketedList(NamedTuple):
    items: list[slice]
    end: int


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


def with_file_renamed(message: str, old: str, new: str) -> str:
    return re.sub(rf"(?<![\w.-]){re.escape(old)}", lambda _: new, message)


def code_of(text: str) -> str:
    """C, C++ or Java with its comments and the insides of its literals blanked, so that the rest keeps its place."""
    return re.sub(NOT_CODE, lambda found: re.sub("." if found[0][0] == "/" else r"(?<!^).(?!$)", " ", found[0]), text)


def bracketed_lists(code: str) -> dict[int, BracketedList]:
    """What lies between the commas of each pair of brackets, by the index of the opening one."""
    lists = {}
    unclosed: list[list[re.Match[str]]] = []
    for mark in re.finditer(r"[][(){},]\s*", code):
        if mark[0][0] in "([{":
            unclosed.append([mark])
        elif unclosed:
            unclosed[-1].append(mark)
            if mark[0][0] != ",":
                marks = unclosed.pop()
                items = [slice(one.end(), other.start()) for one, other in pairwise(marks) if one.end() < other.start()]
                lists[marks[0].start()] = BracketedList(items, mark.start() + 1)
    return lists


def java_package(text: str) -> list[str]:
    found = re.search(r"\bpackage\s+([\w$]+(?:\.[\w$]+)*)\s*;", code_of(text))
    return found[1].split(".") if found else []


def with_files_beside(source: Source, read: Callable[[str], bytes | None]) -> Source:
    """Adds the headers, modules and classes that it names, and the source file that goes with each header.

    `read` is asked for paths inside the source's folder. Only where Java lies in the folders of its package are they
    inside the root of those, and so begin with `../`.
    """
    package = java_package(source.text) if source.language == "java" else []
    own_path, root = "/".join([*package, source.name]), "../" * len(package)
    if root and read(root + own_path) is None:
        own_path, root = source.name, ""
    beside: dict[str, str] = {}
    asked, unread = {own_path}, [(own_path, source.text)]
    for naming, text in unread:
        for path in map(posixpath.normpath, _named_paths(source.language, posixpath.dirname(naming), text)):
            if path in asked or re.search(r"^/|^\.|[\\:]", path) or len(beside) == _MOST_FILES_BESIDE:
                continue
            asked.add(path)
            with suppress(InputError):
                if (contents := read(root + path)) is not None and not _is_rival(source, path, decode_source(contents)):
                    beside[path] = decode_source(contents)
                    unread.append((path, beside[path]))
    return source._replace(beside=beside)


def units_of(source: Source) -> list[str]:
    """The files beside it that are compiled apart, which leaves out any that is included."""
    included = {
        posixpath.normpath(posixpath.join(posixpath.dirname(path), name))
        for path, text in [("", source.text), *source.beside.items()]
        for name in _INCLUDE.findall(text)
    }
    return [
        path
        for path, text in source.beside.items()
        if path.endswith(_UNIT_ENDINGS.get(source.language, ())) and path not in included
        if not _is_rival(source, path, text)
    ]


def _named_paths(language: Language, folder: str, text: str) -> Iterator[str]:
    """Where the files that a text names may be."""
    if language == "python":
        imports = re.findall(r"^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w, ]+))", text, re.MULTILINE)
        yield from (f"{name}.py" for names in imports for name in re.findall(r"\w+", "".join(names)))
    elif language == "rust":
        yield from (f"{name}.rs" for name in re.findall(r"\bmod\s+(\w+)\s*;", text))
    elif language == "java":
        code = code_of(text)
        whole_packages = re.findall(r"\bimport\s+([\w.]+)\.\*", code)
        for package, name in dict.fromkeys(re.findall(r"\b((?:[a-z_]\w*\.)*)([A-Z]\w*)", code)):
            # A course site puts all of a student's files in one folder, whatever their packages.
            for place in [folder, *(each.replace(".", "/") for each in ([package] if package else whole_packages))]:
                yield posixpath.join(place, f"{name}.java")
    else:
        for header in (posixpath.join(folder, name) for name in _INCLUDE.findall(text)):
            yield header
            yield from (posixpath.splitext(header)[0] + ending for ending in _UNIT_ENDINGS[language])


def _is_rival(source: Source, path: str, text: str) -> bool:
    """Whether it defines what the source does, as another try at the problem would."""
    if not path.endswith(_UNIT_ENDINGS.get(source.language, ())):
        return False
    if source.language == "java":
        defining = r"(?m)^(?:\w+ )*(?:class|interface|enum|record)\s+(\w+)"
    elif posixpath.basename(path) in map(posixpath.basename, _INCLUDE.findall(source.text)):
        return False
    else:
        defining = r"\b(main)\s*\([^()]*\)\s*\{"
    ours, theirs = (set(re.findall(defining, code_of(each))) for each in (source.text, text))
    return bool(ours & theirs)
