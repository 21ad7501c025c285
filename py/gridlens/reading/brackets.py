"""Stage 4 for printed lists and arrays, in which the brackets alone say where rows begin and end."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gridlens.errors import InputError, quote
from gridlens.reading.rows import Row, parse_row
from gridlens.reading.wrapping import Line

MOST_BRACKETS = 100_000

_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_BRACKET = re.compile(r"([\[\](){}])")
_CONSTRUCTOR = re.compile(r"(?<![\w.])[A-Za-z][\w.]{0,30}(?=\( *(?:\[|$))")
_KEYWORD = re.compile(r"\b(?:dtype=[\w.'<>|]{1,30}|shape=\([0-9, ]{1,30}\))")
_NUMPY_SCALAR = re.compile(r"np\.\w{1,12}\(([0-9.]{1,30})\)")
_STRING = re.compile(r"['\"][0-9 ]{2,}['\"]")


class _Open(NamedTuple):
    bracket: str
    line: int
    pieces: list[str]
    lists: list["_List"]


class _List(NamedTuple):
    line: int
    text: str
    lists: list["_List"]


def has_brackets(line: Line) -> bool:
    return any(bracket in line.text for bracket in "[](){}")


def bracketed_rows(lines: list[Line]) -> tuple[list[Row], bool]:
    """The rows, and whether they were strings, in which digits may stand side by side."""
    lists = _nested(lines)
    while len(lists) == 1 and lists[0].lists:
        lists = lists[0].lists
    for index, inner in enumerate(lists):
        if inner.lists:
            raise InputError(
                "the brackets hold more than one list of rows. If there is a second input, give one at a time.",
                lists[max(index, 1)].line,
            )
    rows = [parse_row(inner.line, inner.text) for inner in lists]
    for row in rows:
        if not row.numbers:
            raise InputError("these brackets are empty. Put a row of values in them.", row.line)

    strings = bool(_STRING.search(lists[0].text))
    if strings and len(lists) == 1:
        if lists[0].text.count(",") > MOST_BRACKETS:
            raise InputError(f"the list is over the limit of {MOST_BRACKETS} strings.", lists[0].line)
        items = lists[0].text.strip(", ").replace("' '", "','").split(",")
        rows = [parse_row(lists[0].line, item) for item in items]
    return rows, strings


def _nested(lines: list[Line]) -> list[_List]:
    stack = [_Open("", lines[0].number, [], [])]
    for number, token in _tokens(lines):
        if token in _CLOSERS:
            stack.append(_Open(token, number, [], []))
        elif token in _CLOSERS.values():
            opened = stack.pop()
            if _CLOSERS.get(opened.bracket) != token:
                raise InputError(f"the bracket {token} closes nothing of its kind. Balance the brackets.", number)
            if opened.lists:
                _refuse_loose_text(opened)
            stack[-1].lists.append(_List(opened.line, " ".join(opened.pieces), opened.lists))
        else:
            stack[-1].pieces.append(token)
            if stack[-1].lists or len(stack) == 1:
                _refuse_loose_text(stack[-1]._replace(line=number, pieces=[token]))
    if len(stack) > 1:
        raise InputError(f"the bracket {stack[-1].bracket} is never closed. Is the input cut short?", stack[-1].line)
    if not stack[0].lists:
        raise InputError("there is no list of rows here. Print the whole grid.", lines[0].number)
    return stack[0].lists


def _refuse_loose_text(opened: _Open) -> None:
    if loose := " ".join(opened.pieces).strip(" \t,;"):
        shortened = "..." in loose[:30]
        remedy = "The grid was shortened for printing: print all of it." if shortened else "Put it in a row."
        raise InputError(f"{quote(loose)} stands outside the rows' brackets. {remedy}", opened.line, loose)


def _tokens(lines: list[Line]) -> Iterator[tuple[int, str]]:
    texts = [_NUMPY_SCALAR.sub(r"\1", line.text) if "np." in line.text else line.text for line in lines]
    if sum(text.count(bracket) for text in texts for bracket in "[](){}") > MOST_BRACKETS:
        raise InputError(f"the input is over the limit of {MOST_BRACKETS} brackets. Is it the right file?")
    for line, text in zip(lines, texts, strict=True):
        if "(" in text or "=" in text:
            text = _KEYWORD.sub("", _CONSTRUCTOR.sub("", text))
        yield from ((line.number, token) for token in _BRACKET.split(text) if token)
