"""What an edit changes, line by line."""

from difflib import SequenceMatcher
from typing import Literal, NamedTuple

_CONTEXT = 1


class DiffLine(NamedTuple):
    sign: Literal["-", "+", " "]
    number: int | None
    """In the program as it was given."""
    text: str


def lines_changed(old: str, new: str) -> int:
    """A line that is rewritten or moved counts once."""
    signs = [line.sign for line in difference(old, new)]
    return max(signs.count("-"), signs.count("+"))


def difference(old: str, new: str) -> list[DiffLine]:
    before, after = old.removesuffix("\n").split("\n"), new.removesuffix("\n").split("\n")
    lines: list[DiffLine] = []
    for group in SequenceMatcher(None, before, after, autojunk=False).get_grouped_opcodes(_CONTEXT):
        for tag, start, end, new_start, new_end in group:
            lines += [DiffLine(" " if tag == "equal" else "-", at + 1, before[at]) for at in range(start, end)]
            lines += [DiffLine("+", None, text) for text in after[new_start:new_end] if tag != "equal"]
    return lines
