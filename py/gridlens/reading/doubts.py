"""Refusals of what could be read in two ways. Most apply only where no size line or bracket confirms the grid."""

import re
from collections.abc import Iterable
from itertools import pairwise

from gridlens.errors import quote
from gridlens.reading.lines import TELLING_LENGTH
from gridlens.reading.rows import Row
from gridlens.reading.source import Fault, Line
from gridlens.reading.tables import cells_of, doubt

_OUTPUT_WORDS = re.compile("(?i)out|answer|result|expect|출력|出力|输出|輸出|вывод|выход|ответ|väljund|salida|sortie")
_NUMBERED_WORD = re.compile(r"[A-Za-z]{4,}\D?[0-9]{1,2}\D?")
_TELLING_CELLS = 20


def refuse_words_between(words: list[Line], rows: list[Line]) -> None:
    for line in words:
        if rows and rows[0].start < line.start < rows[-1].start:
            text = line.text.strip()
            remedy = "If they are a second input, give one at a time. If this is a damaged row, fix it."
            raise Fault(f"more numbers follow {quote(text)}. {remedy}", line.start + line.text.index(text), text)


def refuse_skipped_rows(words: Iterable[Line], row: Row) -> None:
    """A line with digits is skipped only if it could not be another row like this one, damaged or among words."""
    for line in words:
        head = line.text.strip()[: TELLING_LENGTH + len(row.numbers)]
        if _could_be_run(head, len(row.numbers)) if row.is_run else _could_be_cells(head, row.length):
            raise doubt(line, "a heading or a damaged row")


def _could_be_run(text: str, width: int) -> bool:
    digits = len(re.findall("[0-9]", text))
    # Dates and amounts of memory or time are no rows.
    holds_one = re.search(rf"(?<![0-9])(?<![0-9][-/.])[0-9]{{{width}}}(?![-/.]?[0-9]| ?[KMG]i?B| ?ms)", text)
    is_mostly_digits = " " not in text and 2 * digits >= max(len(text), width)
    is_as_wide = len(text.split()[0]) == width and re.search("[0-9]", text[:width]) and text.isascii()
    is_damaged = is_mostly_digits or (is_as_wide and not _NUMBERED_WORD.fullmatch(text[:width]))
    return width > 2 and bool(holds_one or is_damaged or _could_be_cells(text, width))


def _could_be_cells(text: str, width: int) -> bool:
    if width == 1:
        return bool(re.match(r"[\[({|] ?[0-9] ?[\])}|]", text))
    cells = cells_of(text)
    numbers = sum(bool(re.fullmatch(r"[0-9](\.0*)?", cell)) for cell in cells)
    is_as_wide = len(cells) == width > 2 and (cells[0].isdigit() or (numbers > 0 and cells != text.split()))
    is_damaged = is_as_wide or (numbers > 1 and 2 * numbers >= len(cells))
    others = min(width, _TELLING_CELLS) - 1
    return is_damaged or bool(re.search(rf"(?<![\w.])[0-9](?:[.\"' \t,;|0]*[ \t,;|][\"']?[0-9]\b){{{others}}}", text))


def refuse_row_as_output(output: Line, words: list[Line], row: Row) -> None:
    heading = " ".join(line.text for line in words if row.line.start < line.start < output.start)
    is_as_wide = row.length == 1 and abs(len(output.text.strip()) - len(row.numbers)) <= 1
    if is_as_wide and not _OUTPUT_WORDS.search(heading):
        raise doubt(output, "a damaged row or the sample's output")


def refuse_second_grid(rows: list[Row]) -> None:
    """Gaps wider than the usual one must not part the rows into groups that could each be a grid."""
    usual = min((len(row.line.gap) for row in rows[1:]), default=0)
    starts = [0, *(index for index, row in enumerate(rows) if index and len(row.line.gap) > usual), len(rows)]
    groups = [start for start, stop in pairwise(starts) if stop - start > 1]
    if len(groups) > 1:
        cause = "a gap comes before this row, so it may begin a second input. Give one at a time, or add a size line."
        raise rows[groups[1]].fault(cause)


def refuse_unmarked_index(rows: list[Row]) -> None:
    """Pandas numbers rows and columns from 0, and in its plainest exports nothing tells those numbers from cells."""
    if len(rows) < 2 or (rows[0].empty_before is None and "  " not in rows[0].line.text.strip()):
        return
    across = [row.numbers[:TELLING_LENGTH].split()[:_TELLING_CELLS] for row in rows[:_TELLING_CELLS]]
    down = list(zip(*across, strict=False))
    for (first, second, *_), readings in (
        (across, "a header or the first row"),
        (down * 2, "an index or the first column"),
    ):
        if len(first) > 2 and first[0] == "0" and _goes_up(first) and not _goes_up(second):
            raise rows[0].fault(f"0, 1, 2 and so on may be {readings}. Remove them, or put a size line first.")


def _goes_up(numbers: Iterable[str]) -> bool:
    return all(after == str(int(before[:9]) + 1) for before, after in pairwise(numbers))
