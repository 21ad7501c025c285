"""From bytes to text in which digits, spaces and line ends have one spelling each."""

import re
import unicodedata
from json import detect_encoding

from gridlens.errors import InputError

MOST_LINES = 200_000
HIDDEN = "\0"
"""Stands in for a character that does not show, so that all others keep their places."""

# The page breaks lines at the same characters.
_LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_CONTROLS = re.compile("[\0-\x08\x0e-\x1f\x7f]")
_DOCUMENT_STARTS = (b"PK\3\4", b"\x1f\x8b", b"%PDF-", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf")
# Legacy code pages agree on ASCII, which is all a grid needs, and most of them on the no-break space.
_LEGACY_BYTES = re.compile("[\udc80-\udcff]")
_NOT_TEXT = "this looks like a binary file, not text. Save the grid as plain text or CSV, in UTF-8."


def decode(given: str | bytes) -> str:
    """The text with every line ending in LF, unless it is no text or has far too many lines."""
    if isinstance(given, bytes) and given.startswith(_DOCUMENT_STARTS):
        raise InputError(_NOT_TEXT)
    try:
        text = given if isinstance(given, str) else given.decode(detect_encoding(given), "surrogateescape")
    except UnicodeDecodeError:
        raise InputError(_NOT_TEXT) from None
    text = text if text.isascii() else _LEGACY_BYTES.sub("\ufffd", text.replace("\udca0", "\xa0"))
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    # Ctrl-Z ends a DOS text file, and some editors put a newline after it.
    if "\x1a" in text:
        text = text.rstrip("\x1a\n ")
    if control := _CONTROLS.search(text):
        line, column = place(text, control.start())
        cause = f"there is a control character (0x{ord(control[0]):02x}), so {_NOT_TEXT}"
        raise InputError(cause, line, control[0], column)
    if text.count("\n") > MOST_LINES:
        raise InputError(f"the input is over the limit of {MOST_LINES} lines. Is it the right file?")
    return text


def place(text: str, offset: int) -> tuple[int, int]:
    """The line and column, both from 1."""
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)


def simplified(text: str) -> str:
    """The text as it looks: invisible marks hidden, and ASCII for other spaces, digits and wide forms."""
    return text if text.isascii() else text.translate({ord(char): _plain_form(char) for char in set(text)})


def _plain_form(char: str) -> str:
    category = unicodedata.category(char)
    if category == "Cf" or char == "\u034f" or "\ufe00" <= char <= "\ufe0f":
        return HIDDEN
    if category == "Nd":
        return str(unicodedata.decimal(char))
    if "！" <= char <= "～":
        return unicodedata.normalize("NFKC", char)
    return " " if category == "Zs" else {"、": ",", "“": '"', "”": '"', "‘": "'", "’": "'", "│": "|"}.get(char, char)
