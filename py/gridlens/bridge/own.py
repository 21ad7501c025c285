"""Requests that take in a problem of the user's own, and describe it."""

import zlib
from collections.abc import Sequence
from functools import partial
from io import BytesIO
from typing import NamedTuple

from gridlens.bridge.problems import find_problem, keep, name_of
from gridlens.custom import MOST_FILES, Contents, File, OwnProblem, files_of_zip, is_searched
from gridlens.errors import InputError
from gridlens.grading.scores import group_title
from gridlens.judge.dispatcher import Dispatcher
from gridlens.judge.orders import Judging, Source
from gridlens.judge.problem import ProblemFault

_MOST_BYTES = 2**28


class PackedFile(NamedTuple):
    path: str
    size: int
    packed: bytes
    """Compressed with zlib. A test is unpacked only when it runs."""


class OwnFacts(NamedTuple):
    summary: Contents
    points: list[tuple[str, float]]
    """The points of each group, if the problem sets any."""
    right: Source | None
    generator: Source | None


class OwnExample(NamedTuple):
    input: bytes
    answer: bytes
    fault: str
    """What went wrong in the problem's own programs, if anything."""
    details: str


def wanted(paths: Sequence[str], sizes: Sequence[int]) -> list[str]:
    """The dropped files that are worth reading. A path starts with the folder that was dropped, if any."""
    files = {
        path: size
        for path, size in zip(paths, sizes, strict=True)
        if not path.endswith("/") and all(map(is_searched, path.split("/")))
    }
    if len(files) > MOST_FILES or sum(files.values()) > _MOST_BYTES:
        limits = f"{MOST_FILES:,} files or {_MOST_BYTES >> 20} MiB"
        raise InputError(f"the page takes at most {limits}. Leave out some files, or use the gridlens command.")
    return list(files)


def hold(problem: str, files: Sequence[PackedFile], archive: bytes | None) -> None:
    """Takes a folder's files, or a zip."""
    folder = {path: File(size, partial(zlib.decompress, packed)) for path, size, packed in files}
    contents = folder if archive is None else files_of_zip(BytesIO(archive))
    keep(problem, OwnProblem(name_of(problem), contents, languages=("cpp", "c", "python")))


def facts(problem: str) -> OwnFacts:
    own = _find_own(problem)
    points = [(group_title(name), group.points) for name, group in own.groups.items() if group.points]
    right = own.programs.right or next(iter(own.programs.accepted), None)
    return OwnFacts(own.summary, points if own.has_points else [], right, own.programs.generator)


def example(problem: str) -> Judging[OwnExample]:
    """The first test, which is a small one."""
    case = _find_own(problem).tests[0]
    try:
        if (yield from case.prepare(Dispatcher())):
            return OwnExample(case.input, case.answer, "", "")
        return OwnExample(case.input, b"", "The right solution is too slow for this input.", "")
    except ProblemFault as fault:
        return OwnExample(case.input, b"", fault.reason, fault.details)


def _find_own(problem: str) -> OwnProblem:
    own = find_problem(problem)
    assert isinstance(own, OwnProblem)
    return own


REQUESTS = (wanted, hold, facts, example)
