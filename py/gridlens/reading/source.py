"""The text as it is shown, and the way back from a place in it to the user's line and column."""

from bisect import bisect
from typing import NamedTuple

from gridlens.errors import InputError
from gridlens.reading.characters import HIDDEN, place
from gridlens.reading.markup import as_shown


class Line(NamedTuple):
    """A line of the shown text, or a part of one."""

    start: int
    text: str
    gap: str = ""
    """A character for each line of decoration right above: a dash for a rule, and otherwise a space."""

    def cut(self, index: int) -> tuple["Line", "Line"]:
        return Line(self.start, self.text[:index]), Line(self.start + index, self.text[index:], self.gap)


class Fault(Exception):
    """A refusal, at an offset in the shown text."""

    def __init__(self, cause: str, offset: int, culprit: str = "") -> None:
        self.cause, self.offset, self.culprit = cause, offset, culprit


class Source:
    def __init__(self, original: str) -> None:
        self._original, self._padded = original, as_shown(original)
        self.shown = self._padded.replace(HIDDEN, "")

    def place(self, offset: int) -> tuple[int, int]:
        padded = self._padded
        # Find the first character up to which more than `offset` characters are shown.
        ends = range(offset + 1, offset + 1 + len(padded) - len(self.shown))
        hidden = bisect(ends, offset, key=lambda end: end - padded.count(HIDDEN, 0, end))
        return place(self._original, offset + hidden)

    def error(self, fault: Fault) -> InputError:
        line, column = self.place(fault.offset)
        return InputError(fault.cause, line, fault.culprit, column)
