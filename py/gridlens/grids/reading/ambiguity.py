"""Refusals of what could be read in two ways. Most apply only where no size line or bracket confirms the grid."""

import re
from collections.abc import Iterable
from itertools import pairwise
from string import digits

from gridlens.grids.reading.lines import TELLING_LENGTH
from gridlens.grids.reading.rows import NumberRow, parse_row
from gridlens.grids.reading.source import Line, doubt
from gridlens.grids.reading.tables import cells_of, counts, cut_columns

_OUTPUT_WORDS = re.compile("(?i)out|answer|result|expect|출력|出力|输出|輸出|вывод|выход|ответ|väljund|salida|sortie")
_NUMBERED_WORD = re.compile(r"[A-Za-z]{4,}\D?[0-9]{1,2}\D?")
_TELLING_CELLS = 20


def refuse_words_between(words: list[Line], rows: list[Line]) -> None:
    for line in words:
        if rows and rows[0].start < line.start < rows[-1].start:
            raise line.fault("has numbers below it. If they are a second input, remove it. If not, correct this line.")


def refuse_words_for_row(words: list[Line], size: Line, last_row: Line) -> None:
    """An input that lacks a row is not cut short if words stand in the row's place."""
    below = [line for line in words if line > last_row] or [line for line in words if line > size]
    if below and below[0].text and not _OUTPUT_WORDS.search(below[0].text):
        raise below[0].fault("stands where a row of digits belongs. Correct it, or add the missing rows.")


def refuse_skipped_rows(words: Iterable[Line], row: NumberRow) -> None:
    """A line with digits is skipped only if it could not be another row like this one, damaged or among words."""
    for line in words:
        head = line.text.strip()[: TELLING_LENGTH + len(row.numbers)]
        if _could_be_run(head, len(row.numbers)) if row.is_run else _could_be_cells(head, row.length):
            raise doubt(line, {"a heading": [], "a damaged row": []})


def _could_be_run(text: str, width: int) -> bool:
    digits = len(re.findall("[0-9]", text))
    # Dates and amounts of memory or time are not rows.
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


def refuse_row_as_output(output: Line, words: list[Line], row: NumberRow) -> None:
    heading = " ".join(line.text for line in words if row.line.start < line.start < output.start)
    is_as_wide = row.length == 1 and abs(len(output.text.strip()) - len(row.numbers)) <= 1
    if is_as_wide and not _OUTPUT_WORDS.search(heading):
        raise doubt(output, {"a damaged row": [], "the sample's output": []})


def refuse_second_grid(rows: list[NumberRow]) -> None:
    """Gaps wider than the usual one must not part the rows into groups that could each be a grid."""
    usual = min((len(row.line.gap) for row in rows[1:]), default=0)
    starts = [0, *(index for index, row in enumerate(rows) if index and len(row.line.gap) > usual), len(rows)]
    groups = [start for start, stop in pairwise(starts) if stop - start > 1]
    if len(groups) > 1:
        lines, second = [row.line for row in rows], groups[1]
        raise doubt(lines[second], {"the start of a second input": lines[:second], "a row after a gap": lines})


def refuse_row_as_size(top: NumberRow, lines: list[Line]) -> None:
    """A grid of one or two columns begins like a size line. A cut-short input must not be read as such a grid."""
    width, sizes = len(top.numbers.replace(" ", "")), top.numbers.split()
    is_narrow = 0 < width < 3 and len(lines) > 1 and len({re.sub("[0-9]", "0", line.text) for line in lines}) == 1
    if is_narrow and sorted([int(sizes[0]), int(sizes[-1])]) != sorted([len(lines) - 1, width]):
        counting_edges(lines, may_be_labels=True)
        readings = {"the first row": lines, "a size that the rest does not fit": []}
        raise doubt(lines[0], readings, f'If it is a row, put the line "{len(lines)} {width}" above it.')


def counting_edges(lines: list[Line], may_be_labels: bool) -> str:
    """A notice of a first row or column that counts up. From 0, it could as well be pandas' header or index."""
    across = [parse_row(line).numbers.split(" ", _TELLING_CELLS)[:_TELLING_CELLS] for line in lines[:_TELLING_CELLS]]
    notice = ""
    for edge, (first, second, *_) in (("row", across * 2), ("column", list(zip(*across, strict=False)) * 2)):
        if len(lines) > 1 and len(first) > 1 and counts(first):
            if may_be_labels and first[0] == "0" and "".join(second) not in digits:
                if edge == "row":
                    raise doubt(lines[0], {"a header": lines[1:], "the first row": lines})
                labels, rows = cut_columns(lines)
                raise doubt(labels[0], {"an index": rows, "the first column": lines})
            notice += f" The first {edge} counts up from {first[0]}, and was taken as cells."
    return notice
