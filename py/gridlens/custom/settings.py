"""What problem.yaml and each testdata.yaml say, in the legacy ICPC package format."""

import posixpath
import re
from math import inf
from typing import Any, NamedTuple

from gridlens.custom.files import Folder
from gridlens.errors import InputError, quote
from gridlens.judge.sources import decode_source

_LARGEST_SETTINGS = 2**20
_REFUSED = {
    "interactive": "an interactive problem",
    "multi-pass": "a multi-pass problem",
    "submit-answer": "a problem whose answers are handed in as files",
    "score": "a problem with custom scoring",
}


class Settings(NamedTuple):
    title: str
    seconds: float | None
    time_multiplier: float
    memory_mib: float
    output_mib: float
    has_points: bool
    validation: list[str]
    validator_flags: list[str]


class GroupSettings(NamedTuple):
    points: float = 1
    grader_flags: tuple[str, ...] = ()
    input_flags: tuple[str, ...] = ()
    output_flags: tuple[str, ...] = ()
    all_or_nothing: str | None = None
    """The outermost folder around the test whose points are earned only if all its tests pass."""


def read_settings(folder: Folder) -> Settings:
    path = "problem.yaml"
    fields = _fields(folder, path)
    limits, kinds, validation = (
        _mapping(fields.get("limits"), path),
        _words(fields.get("type")),
        _words(fields.get("validation")),
    )
    for word in kinds + validation:
        if word in _REFUSED:
            raise InputError(f"{path} says that this is {_REFUSED[word]}, which Gridlens cannot judge.")
    if "scoring" in kinds and not str(fields.get("problem_format_version", "legacy")).startswith("legacy"):
        raise InputError(f"{path}: Gridlens reads points only from packages in the legacy format.")
    if folder.under("include") and folder.under("data"):
        raise InputError("include/ holds code to add to every solution, and Gridlens does not support that.")
    name = fields.get("name") or ""
    return Settings(
        str(name.get("en") or next(iter(name.values())) if isinstance(name, dict) else name),
        _number(limits, "time_limit", path, 0) or _stated_seconds(folder),
        _number(limits, "time_multiplier", path, 0) or 5,
        _number(limits, "memory", path, 0) or 1024,
        _number(limits, "output", path, 0) or 8,
        "scoring" in kinds,
        validation,
        _words(fields.get("validator_flags")),
    )


def read_group_settings(folder: Folder, group: str) -> GroupSettings:
    """A folder inherits what its testdata.yaml leaves out."""
    outer = read_group_settings(folder, posixpath.dirname(group)) if group else GroupSettings()
    path = posixpath.join(group, "testdata.yaml")
    fields = _fields(folder, path)

    def flags(key: str, inherited: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(_words(fields[key])) if key in fields else inherited

    grader_flags = flags("grader_flags", outer.grader_flags)
    if fields.get("grading") == "custom" or "max" in grader_flags:
        raise InputError(f"{path} asks for custom scoring, which Gridlens cannot judge.")
    return GroupSettings(
        _number(fields, "accept_score", path, outer.points),
        grader_flags,
        flags("input_validator_flags", outer.input_flags),
        flags("output_validator_flags", outer.output_flags),
        outer.all_or_nothing or (group if "min" in grader_flags else None),
    )


def _stated_seconds(folder: Folder) -> float | None:
    """DOMjudge and BAPCtools keep the limit in files of their own."""
    for path, before in ((".timelimit", r"\A\s*"), ("domjudge-problem.ini", r"\btimelimit\s*=\s*['\"]?")):
        if path in folder.paths and (found := re.search(rf"{before}(\d+(?:\.\d+)?)", decode_source(folder.read(path)))):
            return float(found[1]) or None
    return None


def _fields(folder: Folder, path: str) -> dict[str, Any]:
    if path not in folder.paths:
        return {}
    import yaml

    if folder.size(path) > _LARGEST_SETTINGS:
        raise InputError(f"{path} is larger than the {_LARGEST_SETTINGS >> 20} MiB allowed.")
    try:
        return _mapping(yaml.safe_load(folder.read(path)), path)
    except (yaml.YAMLError, RecursionError) as error:
        where = f", line {mark.line + 1}" if (mark := getattr(error, "problem_mark", None)) else ""
        raise InputError(f"{path}{where}: this is not valid YAML ({getattr(error, 'problem', error)}).") from error


def _mapping(value: object, path: str) -> dict[str, Any]:
    if value is not None and not isinstance(value, dict):
        raise InputError(f"{path}: expected lines such as 'memory: 256', and found {quote(str(value))}.")
    return value or {}


def _words(value: object) -> list[str]:
    return [str(word) for word in value] if isinstance(value, list) else str(value or "").split()


def _number(fields: dict[str, Any], key: str, path: str, default: float) -> float:
    try:
        if 0 <= (number := float(fields.get(key, default))) < inf:
            return number
    except (TypeError, ValueError):
        pass
    raise InputError(f"{path}: {key} must be a number of at least 0, and not {quote(str(fields[key]))}.")
