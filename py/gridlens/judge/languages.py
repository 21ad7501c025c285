"""Recognising a program's language from its text. The page is given this table, so JavaScript must read it alike."""

import re

from gridlens.judge.orders import Language

_INCLUDE = r"^\ufeff?[ \t]*#[ \t]*(?:include|import)[ \t]*[<\"]"
# Lines that neither prose nor a later language has. The first that fits decides.
SIGNS: dict[Language, str] = {
    "java": r"^[ \t]*import[ \t]+(?:static[ \t]+)?java\.|^[^#\n]*\bvoid\s+main\s*\(\s*(?:final\s+)?String",
    "rust": r"^[ \t]*(?:pub[ \t]+)?fn[ \t]+main[ \t]*\(|^[ \t]*use[ \t]+std::",
    "cpp": rf"{_INCLUDE}(?:\w+[>\"]|bits/|ext/)|^[ \t]*template[ \t]*<|^[^#/\n]*\b(?:namespace \w+\s*[;{{]|std::\w.*;)",
    "c": rf"{_INCLUDE}|^[^#\n]*\bmain\s*\([^)\n]*\)\s*\{{",
    "python": r"^[ \t]*(?:print\(|def \w+\(|from [\w.]+ import |import [\w., ]{1,80}$|[\w, ]{1,80}=.{0,80}\binput\()",
}


def recognise(text: str) -> Language | None:
    return next((language for language, sign in SIGNS.items() if re.search(sign, text, re.MULTILINE)), None)
