"""HTML and string escapes become what they stand for, padded so that the text keeps its length."""

import re
from html import unescape
from html.parser import HTMLParser
from itertools import accumulate

from gridlens.errors import InputError
from gridlens.grids.reading.characters import HIDDEN, simplified

MOST_MARKS = 500_000

_OPENS_NO_TAG = re.compile(r"<(?!!--|[^<>]{1,2000}>)")
_ENTITY = re.compile(r"&#?\w{1,32};?")
_QUOTED_LINE = re.compile(r"""^([ \t\0]*b?(['"]))(.*)\2(?=[ \t\0]*$)""", re.MULTILINE)
_ESCAPES = {"\\r\\n": "\n", "\\n": "\n", "\\t": "\t"}
_LINE_TAGS = {"br", "div", "li", "section", *(f"h{level}" for level in range(1, 7))}
_PARAGRAPH_TAGS = {"p", "pre", "table"}


def as_shown(text: str) -> str:
    # There may be one of these after every cell, so they do not count towards the limit.
    for space in ("&nbsp;", "&#160;", "&#xA0;", "&#xa0;"):
        text = text.replace(space, " ".ljust(len(space), HIDDEN))
    if text.count("<") + text.count("&") + text.count("\\n") > MOST_MARKS:
        raise InputError(f"the input is over the limit of {MOST_MARKS} tags, entities and escapes.")
    if "<" in text:
        text = _Html(text).shown()
    text = simplified(_ENTITY.sub(lambda name: unescape(name[0]).replace("\r", "\n").ljust(len(name[0]), HIDDEN), text))
    return _QUOTED_LINE.sub(_opened_string, text) if "\\n" in text else text


def _opened_string(string: re.Match[str]) -> str:
    """A printed string such as '1\\n3\\n', as the lines that it holds."""
    text = string[3]
    for escape, meaning in _ESCAPES.items():
        text = text.replace(escape, meaning.ljust(len(escape), HIDDEN))
    return HIDDEN * len(string[1]) + text + HIDDEN if "\n" in text else string[0]


class _Html(HTMLParser):
    """Writes a table as Markdown would: bars between cells, and a rule below the header. A label gets a colon."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text, self._line_starts = text, [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._pieces: list[str] = []
        self._length, self._in_row, self._is_hidden = 0, False, False
        self._cell = self._filled_cells = ""

    def shown(self) -> str:
        # An unclosed tag or comment would swallow the rows after it. Entities are left for later.
        closed, end, rest = _OPENS_NO_TAG.sub(" ", self._text.replace("<![", "<! ")).rpartition("-->")
        self.feed((closed + end + rest.replace("<!--", " !--")).replace("&", "+"))
        self.close()
        return "".join(self._pieces).ljust(len(self._text), HIDDEN)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._is_hidden = tag in ("script", "style")
        if tag in ("td", "th"):
            self._show(":|" if (self._filled_cells, tag) == ("th", "td") else "|")
            self._cell, self._filled_cells = tag, tag if tag == "td" else self._filled_cells
        elif tag == "tr":
            self._show("\n-\n" if self._filled_cells == "th" else "\n")
            self._in_row, self._cell, self._filled_cells = True, "", ""
        else:
            self._break(tag)

    def handle_endtag(self, tag: str) -> None:
        self._is_hidden, self._in_row = False, self._in_row and tag not in ("tr", "table")
        if tag != "br":
            self._break(tag)

    def handle_data(self, data: str) -> None:
        if self._is_hidden:
            return
        if data.strip():
            self._filled_cells = self._filled_cells or self._cell
        text = self._text[self._offset() : self._offset() + len(data)]
        is_layout = self._in_row or (self._cell and data.isspace())
        self._show(text.replace("\n", " ").replace("\t", " ") if is_layout else text)

    def _break(self, tag: str) -> None:
        line_ends = 2 if tag in _PARAGRAPH_TAGS else tag in _LINE_TAGS
        self._show((" " if self._in_row and tag != "br" else "\n") * line_ends)

    def _show(self, text: str) -> None:
        self._pieces.append(HIDDEN * (self._offset() - self._length) + text)
        self._length += len(self._pieces[-1])

    def _offset(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column
