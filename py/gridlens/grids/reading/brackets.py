"""Printed lists and arrays, in which brackets say where rows begin and end."""

import re
from itertools import islice, pairwise
from typing import NamedTuple

from gridlens.errors import InputError
from gridlens.grids.reading.rows import SHORTENED, NumberRow, parse_row
from gridlens.grids.reading.source import Line, Misreading, doubt

MOST_BRACKETS = 100_000

_MOST_SCALARS = 2_000_000
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_BRACKET = re.compile(r"[\[\](){}]")
_NUMPY_SCALAR = re.compile(r"np\.\w{1,12}\(([0-9.]{1,30})\)")
_CALL = re.compile(r"(?<![\w.])[A-Za-z][\w.]{0,30}(?=\(\s*\[)|\b(?:dtype=[\w.'<>|]{1,30}|shape=\([0-9, ]{1,30}\))")
_STRING = re.compile(r"['\"][0-9][0-9 ]+['\"]")
_LOOSE = re.compile(r"[^\s,;][^\n,;]{0,30}")
_NUMPY_LINE_LENGTHS = range(66, 77)


class _List(NamedTuple):
    start: int
    lists: list["_List"]
    stop: int = 0


def has_brackets(line: Line) -> bool:
    return any(bracket in line.text for bracket in "[](){}")


def printed_rows(lines: list[Line]) -> tuple[list[NumberRow], bool, bool]:
    """The rows; whether they are strings; and whether one pair of brackets holds them all, confirming their end."""
    # Every character keeps its offset, with spaces in place of all that is no part of the lists.
    padded = (line.text.ljust(below.start - line.start - 1) + "\n" for line, below in pairwise(lines))
    text = " " * lines[0].start + "".join(padded) + lines[-1].text
    text = _NUMPY_SCALAR.sub(lambda scalar: f"{scalar[1]} ".rjust(len(scalar[0])), text, _MOST_SCALARS)
    if sum(map(text.count, "[](){}")) > MOST_BRACKETS:
        raise InputError(f"the input is over the limit of {MOST_BRACKETS} brackets. Is it the right file?")
    if "(" in text or "=" in text:
        text = _CALL.sub(lambda call: " " * len(call[0]), text, MOST_BRACKETS)

    lists = outermost = _nested(text)
    while len(lists) == 1 and lists[0].lists:
        lists = lists[0].lists
    # A row may be a call, as in array([8, 2]).
    lists = [each.lists[0] if text[each.start] == "(" and len(each.lists) == 1 else each for each in lists]
    if any(inner.lists for inner in lists):
        cause = "the brackets hold more than one list of rows. If there is a second input, give one at a time."
        raise Misreading(cause, next((inner for inner in lists[1:] if inner.lists), lists[1]).start)
    gaps = {line.start + len(line.text) - len(line.text.lstrip()): line.gap for line in lines}
    parts = [Line(start + 1, text[start + 1 : stop], gaps.get(start, "")) for start, _, stop in lists]
    are_strings = bool(_STRING.search(parts[0].text))
    if len(parts) == 1 and are_strings:
        parts = _pieces(parts[0], r"""'[^']*'|"[^"]*"|[^\s,]+""")
    elif len(parts) == 1 and text[: lists[0].start].count(text[lists[0].start]) == 0:
        parts = _rows_of_flat_list(parts[0])
    rows = [parse_row(part) for part in parts]
    if empty := next((row for row in rows if not row.numbers), None):
        raise empty.fault("these brackets are empty. Put a row of values in them.")
    return rows, are_strings, len(outermost) == 1 and (bool(outermost[0].lists) or len(rows) > 1)


def _pieces(line: Line, pattern: str) -> list[Line]:
    """No grid has so many rows, so the rest would change nothing."""
    return [Line(line.start + each.start(), each[0]) for each in islice(re.finditer(pattern, line.text), MOST_BRACKETS)]


def _rows_of_flat_list(inside: Line) -> list[Line]:
    """Semicolons and line ends separate rows, unless each line has one value, or NumPy wrapped one long row."""
    parts = _pieces(inside, r"[^\s;][^\n;]*")
    lengths = [parse_row(part).length for part in parts]
    if len(parts) < 2 or max(lengths) == 1:
        return [inside]
    if len(parts[0].text.rstrip()) not in _NUMPY_LINE_LENGTHS or ";" in inside.text:
        return parts
    if lengths[-1] >= lengths[0] or len(set(lengths[:-1])) > 1:
        raise doubt(parts[1], {"a second row": parts, "the rest of the first": [inside]})
    return [inside]


def _nested(text: str) -> list[_List]:
    stack, end = [_List(-1, [])], 0
    for bracket in _BRACKET.finditer(text):
        at = bracket.start()
        if bracket[0] in _CLOSERS or stack[-1].lists or len(stack) == 1:
            _refuse_loose_text(text, end, at)
        if bracket[0] in _CLOSERS:
            stack.append(_List(at, []))
        elif len(stack) > 1 and _CLOSERS[text[stack[-1].start]] == bracket[0]:
            closed = stack.pop()._replace(stop=at)
            stack[-1].lists.append(closed)
        else:
            raise Misreading(
                f"the bracket {bracket[0]} has no matching opening bracket. Add one, or remove it.", at, bracket[0]
            )
        end = at + 1
    if len(stack) > 1:
        opener = text[stack[-1].start]
        raise Misreading(f"the bracket {opener} is never closed. Is the input cut short?", stack[-1].start, opener)
    _refuse_loose_text(text, end, len(text))
    if not stack[0].lists:
        raise InputError("there is no list of rows here. Print the whole grid.")
    return stack[0].lists


def _refuse_loose_text(text: str, start: int, stop: int) -> None:
    if loose := _LOOSE.search(text, start, stop):
        remedy = SHORTENED if "..." in loose[0] else "Put it in a row."
        raise Line(loose.start(), loose[0]).fault(f"stands outside the rows' brackets. {remedy}")
