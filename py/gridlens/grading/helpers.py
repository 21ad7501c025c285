"""Which files make up each program. A helper is a file that a program uses, and that does not run by itself."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from gridlens.grading.files import HEADERS
from gridlens.grading.sites import Label
from gridlens.judge.orders import Source
from gridlens.judge.sources import code_of, with_files_beside

_MAIN = re.compile(r"\bmain\s*\(")
# Python runs by itself if it has a statement outside its definitions, and reads or prints somewhere.
_STATEMENT = re.compile(r"^(?:[\w.]+\(|(?:for|if|try|while|with)\b|(?!def )\w.*\b(?:input|print)\()", re.MULTILINE)
_READS_OR_PRINTS = re.compile(r"\b(?:input|print|main)\s*\(|\bstd(?:in|out)\b|\bopen\(0")
_SIGNATURE = r"\b(?!(?:catch|for|if|switch|while)\b)(\w+)\s*\([^;{}()]*\)\s*(?:const\s*)?"
_DECLARED, _DEFINED = re.compile(rf"[\w>*&][ \t]*{_SIGNATURE};"), re.compile(rf"{_SIGNATURE}\{{")


class Assembled(NamedTuple):
    source: Source
    uses: set[str]
    """The paths of the files beside it."""


def runs_by_itself(source: Source) -> bool:
    if source.language == "python":
        return bool(_STATEMENT.search(source.text) and _READS_OR_PRINTS.search(source.text))
    return bool(_MAIN.search(code_of(source.text)))


class Library:
    """A class's files, under the names that their students gave them."""

    def __init__(
        self, contents: Mapping[str, bytes], sources: Mapping[str, Source], labels: Mapping[str, Label]
    ) -> None:
        self._contents, self._sources, self._labels = contents, sources, labels
        self._running = {path for path, source in sources.items() if runs_by_itself(source)}
        self._by_place, self._units_in = defaultdict(list), defaultdict(list)
        for path in contents:
            folder, name = posixpath.split(self._place(path))
            if path in sources and sources[path].language in ("c", "cpp") and path not in self._running:
                self._units_in[folder, sources[path].language].append(path)
            self._by_place[posixpath.join(folder, name)].append(path)
            if (label := labels.get(path)) and label.upload.startswith("-"):
                # Canvas adds -1 to a repeated name, but the student may have written it too.
                self._by_place[posixpath.join(folder, label.upload.join(posixpath.splitext(name)))].append(path)

    def programs(self, student_of: Mapping[str, str]) -> dict[str, Assembled]:
        """Every source but the helpers. Without students, any file may be used."""
        headers = defaultdict(list)
        for path, student in student_of.items():
            if path in self._contents and path.lower().endswith(HEADERS):
                headers[student, posixpath.basename(self._place(path))].append(path)
        built = {path: self._build(path, student_of, headers) for path in self._sources}
        used = {used for program in built.values() for used in program.uses} - self._running
        helpers = {helper for path in built.keys() - used for helper in built[path].uses} - self._running
        return {path: program for path, program in built.items() if path not in helpers}

    def _place(self, path: str) -> str:
        label = self._labels.get(path)
        return posixpath.normpath(f"{label.folder}{label.name} {label.site_id}/{label.own_path}" if label else path)

    def _upload(self, path: str) -> str:
        return self._labels[path].upload if path in self._labels else ""

    def _build(
        self, path: str, student_of: Mapping[str, str], headers: Mapping[tuple[str, str], list[str]]
    ) -> Assembled:
        folder, student, read_from = posixpath.dirname(self._place(path)), student_of.get(path, ""), {}

        def is_shared(other: str) -> bool:
            """Where a class shares a folder, a helper is there for all, but nobody gets another's solution."""
            return other not in self._running and posixpath.dirname(self._place(other)) == folder

        def read(name: str) -> bytes | None:
            found = self._by_place.get(posixpath.normpath(posixpath.join(folder, name)))
            # A project keeps its headers in a folder that its build file names.
            found = found or headers.get((student, posixpath.basename(name)), [])
            allowed = [each for each in found if student_of.get(each, "") == student or is_shared(each)]
            if not allowed:
                return None
            together = [each for each in allowed if self._upload(each) == self._upload(path)]
            read_from[name] = (together or allowed)[-1]
            return self._contents[read_from[name]]

        source = with_files_beside(self._sources[path], read)
        for other in self._units_in[folder, source.language] if path in self._running else ():
            unit, is_own = self._sources[other], student_of.get(other, "") == student
            if is_own and _defines_what_is_missing(unit, source) and read(unit.name):
                beside = {**source.beside, unit.name: unit.text, **with_files_beside(unit, read).beside}
                source = source._replace(beside=beside)
        return Assembled(source, {used for name, used in read_from.items() if name.lstrip("./") in source.beside})


def _defines_what_is_missing(unit: Source, program: Source) -> bool:
    """A function may be declared with no header, or in one whose name is not its source file's."""
    text = code_of("\n".join([program.text, *program.beside.values()]))
    missing = set(_DECLARED.findall(text)) - set(_DEFINED.findall(text))
    return unit.name not in program.beside and not missing.isdisjoint(_DEFINED.findall(code_of(unit.text)))
