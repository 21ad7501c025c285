"""The tests among a problem's files, and what each is worth."""

import posixpath
import re
from collections import Counter
from functools import cache
from typing import NamedTuple

from gridlens.custom.files import Folder
from gridlens.custom.settings import GroupSettings, Settings, read_group_settings
from gridlens.errors import InputError, counted


class GivenTest(NamedTuple):
    path: str
    answer_path: str | None
    settings: GroupSettings
    groups: list[str]
    """Groups share a test through links."""


class Layout(NamedTuple):
    tests: list[GivenTest]
    points: dict[str, float]
    """By group. A test that counts by itself is a group with its own name."""
    notes: list[str]


def read_layout(folder: Folder, settings: Settings, has_right_solution: bool) -> Layout:
    inputs = sorted((path for path in folder.paths if path.endswith(".in")), key=_naturally)
    if "problem.yaml" in folder.paths:
        # A package has other inputs too: attachments, and ones that are invalid on purpose.
        inputs = [path for path in inputs if path.startswith(("data/sample/", "data/secret/"))] or inputs
    elif inner := [posixpath.dirname(path) for path in folder.paths if path.endswith("/problem.yaml")]:
        raise InputError(
            f"found {counted(len(inner), 'problem')} among other files. Give just one, such as {inner[0]}."
        )
    answers = {path: _answer_path(folder, path) for path in inputs}
    usable = [path for path in inputs if answers[path] or has_right_solution]
    settings_of = cache(lambda home: read_group_settings(folder, home))
    siblings = Counter(map(posixpath.dirname, usable))
    shared = "/".join(posixpath.commonprefix([path.split("/")[:-1] for path in usable]))

    tests: dict[object, GivenTest] = {}
    points: dict[str, float] = {}
    for path in usable:
        home, answer = posixpath.dirname(path), answers[path]
        own, group, worth = settings_of(home), path.removesuffix(".in").removeprefix(f"{shared}/"), 1.0
        if settings.has_points:
            worth = own.points / (siblings[home] if "avg" in own.grader_flags else 1)
            if path.startswith("data/sample/") and (not worth or "ignore_sample" in settings_of("data").grader_flags):
                group, worth = "samples", 0
            elif own.all_or_nothing:
                group = own.all_or_nothing.removeprefix("data/").removeprefix("secret/")
        identity = folder.real(path), answer and folder.real(answer), own.output_flags
        if identity not in tests or settings.has_points:
            tests.setdefault(identity, GivenTest(path, answer, own, [])).groups.append(group)
            points[group] = min(worth, points.get(group, worth))
    if points and not any(points.values()):
        raise InputError("problem.yaml says that the problem has points, but no testdata.yaml gives any.")
    notes = []
    if unusable := sorted(set(inputs) - set(usable)):
        notes.append(f"Left out {counted(len(unusable), 'input')} with no .out or .ans file, such as {unusable[0]}.")
    return Layout(sorted(tests.values(), key=lambda test: folder.size(test.path)), points, notes)


def _answer_path(folder: Folder, path: str) -> str | None:
    stem = path.removesuffix(".in")
    return next((stem + ending for ending in (".ans", ".out") if stem + ending in folder.paths), None)


def _naturally(path: str) -> str:
    """So that group2 comes before group10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), path)
