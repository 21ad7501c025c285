"""Finding the problem's own programs among its files."""

import posixpath
import re
from collections.abc import Collection
from typing import NamedTuple

from gridlens.custom.files import Folder
from gridlens.errors import InputError
from gridlens.judge.orders import Language, Source
from gridlens.judge.sources import decode_source, language_of, with_files_beside

FASTEST_FIRST: tuple[Language, ...] = ("cpp", "c", "rust", "java", "python")
_OTHER_LANGUAGES = {
    ".cs": "C#",
    ".go": "Go",
    ".hs": "Haskell",
    ".js": "JavaScript",
    ".kt": "Kotlin",
    ".ml": "OCaml",
    ".pas": "Pascal",
    ".php": "PHP",
    ".pl": "Perl",
    ".rb": "Ruby",
    ".scala": "Scala",
    ".sh": "shell script",
    ".swift": "Swift",
    ".ts": "TypeScript",
    ".viva": "VIVA",
}
_MAIN = re.compile(r"\bmain\s*\(|__main__")


class Programs(NamedTuple):
    """Each source is named by its path."""

    right: Source | None
    accepted: list[Source]
    """A package's accepted solutions, with the fastest languages first."""
    generator: Source | None
    input_validators: list[Source]
    output_validators: list[Source]
    notes: list[str]


class _CannotRun(InputError):
    pass


def find_programs(folder: Folder, languages: Collection[Language], validation: list[str]) -> Programs:
    def named(stem: str) -> Source | None:
        paths = [path for path in folder.paths if posixpath.splitext(path)[0].lower() == stem and _is_program(path)]
        if len(paths) > 1:
            raise InputError(f"found both {paths[0]} and {paths[1]}. Keep one, and rename the other.")
        return _source(folder, paths[0], languages) if paths else None

    def inside(*homes: str) -> list[Source]:
        return [_source(folder, path, languages) for home in homes for path in _main_files(folder, home)]

    accepted, notes = [], []
    for path in _main_files(folder, "submissions/accepted"):
        try:
            accepted.append(_source(folder, path, languages))
        except _CannotRun as error:
            notes.append(f"{error} That program was left out.")
    accepted.sort(key=lambda source: FASTEST_FIRST.index(source.language))

    own_validator = named("validate")
    try:
        validators = inside("input_validators", "input_format_validators") + ([own_validator] if own_validator else [])
    except _CannotRun as error:
        validators, notes = [], [*notes, f"{error} So inputs are not validated, and their text is not shrunk."]

    checkers = [] if "default" in validation else inside("output_validators")
    checkers += [_source(folder, path, languages) for path in _main_file(folder, folder.under("output_validator"))]
    if "custom" in validation and not checkers:
        raise InputError("problem.yaml asks for custom validation, but output_validators/ holds no program.")
    return Programs(named("right"), accepted, named("generate"), validators, checkers, notes)


def _is_program(path: str) -> bool:
    return bool(language_of(path)) or path.endswith((".ctd", *_OTHER_LANGUAGES))


def _main_files(folder: Folder, home: str) -> list[str]:
    """Each file there is a program, and so is each folder."""
    programs: dict[str, list[str]] = {}
    for path in folder.under(home):
        programs.setdefault(path.removeprefix(f"{home}/").split("/")[0], []).append(path)
    return [main for paths in programs.values() for main in _main_file(folder, paths)]


def _main_file(folder: Folder, paths: list[str]) -> list[str]:
    def is_main(path: str) -> tuple[bool, ...]:
        stem = posixpath.splitext(posixpath.basename(path))[0]
        has_main = bool(_MAIN.search(folder.read(path).decode(errors="replace")))
        return bool(language_of(path)), stem.strip("_").lower() == "main", has_main

    sources = list(filter(_is_program, paths))
    return [max(sources, key=is_main)] if len(sources) > 1 else sources


def _source(folder: Folder, path: str, languages: Collection[Language]) -> Source:
    def read_beside(name: str) -> bytes | None:
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(path), name))
        return folder.read(beside) if beside in folder.paths else None

    if path.endswith(".ctd"):
        return Source(path, "python", _translated(path, folder.read_text(path)))
    language = language_of(path)
    if not language or language not in languages:
        name = language.title() if language else _OTHER_LANGUAGES[posixpath.splitext(path)[1]]
        raise _CannotRun(
            f"{path} is in {name}, which {'only the gridlens command can' if language else 'Gridlens cannot'} run."
        )
    contents = folder.read(path)
    try:
        source = Source(posixpath.basename(path), language, decode_source(contents))
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    return with_files_beside(source, read_beside)._replace(name=path)


def _translated(path: str, grammar: bytes) -> str:
    """A checktestdata grammar as a Python program."""
    from checktestdata.parser import parse
    from checktestdata.tokenizer import tokenize

    try:
        return str(parse(tokenize(grammar)).python_code(standalone=True))
    except Exception as error:  # the library has no one kind of error
        raise _CannotRun(f"{path} could not be read as checktestdata ({error}).") from error
