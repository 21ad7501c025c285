"""Stage 3: which lines are data, and which are headings, labels, rules or the sample's output.

Skipping a damaged row would be a silent misread, so a line that could be either counts as data.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import groupby, pairwise
from typing import NamedTuple

from gridlens.errors import InputError, quote
from gridlens.reading.markup import BREAK

MOST_TEXT_LINES = 10_000
# A line's kind shows in its beginning; reading no further keeps huge lines cheap.
_TELLING_LENGTH = 300

_DIGIT = re.compile("[0-9]")
_LETTERS = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
# What stands in for a value in a damaged row: digit look-alikes, and the names of missing values.
_NO_WORD = re.compile("[OoIlО]+|(?i:nan|none|null|inf)")
_NUMBER = r"(?<![A-Za-z0-9\x80-\U0010ffff#])[0-9]+(?:\.[0-9]*)?"
_TWO_NUMBERS = re.compile(rf"{_NUMBER}[\"']?[ \t,;|]+[\"']?[0-9]+(?![A-Za-z0-9\x80-\U0010ffff])")
_NESTED_NUMBER = re.compile(r"[\[({] *[\[({] *(?:['\"]?[0-9]|$)|[\[(] *\[? *['\"][0-9]+['\"]")
_TOKEN = re.compile(r"[^ \t,;|]+")
_RULE = re.compile(r"[-=_*~+|:,;\"'#>` \t\u2010-\u2015\u2500-\u257f]*|(?:```|~~~).*")
_ROW_WITHOUT_DIGITS = re.compile(r"[\[\](){}.…?OoIl ,;|\t]+")
_LABELLED_NUMBERS = re.compile(r"([^:=]{1,60}[:=])[* \t]*(?=[0-9][0-9 \t,;./]*$)")
_COLUMN_NAMES = re.compile(r"[ \t,;|\"]*(?:[A-Za-z][0-9]+[ \t,;|\"]+){2,}(?:[A-Za-z][0-9]+\"?)?")
_NAMED_LIST = re.compile(r"(.{1,80}?[:=])[* \t]*(?=[\w.]{0,20}[\[({][ \[({]*(?:['\"]?[0-9]|$))")
_OUTPUT = re.compile(r"-?[0-9]{1,40}(?P<part> ?/ ?[0-9]{1,40}|\.0*[1-9][0-9]*|\.0{4,})?")


class Kind(Enum):
    DATA = auto()
    TEXT = auto()
    GAP = auto()
    """Blank, or mere decoration such as a fence or a rule."""


class Line(NamedTuple):
    number: int
    text: str
    kind: Kind


class Block(NamedTuple):
    """The data lines of an input, and what was left out."""

    lines: list[Line]
    skipped: list[Line]
    output: Line | None
    """The sample's output, if that was copied along."""
    output_has_heading: bool
    second_part: Line | None
    """Where a gap parts the lines into groups that could each be a grid."""


def unwrap(text: str) -> Block:
    lines = _with_damaged_rows(list(_classified_lines(text)))
    data = [index for index, line in enumerate(lines) if line.kind is Kind.DATA]
    if not data:
        found = "holds no grid" if any(line.text for line in lines) else "is empty"
        raise InputError(f"the input {found}. Give a size line and then the rows.")

    output, has_heading = None, False
    if len(data) > 1 and (shape := _OUTPUT.fullmatch(lines[data[-1]].text.strip()[:_TELLING_LENGTH])):
        has_heading = any(line.kind is Kind.TEXT for line in lines[data[-2] : data[-1]])
        if has_heading or shape["part"]:
            output = lines[data.pop()]

    span = lines[data[0] : data[-1] + 1]
    _refuse_text_between_rows(span)
    groups = [list(group) for is_data, group in groupby(span, lambda line: line.kind is Kind.DATA) if is_data]
    parted = len(groups) > 1 and all(len(group) > 1 for group in groups)
    skipped = [line for line in lines if line.kind is not Kind.DATA and line.text]
    return Block([lines[index] for index in data], skipped, output, has_heading, groups[1][0] if parted else None)


def _classified_lines(text: str) -> Iterator[Line]:
    text_lines = 0
    for line in (part for whole in _split(text) for part in _classified(*whole)):
        text_lines += line.kind is Kind.TEXT
        if text_lines > MOST_TEXT_LINES:
            raise InputError(f"the input is over the limit of {MOST_TEXT_LINES} lines of words.", line.number)
        yield line


def _split(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.split("\n"), 1):
        parts = [part for part in line.split(BREAK) if part.strip()] if BREAK in line else [line]
        yield from ((number, part) for part in parts)


def _classified(number: int, text: str) -> Iterator[Line]:
    """One line, or two where a label such as "Input:" or "grid =" stands before the data."""
    head = text[:_TELLING_LENGTH].strip()
    if not head or (_RULE.fullmatch(head) and not _is_fenced_data(head)):
        if len(text) <= _TELLING_LENGTH or not _DIGIT.search(text):
            yield Line(number, head, Kind.GAP)
            return
        head = text.strip()[:_TELLING_LENGTH]
    text = text.strip(" ").lstrip(">").strip(" `")
    label = _NAMED_LIST.match(text) or _LABELLED_NUMBERS.match(text)
    if label and _is_label(label[1]) and _kind(text[label.end() :]) is Kind.DATA:
        yield Line(number, label[1].strip(), Kind.TEXT)
        yield Line(number, text[label.end() :], Kind.DATA)
    else:
        yield Line(number, text, _kind(text))


def _is_fenced_data(head: str) -> bool:
    return head.startswith("```") and head.lstrip("` ")[:1] in tuple("0123456789[")


def _is_label(text: str) -> bool:
    return bool(_LETTERS.search(text)) and not text.strip()[0].isdigit() and not _TWO_NUMBERS.search(text)


def _kind(text: str) -> Kind:
    head = text.strip()[:_TELLING_LENGTH]
    if _NESTED_NUMBER.search(head):
        return Kind.DATA
    if not _DIGIT.search(head):
        return Kind.DATA if _ROW_WITHOUT_DIGITS.fullmatch(head) or _is_array_footer(head) else Kind.TEXT
    if _COLUMN_NAMES.fullmatch(head):
        return Kind.TEXT
    words = [word for word in _LETTERS.findall(head) if _is_word(word)]
    is_prose = len(words) >= 4 and len(words) > len(re.findall(_NUMBER, head)) and not head[0].isdigit()
    if is_prose or (words and not _TWO_NUMBERS.search(head) and not _is_array_footer(head)):
        return Kind.TEXT
    return Kind.DATA


def _is_word(letters: str) -> bool:
    """Two letters or more, or one of a script such as Chinese, in which a word may be one sign."""
    if len(letters) == 1:
        return letters.isalpha() and letters.upper() == letters.lower()
    return not _NO_WORD.fullmatch(letters)


def _is_array_footer(head: str) -> bool:
    return "dtype=" in head and head.endswith(")")


def _with_damaged_rows(lines: list[Line]) -> list[Line]:
    """Count as data any text that has the shape of the row next to it, such as "60ab" below "1937"."""
    shown = [index for index, line in enumerate(lines) if line.kind is not Kind.GAP]
    repaired = list(lines)
    for one, other in pairwise(shown):
        for text, row in ((one, other), (other, one)):
            kinds = lines[text].kind, lines[row].kind
            apart = lines[text].number != lines[row].number
            if kinds == (Kind.TEXT, Kind.DATA) and apart and _is_shaped_like(lines[text].text, lines[row].text):
                repaired[text] = lines[text]._replace(kind=Kind.DATA)
    return repaired


def _is_shaped_like(text: str, row: str) -> bool:
    tokens, cells = (_TOKEN.findall(line.strip()[:_TELLING_LENGTH]) for line in (text, row))
    if not tokens or not cells:
        return False
    if len(cells) > 1:
        numbers = sum(token.isdigit() for token in tokens)
        return len(tokens) == len(cells) > 2 and (tokens[0].isdigit() or 2 * numbers > len(cells))
    word, width = tokens[0], len(cells[0])
    digits = len(_DIGIT.findall(word))
    if width < 3:
        return False
    holds_a_row = any(len(run) == width for run in re.findall("[0-9]+", text[:_TELLING_LENGTH]))
    is_mostly_digits = len(tokens) == 1 and 2 * digits >= max(len(word), width)
    may_be_a_heading = not digits or not word.isascii() or re.fullmatch(r"[A-Za-z]{4,}\D?[0-9]{1,2}\D?", word)
    return holds_a_row or is_mostly_digits or (len(word) == width and not may_be_a_heading)


def _refuse_text_between_rows(span: list[Line]) -> None:
    """A label may part the size line from the rows. Any later text means a second input or a damaged row."""
    data_lines = 0
    for index, line in enumerate(span):
        data_lines += line.kind is Kind.DATA
        after_size_line = data_lines == 1 and len(_TOKEN.findall(span[0].text[:_TELLING_LENGTH])) <= 2
        if line.kind is Kind.TEXT and not (after_size_line and not re.search(r"\d{5}|\]", span[0].text)):
            following = next(later for later in span[index:] if later.kind is Kind.DATA)
            raise InputError(
                f"more numbers follow {quote(line.text.strip())}, from line {following.number} on. "
                "If they are a second input, give one at a time. If this is a damaged row, fix it.",
                line.number,
                line.text.strip(),
            )
