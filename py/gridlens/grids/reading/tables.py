"""Headers and labels, as pandas, R, spreadsheets and people put them around a grid."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gridlens.errors import quote
from gridlens.grids.reading.lines import form
from gridlens.grids.reading.source import Line, Misreading, doubt

_MOST_CELLS = 10_000
_CELL = r"[ \t,;|]*+(?:\[[0-9]+,\]|[^,;|\t]{1,60}(?=[,;|\t])|\S{1,60})"
_LABEL = re.compile(
    r"""[ \t,;|]*+(?:
        [^,;|\t:=]{1,60}[:=]  |  \[[0-9]+,?\]  |  \(?[0-9]+\)                 # Row 1:  [1,]  1)
        |  "?[^\W0-9](?:[^,;|\t]{0,60}(?=[,;|\t])|\S{0,60})                   # a name
        # A number that is written unlike the cells after it:
        |  [0-9]+\.(?=\ [^.]*+$)  |  "[0-9]+"(?=[^"]*+$)  |  [0-9]+\ *[\t|](?=\ *[0-9]\ +[0-9][^\t|]*+$)
    )(?=[ \t,;|]*+[\[({"']?[0-9])""",
    re.VERBOSE,
)
_NO_NAME = re.compile(r"\b[0-9]|^[\W0-9OoIl]*$")
_COLUMN_NAME = re.compile(r"[^\W0-9]?[0-9]*")
# Pandas and readr add such a name each time that they read back a table that was saved with its index.
_INDEX_NAME = r"(?i:id|idx|index|level_.|rows?|line|no\.?|#)|(?:Unnamed:|\.\.\.)[0-9.]+"
_INDEX_NAMES = re.compile(rf"(?:(?:{_INDEX_NAME})\n)*(?!Unnamed)|")


class Table(NamedTuple):
    header: Line | None
    labels: list[Line]
    rows: list[Line]


def cells_of(text: str) -> list[str]:
    """The cells that hold something, without their quotes."""
    cells = text.replace("Unnamed: ", "Unnamed:").split(_delimiter(text), _MOST_CELLS)
    return [cell for each in cells if (cell := each.strip(' \t"'))]


def _delimiter(text: str) -> str | None:
    text = text.strip().replace("[,", "").replace(",]", "")  # R's labels
    return next((delimiter for delimiter in "|;\t," if delimiter in text), None)


def counts(labels: Sequence[str]) -> bool:
    """Whether they run like 0, 1, 2 or "Row 1", "Row 2" or a, b, c."""
    numbers = [re.sub("[^0-9]", "", label) for label in labels]
    if len(set(map(form, labels))) == 1 and numbers[0] in ("0", "1", "00", "01"):
        return all(number.lstrip("0") == str(n).lstrip("0") for n, number in enumerate(numbers, int(numbers[0])))
    return len(labels) > 1 and all(label.lower() == chr(n) for n, label in enumerate(labels, ord("a")))


def cut_columns(lines: list[Line], count: int = 1) -> tuple[list[Line], list[Line]]:
    """Each line's first cells, and the rest of each."""
    parts = [line.cut(next(re.finditer(f"(?:{_CELL}){{,{count}}}", line.text)).end()) for line in lines]
    return [first for first, _ in parts], [rest for _, rest in parts]


def find_table(words: list[Line], lines: list[Line]) -> Table | None:
    """The rows, if they have labels or a header. That is one of the lines of words above, or the first line."""
    above = [line for line in words if lines and line.start < lines[0].start]
    table = _first_labels(above, lines) if lines else None
    if table and table.labels and (header := table.header or next(reversed(above), None)):
        width, names = len(cells_of(table.rows[0].text)), cells_of(header.text)
        if len(names) >= width and header.text.endswith((",", ";", "\t")) == lines[-1].text.endswith((",", ";", "\t")):
            return table._replace(rows=cut_columns(table.rows, _index_columns(names[-width:]))[1])
    return table


def _index_columns(names: list[str]) -> int:
    return next(_INDEX_NAMES.finditer("\n".join(names)))[0].count("\n")


def _first_labels(above: list[Line], lines: list[Line]) -> Table | None:
    first, rest, names = lines[0], lines[1:], cells_of(lines[0].text)
    has_corner = bool(names) and not names[0].isdigit()
    numbers = names[_index_columns(names) or has_corner :]
    is_numbering = bool(numbers) and all(map(str.isdigit, numbers)) and counts(numbers)
    if table := _labelled(lines, allows_names=not is_numbering):
        return table
    # Pandas prints the name of an index on a line of its own, below the header.
    for header in above[:-3:-1]:
        if not any(map(str.isdigit, cells_of(header.text))) and (table := _below(header, lines)):
            return table
    if not (rest and is_numbering) or (names in (["1"], ["1", "2"]) and not _empty_corners(first, rest[0])):
        return None  # those two could be size lines
    if not has_corner and (table := _labelled(rest, allows_names=True)):
        return table._replace(header=first)
    return _below(first, rest)


def _labelled(lines: list[Line], allows_names: bool) -> Table | None:
    """Rows that each begin with what cannot be a cell: labels that count, or different names before whole rows."""
    matches = [_LABEL.match(line.text) for line in lines]
    parts = [line.cut(match.end()) for line, match in zip(lines, matches, strict=True) if match]
    if len(parts) < max(2, len(lines)):
        return None
    labels = [label.text.strip(" \t,;|") for label, _ in parts]
    are_names = len(set(labels)) == len(labels) and not any(map(_NO_NAME.search, labels))
    if counts(labels) or (allows_names and are_names and len(cells_of(parts[0][1].text)) > 2):
        return Table(None, [label for label, _ in parts], [row for _, row in parts])
    return None


def _below(header: Line, lines: list[Line]) -> Table | None:
    """The table under `header`, if that has a name for each column but perhaps the first."""
    names, cells, delimiter = cells_of(header.text), cells_of(lines[0].text), _delimiter(header.text)
    is_even = all(len(cells_of(line.text)) == len(cells) for line in lines[1:2])
    corners, is_short = _empty_corners(header, lines[0]), len(names) < len(cells)
    if not (names and is_even and len(names) + (corners or 1) >= len(cells) and delimiter == _delimiter(lines[0].text)):
        return None
    is_header = _is_header(header.text, lines[0].text)
    if len(names) + corners > len(cells):
        if delimiter and len(names) > 2 and len(lines) > 1 and (corners or _are_column_names(names)):
            cause = f"this row has no value for the column {quote(names[-1])}. Fill it in, or remove that name."
            raise Misreading(cause, lines[0].start + len(lines[0].text))
        return None

    firsts, rows = cut_columns(lines, corners or 1)
    labels = [label.text.strip(' \t,;|"') for label in firsts]
    is_index = counts(labels) or all(label[:1].isalpha() for label in labels)
    if is_short:
        has_labels = corners > 0 or (is_header and is_index and (len(lines) > 1 or _are_column_names(names)))
        is_doubtful = len(names) > 1 and not names[0].isdigit() and (is_header or is_index)
    else:
        # Two columns could be a size line under "rows, columns".
        names_an_index = (len(names) > 2 or is_index) and _index_columns(names) > 0
        has_labels = is_header and names_an_index
        is_doubtful = len(names) > 2 and is_index and (is_header or names_an_index) and not _are_column_names(names)
    if has_labels:
        return Table(header, firsts, rows)
    if is_doubtful and len(lines) > 1:
        raise doubt(firsts[0], {"a row's label": rows, "its first cell": lines})

    # A rule marks a header, unless every row has one.
    is_ruled = "-" in lines[0].gap and "-" not in (lines[1] if lines[1:] else header).gap
    has_header = is_header and not is_short and (is_ruled or (counts(names) and not names[0].isdigit()))
    if has_header and counts(names + cells):
        raise doubt(header, {"a header": lines, "the first row": [header, *lines]})
    return Table(header, [], lines) if has_header else None


def _is_header(text: str, row: str) -> bool:
    """Whether the words are set apart or named as columns are, unlike those of a title."""
    names = cells_of(text)
    is_phrase = ", " in text and (", " not in row or " " in "".join(names))
    are_set_apart = _delimiter(text) is not None or "  " in text.strip() or '" "' in text
    return len(names) > 1 and ((are_set_apart and not is_phrase) or _are_column_names(names) or counts(names[1:]))


def _are_column_names(names: list[str]) -> bool:
    return counts(names) or all(map(_COLUMN_NAME.fullmatch, names))


def _empty_corners(header: Line, row: Line) -> int:
    """How many cells later than the row the header begins: by its delimiters, or else by its alignment."""
    header_margin, row_margin = (text[: -len(text.lstrip(' \t,;|"'))] for text in (header.text, row.text))
    if delimiter := _delimiter(row.text):
        return max(0, header_margin.count(delimiter) - row_margin.count(delimiter))
    return int(len(header_margin) > len(row_margin) + 1 and len(header.text) == len(row.text))
