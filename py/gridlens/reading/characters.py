"""Stage 1: from bytes to text in which digits, spaces and line ends have one spelling each."""

import codecs
import re
import unicodedata

from gridlens.errors import InputError

MOST_LINES = 200_000

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
# web/src/text.js breaks lines at the same characters.
LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_CONTROLS = re.compile("[\0-\x08\x0e-\x1f\x7f]")
_ARCHIVE_STARTS = (b"PK\3\4", b"\x1f\x8b", b"%PDF-", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf")
_INVISIBLE = frozenset(["\u034f", *map(chr, range(0xFE00, 0xFE10))])
_FULL_WIDTH_OFFSET = ord("１") - ord("1")
_FEW_REPLACEMENTS = 16
_NOT_TEXT = "this looks like a binary file, not text. Save the grid as plain text or CSV."


def decode(data: bytes) -> str:
    """The text in the data, with every line ending in LF."""
    if data.startswith(_ARCHIVE_STARTS):
        raise InputError(_NOT_TEXT)
    return checked_text(_decoded(data))


def _decoded(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data[len(mark) :].decode(encoding, errors="replace")
    if encoding := _unmarked_utf16(data[-4096 + len(data) % 2 :] if len(data) > 4096 else data):
        return data.decode(encoding, errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Legacy code pages agree on ASCII, and that is all a grid needs. Headings come out garbled.
        return data.decode("cp1252", errors="replace")


def _unmarked_utf16(sample: bytes) -> str:
    """In UTF-16, ASCII has a zero in every second byte."""
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 8 and min(even, odd) < max(even, odd) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return ""


def checked_text(text: str) -> str:
    """The text with every line ending in LF, unless it is no text or has far too many lines."""
    for line_end in LINE_ENDS:
        text = text.replace(line_end, "\n")
    # Ctrl-Z ends a DOS text file, and some editors put a newline after it.
    if "\x1a" in text:
        text = text.rstrip("\x1a\n ")
    if control := _CONTROLS.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise InputError(f"there is a control character (0x{ord(control[0]):02x}), so {_NOT_TEXT}", line)
    if text.count("\n") > MOST_LINES:
        raise InputError(f"the input is over the limit of {MOST_LINES} lines. Is it the right file?")
    return text


def simplified(text: str) -> str:
    """The text as it looks: no invisible marks, and ASCII for other spaces, digits and wide forms."""
    if text.isascii():
        return text
    table = {char: plain for char in set(text) if (plain := _plain_form(char)) != char}
    if len(table) > _FEW_REPLACEMENTS:
        return text.translate(str.maketrans(table))
    for char, plain in table.items():
        text = text.replace(char, plain)
    return text


def _plain_form(char: str) -> str:
    category = unicodedata.category(char)
    if category == "Cf" or char in _INVISIBLE:
        return ""
    if category == "Zs":
        return " "
    if category == "Nd":
        return str(unicodedata.decimal(char))
    if "！" <= char <= "～":
        return chr(ord(char) - _FULL_WIDTH_OFFSET)
    return {"、": ",", "“": '"', "”": '"', "‘": "'", "’": "'", "│": "|"}.get(char, char)
