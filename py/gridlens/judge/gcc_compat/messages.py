"""What a compiler says, as data, and in terms of the user's own text."""

import posixpath
import re
from collections.abc import Mapping
from typing import NamedTuple

Files = Mapping[str, str]
"""The texts of a source and of those beside it, by their paths."""

_HEADLINE = r"(?:\S.*?: )??(?:fatal )?((?:error|warning): .*)"
_INCLUDED = r"In file included from .*\n"
_COMPLAINT = re.compile(rf"(?m)^(?:{_INCLUDED})*({_HEADLINE}\n?(?:(?!(?:{_INCLUDED})*{_HEADLINE}).*\n)*)")
_PLACE = re.compile(r"(?m)^(\S.*?):(\d+):(\d+):(?:(\{.*?\}):)?( .*\n?)((?:(?!.*:\d+:|\d+ .* generated).*\n)*)")


class Place(NamedTuple):
    path: str
    line: int
    """The real line, even after a `#line`. All these numbers count from 0, and within a line they count bytes."""
    column: int
    underlined: list[tuple[int, int]]
    words: str


class Complaint(NamedTuple):
    headline: str
    places: list[Place]
    """The place of the error itself, and then those of its notes."""
    whole: str

    def identity(self) -> tuple[object, ...]:
        """What stays the same when a rewrite moves columns or changes types."""
        return *(place[:2] for place in self.places[:1]), re.sub("'.*'", "", self.headline)


def complaints_in(message: str, severity: str = "error") -> list[Complaint]:
    chosen = (found for found in _COMPLAINT.finditer(message) if found[2].startswith(severity))
    return [Complaint(found[2], list(map(_place, _PLACE.finditer(found[1]))), found[0]) for found in chosen]


def _place(found: re.Match[str]) -> Place:
    spans = re.findall(r"\{(\d+):(\d+)-\1:(\d+)\}", found[4] or "")
    line, underlined = spans[0][0] if spans else found[2], [(int(start) - 1, int(end) - 1) for _, start, end in spans]
    return Place(posixpath.normpath(found[1]), int(line) - 1, int(found[3]) - 1, underlined, found[5])


def line_at(place: Place, files: Files) -> str:
    return "".join(files.get(place.path, "").split("\n")[place.line : place.line + 1])


def as_written(message: str, written: Files, compiled: Files) -> str:
    """A message must not quote what the user never wrote."""

    def restored(found: re.Match[str]) -> str:
        place, quoted = _place(found), found[6]
        if place.path not in written and "__gridlens" in found[0]:
            return ""
        if quoted and line_at(place, written) != line_at(place, compiled):
            quoted = f"{found[2]:>5} | {line_at(place, written)}\n"
        return f"{found[1]}:{found[2]}:{found[3]}:{place.words}{quoted}"

    return _PLACE.sub(restored, message).replace("__gridlens_", "")
