"""From a line of data to its numbers, whatever separates them."""

import re
from itertools import islice
from typing import NamedTuple

from gridlens.errors import quote
from gridlens.grids.reading.source import Line, Misreading

SHORTENED = "The grid was shortened for printing: print all of it."

_SEPARATORS = ",;|\t "
_TO_SPACES = str.maketrans(_SEPARATORS, " " * len(_SEPARATORS))
_PLAIN = re.compile("[0-9 ]*")
_WELL_QUOTED = re.compile(r"""(?:[^"'=]++|=?"[0-9. ]*+"|'[0-9. ]*+')*+""")
_QUOTES_TO_SPACES = str.maketrans("\"'=", "   ")
_WHOLE_NUMBERS = re.compile(r" *+(?:[0-9]++(?:\.0{0,40}+(?:[eE][-+]?0{1,3})?|[eE][-+]0{1,3})? ++)*+")
_ZERO_FRACTION = re.compile(r"[.eE][^ ]* ")
_SEPARATING_COMMA = re.compile(r"(?<![0-9]),|,(?!0++ *+(?:[;\t]|$))")
_LIST_NUMBER = re.compile(r" *[0-9]+\.(?= +[0-9][^.]*+$)")
_EMPTY_CELL = re.compile(r"[,;|][ \t]*+(?=[,;|])")
_EMPTY_TABBED_CELL = re.compile(r"\t *+(?=\t)")
_NEARBY = 24


class NumberRow(NamedTuple):
    line: Line
    """With a space for each separator."""
    numbers: str
    """Digits, with one space between numbers."""
    empty_before: int | None = None
    """How many empty cells come first, in a row whose separator can show that."""
    mixed: bool = False
    """Whether the row uses two kinds of separator, as decimal commas would seem to."""
    numbers_before: int = 0
    """How many numbers of its line come before this row."""

    @property
    def length(self) -> int:
        return self.numbers.count(" ") + 1

    @property
    def is_run(self) -> bool:
        """Whether this is several digits with nothing between them."""
        return len(self.numbers) > 1 and " " not in self.numbers

    def fault(self, cause: str, index: int = 0, culprit: str = "") -> Misreading:
        """A refusal at `numbers[index]`."""
        before = self.numbers_before + self.numbers.count(" ", 0, index)
        number = next(islice(re.finditer("[^ ]+", self.line.text), before, None), None)
        within = index - self.numbers.rfind(" ", 0, index) - 1
        return Misreading(cause, self.line.start + (number.start() + within if number else 0), culprit)


def parse_row(line: Line) -> NumberRow:
    text = line.text.replace("\n", " ")
    if _PLAIN.fullmatch(text):
        return NumberRow(line._replace(text=text), _single_spaced(text))
    if quoted := ('"' in text or "'" in text) and _WELL_QUOTED.match(text):
        # Quotes go as far as they enclose single cells. Any others stay, to be refused.
        text = quoted[0].translate(_QUOTES_TO_SPACES) + text[quoted.end() :]
    if (";" in text or "\t" in text.lstrip()) and not _SEPARATING_COMMA.search(text):
        text = text.replace(",", ".")

    margin, inside = len(text) - len(text.lstrip(_SEPARATORS)), text.strip(_SEPARATORS)
    kinds = [separator for separator in ",;|" if separator in inside]
    if empty := (_EMPTY_CELL if kinds else _EMPTY_TABBED_CELL).search(inside):
        cause = "this row has an empty cell. Fill it in, or remove the extra separator."
        raise Misreading(cause, line.start + margin + empty.end())
    if number := _LIST_NUMBER.match(text):
        raise line.cut(number.end())[0].fault("may be a row's number or a cell. Remove it, or just its dot.")

    spaced = line._replace(text=text.translate(_TO_SPACES) + " ")
    separator = kinds[0] if kinds else "\t"
    empty_before = text.count(separator, 0, margin) if separator in inside else None
    mixed = len(kinds) > 1 or bool(kinds and re.search(r"[0-9.][ \t]++[0-9]", inside))
    return NumberRow(spaced, _single_spaced(_whole_numbers(spaced, line.text)), empty_before, mixed)


def _whole_numbers(spaced: Line, written: str) -> str:
    text = spaced.text
    if _PLAIN.fullmatch(text):
        return text
    if (valid := _WHOLE_NUMBERS.match(text)) and valid.end() < len(text):
        start, stop = valid.end(), text.index(" ", valid.end())
        stray = stop - len(text[start:stop].lstrip("0123456789"))
        start = max(start, stray - _NEARBY // 2)
        token = written[start : min(stop, stray + _NEARBY)]
        # A sign or a fraction makes the whole number wrong. Any other character is wrong by itself.
        at, culprit = (start, token) if text[stray] in "-." else (stray, re.split("[0-9]", token[stray - start :])[0])
        raise Misreading(
            f"{quote(token)} is not a valid number. {_remedy(token, text[stray])}", spaced.start + at, culprit
        )
    # A file has few spellings of ".0", and replacing each at once needs no list of millions of pieces.
    while zeros := _ZERO_FRACTION.search(text):
        text = text.replace(zeros[0], " ")
    return text


def _single_spaced(text: str) -> str:
    while "  " in text:
        text = text.replace("  ", " ")
    return text.strip(" ")


def _remedy(token: str, stray: str) -> str:
    if "..." in token or "…" in token:
        return SHORTENED
    if stray in "OoIl" and sum(map(str.isalpha, token)) == 1:
        return f"It has the letter {stray} where a digit belongs."
    if stray in "-.":
        return "Sizes and values are whole numbers without a sign."
    return "Correct it, or remove it if it is not part of the grid."
