"""The one error that bad input raises, and the wording helpers of its messages."""

from typing import Any

_LONGEST_QUOTE = 24


class InputError(ValueError):
    """Input that cannot be read. `line` counts from 1, and is None where no one line is at fault."""

    def __init__(self, cause: str, line: int | None = None, _culprit: str = "", _column: int | None = None) -> None:
        if _column and (_column > 1 or _culprit):
            cause = f"at column {_column}, {cause}"
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.line = line
        # The piece of that line which the page underlines.
        self._culprit = _culprit[:_LONGEST_QUOTE]
        # In characters, from 1.
        self._column = _column
        # For an ambiguous text: each possible meaning, with its problem and grid.
        self._readings: list[tuple[str, str, Any]] = []


def quote(text: str) -> str:
    """A short piece of the user's text that is safe to print on a terminal."""
    shown = "".join(
        char if char.isprintable() else char.encode("unicode_escape").decode() for char in text[:_LONGEST_QUOTE]
    )
    return f'"{shown}..."' if len(text) > _LONGEST_QUOTE else f'"{shown}"'


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
