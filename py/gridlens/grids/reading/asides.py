"""The lines of a text that are not part of its grid. Any of them may give the answer away, so Hide covers them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from gridlens.errors import InputError
from gridlens.grids.reading.lines import Outline, named, outline
from gridlens.grids.reading.source import Line, Misreading, ShownText, text_of

_FRACTION = re.compile(r"[/.](?:(?<=[0-9 ]/) ?[0-9]|(?<=[0-9]\.)0*[1-9])")
_LONE_NUMBER = re.compile(r"\s*-?[0-9]+(\.0*)?\s*")


def asides(given: bytes, is_read: bool) -> list[int] | None:
    """Their numbers, from 1, or None if no grid can be made out. In a refused text, every doubtful line counts."""
    try:
        text = text_of(given)
        source = ShownText(text)
        lines = outline(source.shown)
    except (InputError, Misreading):
        return None
    pieces = [*lines.words, *(line for line in lines.comments if re.search("[0-9]", line.text))]
    pieces += [*filter(None, [lines.output]), *([] if is_read else _doubtful_rows(lines))]
    # The reader never sees what is inside a tag, but the editor shows it.
    with_fractions = (number for number, line in enumerate(text.split("\n"), 1) if _FRACTION.search(line))
    return sorted({*source.line_numbers(pieces), *with_fractions})


def _doubtful_rows(lines: Outline) -> Iterator[Line]:
    """All that follows words below the grid, and a lone number that does not continue the rows above it."""
    first_words = min((line for line in lines.words if line.text and line.start > lines.data[0].start), default=None)
    rows = [line for line in lines.data if not first_words or line.start < first_words.start]
    yield from lines.data[len(rows) :]
    texts = [named(row)[1].text.strip() for row in rows]
    for index, (text, below) in enumerate(pairwise([*texts, " "])):
        is_size_line = index == 0 and len(rows) > 1
        is_run = " " not in below or (index > 0 and len(text) == len(texts[index - 1]) > 1)
        if _LONE_NUMBER.fullmatch(text) and not is_size_line and not is_run:
            yield rows[index]
