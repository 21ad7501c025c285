"""Stage 2: HTML and string escapes become what they stand for. Every line keeps its number."""

import html
import re

from gridlens.errors import InputError

BREAK = "\v"
"""Ends a row without ending the user's line, as <br> does."""

MOST_MARKS = 500_000

_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9:]{0,20})(?:[\s/][^<>]{0,2000})?>|<![^<>]{0,2000}>")
_BLOCKS = frozenset(["br", "p", "div", "pre", "tr", "li", "table", "section", *(f"h{n}" for n in range(1, 7))])
_CELLS = frozenset(["td", "th"])
_COMMON_ENTITIES = ("&nbsp;", "&#160;", "&#xA0;", "&#xa0;")
_ESCAPES = {"\\r\\n": BREAK, "\\n": BREAK, "\\t": "\t"}


def without_markup(text: str) -> str:
    for entity in _COMMON_ENTITIES:
        text = text.replace(entity, " ")
    if text.count("<") + text.count("&") + text.count("\\n") > MOST_MARKS:
        raise InputError(f"the input is over the limit of {MOST_MARKS} tags, entities and escapes.")
    if "<" in text:
        text = _without_tags(text)
    if "&" in text:
        text = "\n".join(_unescaped(line) for line in text.split("\n"))
    if "\\n" in text:
        text = "\n".join(_unquoted(line) for line in text.split("\n"))
    return text


def _without_tags(text: str) -> str:
    pieces, start = [], 0
    # A table row is one row however its source is laid out, so its newlines wait for its end.
    in_table_row, waiting_newlines = False, 0
    for tag in _TAG.finditer(text):
        before, start = text[start : tag.start()], tag.end()
        closing, name = bool(tag[1]), (tag[2] or "").lower()
        waiting_newlines += tag[0].count("\n")
        if in_table_row:
            waiting_newlines += before.count("\n")
            before = before.replace("\n", " ").replace("\t", " ")
        pieces.append(before)
        if name in ("tr", "table") or not in_table_row:
            pieces += [BREAK * (name in _BLOCKS), "\n" * waiting_newlines]
            in_table_row, waiting_newlines = name == "tr" and not closing, 0
        elif name in _CELLS and not closing:
            pieces.append("|")
        elif name in _BLOCKS:
            pieces.append(BREAK if name == "br" else " ")
    return "".join([*pieces, text[start:]])


def _unescaped(line: str) -> str:
    try:
        return html.unescape(line).replace("\r", BREAK).replace("\n", BREAK)
    except ValueError:  # an entity with more digits than int() takes
        return line


def _unquoted(line: str) -> str:
    """A printed string such as '1\\n3\\n', opened up."""
    literal = line.strip().removeprefix("b")
    if "\\n" not in literal or literal[0] not in "'\"" or literal[0] != literal[-1]:
        return line
    for escape, meaning in _ESCAPES.items():
        literal = literal.replace(escape, meaning)
    return literal[1:-1]
