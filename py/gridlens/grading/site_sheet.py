"""A table that a course site exported. One cell can be changed, and every other byte stays as it was."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from gridlens.errors import InputError

LARGEST_SHEET = 8 << 20

_SEPARATORS = ",;\t"
_ENCODINGS = {BOM_UTF16_LE: "utf-16-le", BOM_UTF16_BE: "utf-16-be"}
_WORKBOOKS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_SAMPLE_LENGTH = 100_000
_UNREADABLE = re.compile("[\udc80-\udcff]")


class Field(NamedTuple):
    text: str
    """Without its quotes and the spaces around it."""
    start: int
    end: int


class SheetRow(NamedTuple):
    fields: list[Field]

    def text(self, column: int) -> str:
        return self.fields[column].text if column < len(self.fields) else ""

    @property
    def texts(self) -> list[str]:
        """Only cells that are not empty count."""
        return [field.text for field in self.fields if field.text]


class SiteSheet:
    def __init__(self, contents: bytes) -> None:
        if len(contents) > LARGEST_SHEET:
            raise InputError(f"the sheet is larger than the {LARGEST_SHEET >> 20} MiB allowed.")
        if contents.startswith(_WORKBOOKS):
            raise InputError("the sheet is a workbook or a zip. Export it from the course site as CSV.")
        self._encoding = _ENCODINGS.get(contents[:2], "utf-8")
        try:
            # Bytes that are not UTF-8 come back unchanged, so their code page need not be known.
            self._text = contents.decode(self._encoding, "surrogateescape")
        except UnicodeError as error:
            raise InputError("the sheet is cut short or damaged. Export it again.") from error
        self.separator = max(_SEPARATORS, key=lambda each: _regularity(_rows(self._text[:_SAMPLE_LENGTH], each)))
        rows = [row for row in _rows(self._text, self.separator) if row.texts]
        fullest = max((len(row.texts) for row in rows), default=0)
        # A title above the header fills few cells.
        top = next((at for at, row in enumerate(rows) if 2 * len(row.texts) > fullest), 0)
        if fullest < 2 or not rows[top + 1 :]:
            raise InputError("the sheet has no header with rows under it. Export it from the course site as CSV.")
        self.header = [field.text for field in rows[top].fields]
        self.rows = rows[top + 1 :]

    def with_cells(self, column: int, texts: Mapping[int, str]) -> bytes:
        """`texts` are by their places in `rows`, and hold no quote or line break."""
        pieces, done = [], 0
        for place, text in sorted(texts.items()):
            fields = self.rows[place].fields
            missing = max(0, column + 1 - len(fields))
            _, start, end = Field("", fields[-1].end, fields[-1].end) if missing else fields[column]
            is_quoted = self.separator in text or self._text[start:end].startswith('"')
            pieces += [self._text[done:start], self.separator * missing, f'"{text}"' if is_quoted else text]
            done = end
        return "".join([*pieces, self._text[done:]]).encode(self._encoding, "surrogateescape")


def _rows(text: str, separator: str) -> list[SheetRow]:
    """The csv module does not tell where a cell lies."""
    ending = rf"{separator}|\r\n?|\n|\Z"
    cell = re.compile(rf'( *"((?:[^"]|"")*+)" *|[^{separator}\r\n]*)({ending})')
    rows, fields = [], []
    for found in cell.finditer(text, int(text.startswith("\ufeff"))):
        plain = found[1] if found[2] is None else found[2].replace('""', '"')
        fields.append(Field(_UNREADABLE.sub("\ufffd", plain).strip(), *found.span(1)))
        if found[3] != separator:
            rows.append(SheetRow(fields))
            fields = []
    return rows


def _regularity(rows: list[SheetRow]) -> int:
    """The most separators that rows of one width hold."""
    widths = Counter(len(row.fields) for row in rows)
    return max((width - 1) * count for width, count in widths.items())
