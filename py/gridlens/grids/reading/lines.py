"""Which lines are data, and which are words, decoration or the sample's output.

Skipping a damaged row would be a silent misread, so a line that could be either counts as data.
"""

import re
from typing import NamedTuple

from gridlens.errors import InputError
from gridlens.grids.reading.source import Line, Misreading

MOST_WORD_LINES = 10_000
# A line's kind shows in its beginning; reading no further keeps huge lines cheap.
TELLING_LENGTH = 300

_LETTER = r"A-Za-z\x80-\U0010ffff"
_LETTERS = re.compile(f"[{_LETTER}]+")
_DIGIT = re.compile("[0-9]")
# What stands in for a value in a damaged row: digit look-alikes, and the names of missing values.
_NO_VALUE = "[OoIlО]+|(?i:#?n/a|nan?|none|null|nil|inf)"
_ROW_WITHOUT_DIGITS = re.compile(rf"(?:[\[\](){{}}.…?\" ,;|\t]|(?:{_NO_VALUE})\b)++")
_ONLY_NUMBERS = re.compile(r"[ \t,;|\"]*[0-9][0-9 \t,;|.\"]*")
_NO_EXPLANATION = re.compile(r"[-0-9 \t,;|./\"'\[\]]++")
_NUMBER = rf"(?<![{_LETTER}0-9#])[0-9]+(?:\.[0-9]*)?"
_TWO_NUMBERS = re.compile(rf"{_NUMBER}[\"']?[ \t,;|]+[\"']?[0-9]+(?![{_LETTER}0-9])")
_PRINTED_LIST = re.compile(r"[\[({] *[\[({] *(?:['\"]?[0-9]|$)|[\[(] *\[? *['\"][0-9]+['\"]|np\.\w+\([0-9]|dtype=.*\)$")
_DECORATION = re.compile(r"[-=_*~+|:,;\"'#>` \t\u2010-\u2015\u2500-\u257f]*+|\s*(?:```|~~~)+ ?[A-Za-z][\w+#-]*\s*")
_QUOTE_MARKS = re.compile(r"(?: *>)*+(?: *`+)?")
_COLUMN_NAMES = re.compile(r"[ \t,;|\"]*(?:(?:[A-Za-z][0-9]+|\[,[0-9]+\])(?:[ \t,;|\"]+|$)){2,}|\[,1\]")
_COMMENT = re.compile(rf"(?:# |//) *[{_LETTER}]")
_NAME_OF_LIST = re.compile(r".{1,80}?[:=][* \t]*(?=[\w.]{0,20}[\[({][ \[({]*(?:np\.|['\"]?[0-9]|$))")
_NAME_OF_NUMBERS = re.compile(r"[^:=]{1,60}[:=][* \t]*(?=[0-9][0-9 \t,;./]*+$)")
_OUTPUT = re.compile(r"\s*-?[0-9]{1,40}(?:(?P<no_cell> ?/ ?[0-9]{1,40}|\.0*[1-9][0-9]*|\.0{4,})|\.0*)?\s*")


class Outline(NamedTuple):
    data: list[Line]
    words: list[Line]
    comments: list[Line]
    """Those after a row, and an explanation below the output."""
    output: Line | None
    """The sample's output, if that seems to have been copied along."""


def outline(text: str) -> Outline:
    data: list[Line] = []
    words: list[Line] = []
    comments, start, gap = [], 0, ""
    for whole in text.split("\n"):
        if _DECORATION.fullmatch(whole):
            gap += "-" if re.search("[-=\u2500-\u257f]", whole) else " "
        else:
            marks = _QUOTE_MARKS.match(whole)
            line, gap = Line(start, whole.rstrip(" `"), gap).cut(marks.end() if marks else 0)[1], ""
            comment = _COMMENT.search(line.text) if "#" in whole or "//" in whole else None
            if comment and _is_data(line.text[: comment.start()]):
                comments.append(line.cut(comment.start())[1])
                line = line._replace(text=line.text[: comment.start()].rstrip(" "))
            (data if _is_data(named(line)[1].text) else words).append(line)
            if len(words) > MOST_WORD_LINES:
                raise Misreading(f"the input is over the limit of {MOST_WORD_LINES} lines of words.", start)
        start += len(whole) + 1
    if not data:
        raise InputError(f"the input {'holds no grid' if text.strip() else 'is empty'}. Give a size line and the rows.")

    # An explanation may follow the output, but plain numbers could be a second input.
    end = next((end for end in reversed(range(len(data))) if _NO_EXPLANATION.fullmatch(named(data[end])[1].text)), 0)
    name, last = named(data[end])
    if end and (number := _OUTPUT.fullmatch(last.text)):
        has_own_name = name.text and form(name.text) != form(named(data[end - 1])[0].text)
        if number["no_cell"] or has_own_name or any(data[end - 1].start < line.start < last.start for line in words):
            return Outline(data[:end], [*words, name], comments + data[end + 1 :], last)
    return Outline(data, words, comments, None)


def named(line: Line) -> tuple[Line, Line]:
    """The line, cut after a name such as "Input:" or "grid =" that stands before data. Most lines have none."""
    head = line.text[:TELLING_LENGTH]
    name = (":" in head or "=" in head) and (_NAME_OF_LIST.match(head) or _NAME_OF_NUMBERS.match(head))
    if name and _LETTERS.search(name[0]) and not name[0].strip()[0].isdigit() and not _TWO_NUMBERS.search(name[0]):
        return line.cut(name.end())
    return line.cut(0)


def form(label: str) -> str:
    """What labels such as "Row 1:" and "Row 2:" have in common."""
    return re.sub(r"[0-9\s]", "", label)


def is_sentence(text: str) -> bool:
    head = text[:TELLING_LENGTH].strip()
    return _count_words(head) > max(3, len(re.findall(_NUMBER, head))) and not head[0].isdigit()


def _is_data(text: str) -> bool:
    head = text.strip()[:TELLING_LENGTH]
    if _ONLY_NUMBERS.fullmatch(head) or _PRINTED_LIST.search(head):
        return True
    if not _DIGIT.search(head):
        return bool(_ROW_WITHOUT_DIGITS.fullmatch(head))
    if _COLUMN_NAMES.fullmatch(head) or is_sentence(head):
        return False
    return not _count_words(head) or bool(_TWO_NUMBERS.search(head))


def _count_words(text: str) -> int:
    """A word has two letters or more, or is one sign of a script without capitals, such as Chinese."""
    runs = (run for run in _LETTERS.findall(text) if not re.fullmatch(_NO_VALUE, run))
    return sum(len(run) > 1 or (run.isalpha() and run.upper() == run.lower()) for run in runs)
