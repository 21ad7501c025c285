"""The text as it is shown, and the way back from a place in it to the user's line and column."""

import re
from bisect import bisect
from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import NamedTuple

from gridlens.errors import InputError, quote
from gridlens.grids.reading.characters import HIDDEN, decode, place
from gridlens.grids.reading.markup import as_shown

_USUAL_REMEDY = "Remove anything that is not part of the grid, and put a size line first."
_LARGE, _BEGINNING, _MOST_FOREIGN = 2**20, 2**17, 4000
_PARTS_OF_GRID = re.compile(r"\b(?:[0-9]{20,9999}|np\.\w+|[0-9](?:\.0*)?(?:[eE][-+]?0+)?)\b|[^\w!$%&/:<?@\\-]+|-+\B")


class Line(NamedTuple):
    """A line of the shown text, or a part of one."""

    start: int
    text: str
    gap: str = ""
    """A character for each line of decoration right above: a dash for a rule, and otherwise a space."""

    def cut(self, index: int) -> tuple["Line", "Line"]:
        return Line(self.start, self.text[:index]), Line(self.start + index, self.text[index:], self.gap)

    def fault(self, complaint: str) -> "Misreading":
        text = self.text.strip()
        return Misreading(f"{quote(text)} {complaint}", self.start + self.text.index(text), text)


class Misreading(Exception):
    """A refusal, at an offset in the shown text."""

    def __init__(self, cause: str, offset: int, culprit: str = "") -> None:
        self.cause, self.offset, self.culprit = cause, offset, culprit
        self.readings: dict[str, list[Line]] = {}


def doubt(line: Line, readings: dict[str, list[Line]], remedy: str = _USUAL_REMEDY) -> Misreading:
    """`readings` has each thing that the line may be, with the grid's rows if it is that. Some leave no grid."""
    fault = line.fault(f"may be {' or '.join(readings)}. {remedy}")
    fault.readings = readings
    return fault


def text_of(given: str | bytes) -> str:
    """A large input is judged by its beginning first, so that the wrong file is refused without reading it all."""
    if len(given) > _LARGE:
        shown = ShownText(decode(given[:_BEGINNING])).shown
        if len(_PARTS_OF_GRID.sub("", shown[len(shown) // 2 :])) > _MOST_FOREIGN:  # past any header
            raise InputError(f"{quote(shown.strip())} begins a large text that is not a grid. Is it the right file?", 1)
    return decode(given)


class ShownText:
    def __init__(self, original: str) -> None:
        self._original, self._padded = original, as_shown(original)
        self.shown = self._padded.replace(HIDDEN, "")

    def place(self, offset: int) -> tuple[int, int]:
        padded = self._padded
        # Find the first character up to which more than `offset` characters are shown.
        ends = range(offset + 1, offset + 1 + len(padded) - len(self.shown))
        hidden = bisect(ends, offset, key=lambda end: end - padded.count(HIDDEN, 0, end))
        return place(self._original, offset + hidden)

    def line_numbers(self, pieces: Iterable[Line]) -> set[int]:
        """The user's lines that hold any of these pieces."""
        starts = accumulate((len(line) + 1 for line in self._original.split("\n")), initial=0)
        lengths = (end - start - self._padded.count(HIDDEN, start, end) for start, end in pairwise(starts))
        shown_starts = list(accumulate(lengths, initial=0))
        spans = ((piece.start, piece.start + len(piece.text) - 1) for piece in pieces if piece.text)
        return {n for first, last in spans for n in range(bisect(shown_starts, first), bisect(shown_starts, last) + 1)}
