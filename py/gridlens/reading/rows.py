"""Stage 4: from a line of data to its numbers, whatever separates them."""

import re
from typing import NamedTuple

from gridlens.errors import InputError, quote

_SEPARATORS = ",;|\t"
_TO_SPACES = str.maketrans(_SEPARATORS, " " * len(_SEPARATORS))
_PLAIN = re.compile("[0-9 ]*")
_WELL_QUOTED = re.compile(r"""(?:[^"'=]++|=?"[0-9. ]*+"|'[0-9. ]*+')*+""")
_QUOTES_TO_SPACES = str.maketrans("\"'=", "   ")
_ZERO_FRACTION = re.compile(r"(?<=[0-9])(?:\.0*+(?:[eE][-+]?0++)?|[eE][-+]0++)(?![^ ])")
_ZERO_AFTER_COMMA = re.compile(r"(?<=[0-9]),0++(?= *+(?:[;\t]|$))")
_EMPTY_CELL = re.compile(r"[,;|][ \t]*+[,;|]")
_EMPTY_TABBED_CELL = re.compile(r"\t *+\t")
_SPACE_BETWEEN_NUMBERS = re.compile(r"[0-9.] ++[0-9]")
_STRAY = re.compile("[^0-9 ]")
_RUN = re.compile("[0-9]{2,}")
_NEARBY = 24


class Row(NamedTuple):
    line: int
    numbers: str
    """Digits, with one space between numbers."""
    empty_before: int | None = None
    """How many empty cells come first, in a row whose separator can show that."""
    mixed: bool = False
    """Whether the row uses two kinds of separator, as decimal commas would seem to."""

    @property
    def length(self) -> int:
        return self.numbers.count(" ") + 1

    @property
    def is_run(self) -> bool:
        """Whether this is several digits with nothing between them."""
        return len(self.numbers) > 1 and " " not in self.numbers

    def first_run(self) -> str:
        """The first number of more than one digit, or nothing."""
        all_single = len(self.numbers) == 2 * self.length - 1
        run = None if all_single else _RUN.search(self.numbers)
        return run[0] if run else ""


def parse_row(line: int, text: str) -> Row:
    if _PLAIN.fullmatch(text):
        return Row(line, _single_spaced(text))

    if '"' in text or "'" in text:
        text = _unquoted(text)
    if (";" in text or "\t" in text) and not re.search(r",[ \t]", text):
        text = _ZERO_AFTER_COMMA.sub("", text)
    inside = text.strip(_SEPARATORS + " ")
    kinds = [separator for separator in ",;|" if separator in inside]
    if (_EMPTY_CELL if kinds else _EMPTY_TABBED_CELL).search(inside):
        raise InputError("this row has an empty cell. Fill it in, or remove the extra separator.", line)

    numbers = inside.translate(_TO_SPACES)
    if not _PLAIN.fullmatch(numbers):
        numbers = _without_zero_fractions(numbers)
    if stray := _STRAY.search(numbers):
        raise _not_a_number(line, numbers, stray.start())

    separator = kinds[0] if kinds else "\t"
    margin = text[: len(text) - len(text.lstrip(_SEPARATORS + " "))]
    empty_before = margin.count(separator) if separator in inside else None
    mixed = len(kinds) > 1 or bool(kinds and _SPACE_BETWEEN_NUMBERS.search(inside.replace("\t", " ")))
    return Row(line, _single_spaced(numbers), empty_before, mixed)


def _unquoted(text: str) -> str:
    """Quotes become spaces as far as they enclose single cells. Any others stay, to be refused."""
    quoted = _WELL_QUOTED.match(text)
    end = quoted.end() if quoted else 0
    return text[:end].translate(_QUOTES_TO_SPACES) + text[end:]


def _without_zero_fractions(numbers: str) -> str:
    # The pattern alone would do, but takes ten times as long. A point without a digit before it is damage.
    if not numbers.startswith(".") and " ." not in numbers and ".." not in numbers:
        numbers = f"{numbers} ".replace(". ", " ").replace(".0 ", " ")
    return _ZERO_FRACTION.sub("", numbers) if "." in numbers or "e" in numbers or "E" in numbers else numbers


def _single_spaced(text: str) -> str:
    # Halving runs of spaces needs no list of millions of pieces, as split() would.
    while "  " in text:
        text = text.replace("  ", " ")
    return text.strip(" ")


def _not_a_number(line: int, numbers: str, position: int) -> InputError:
    before = numbers[max(0, position - _NEARBY // 2) : position].rpartition(" ")[2]
    token = before + numbers[position : position + _NEARBY].partition(" ")[0]
    if "..." in token or "…" in token:
        remedy = "The grid was shortened for printing: print all of it."
    elif numbers[position] in "OoIl":
        remedy = f"It has the letter {numbers[position]} where a digit belongs."
    elif numbers[position] in "-.":
        remedy = "Sizes and values are whole numbers without a sign."
    else:
        remedy = "Correct it, or remove it if it is no part of the grid."
    return InputError(f"{quote(token)} is not a valid number. {remedy}", line, token)
