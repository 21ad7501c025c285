"""What the page's compiler needs before it starts, since it builds for 32-bit WebAssembly. No rewrite moves a line."""

import re

from gridlens.judge.gcc_compat.messages import Complaint
from gridlens.judge.sources import NOT_CODE, code_of

PAGE = "emscripten"
"""The page's `sys.platform`."""

_TYPE_WORD = r"(?:long|double|int|unsigned|signed|const)\b"
_TOKEN = re.compile(rf"{NOT_CODE}|\blong\(|\b{_TYPE_WORD}(?:(?:[ \t]|\\\n)+{_TYPE_WORD})*|\.?\d[\w.']*|\w+")
# glibc also takes L for ll, and ll for L. In Windows' %I64d, it sees a flag and a width.
_FORMAT = re.compile(r"%%|(%[-+ #*.\d]*)(?:[lLqzt](?=[diuxXo])|(ll)(?=[efg]))")
_WIDENINGS = {
    re.compile(r"(?i)((?:0x[\da-f']+|0b[01']+|[\d']+)u?)l(u?)"): r"\1LL\2",
    re.compile(r"(U?)LONG_(MIN|MAX)"): r"\1LLONG_\2",
    re.compile(r"((?:__builtin_(?:popcount|clz|ctz|ffs|parity)|ato|stou?|strtou?)l|to_ul)((?:ong)?)"): r"\1l\2",
    re.compile(r"l(abs|div|div_t|round|rint)"): r"ll\1",
    re.compile(r"(u?int_fast)(?:16|32)_t"): r"\g<1>64_t",
}
# GCC's bits/stdc++.h has these too. Each is costly, so it is included only for a program with one of its words.
_RARE_HEADERS = {
    **{name: name for name in ("atomic", "filesystem", "forward_list", "mutex", "regex", "valarray", "variant")},
    "any": "any_cast",
    "cfenv": "FE_[A-Z]+",
    "chrono": "(?:chrono_)?literals",
    "future": "future|async",
    "csignal": r"(?:signal|raise)(?=\s*\()",
    "format": r'format(?=\s*\(\s*")',
    "ranges": r"views|ranges::\w+_view",
    "source_location": "source_location",
    "thread": "(?:this_|j)?thread",
    "unistd.h": r"(?:read|write)\s*\(\s*(?:[01]|STD\w+)(?=\s*,)",
}
# These are long on Linux, and long long here.
_LIBRARY_LONGS = r"mt19937_64|int(?:max|_fast64|_least64)_t|\b(?:time_t|tell[gp]|duration|U?INT64_C)"
_TYPE_MISMATCH = "no (?:matching|viable)|cannot (?:bind|initialize)|incompatible|invalid operands|deduced as|must match"


def widen_long(text: str) -> str:
    """Makes `long` 64 bits wide, with its literals, formats, limits and functions."""
    return _TOKEN.sub(lambda found: _widened(found[0]), text.replace("%I64", "%64"))


def _widened(token: str) -> str:
    if token[0] == '"':
        return _FORMAT.sub(lambda found: f"{found[1]}{'L' if found[2] else 'll'}" if found[1] else "%%", token)
    if token == "long(":
        return "__typeof__(long long)("  # A cast of this form needs a type of one word.
    if token[0] not in "'/" and re.findall(r"\b(?:long|double)\b", token) == ["long"]:
        return token.replace("long", "long long")
    return next((old.sub(new, token) for old, new in _WIDENINGS.items() if old.fullmatch(token)), token)


def with_linux_longs(text: str) -> str:
    """Uses `long` wherever Linux does. Values go wrong, but the compiler can tell the type from `long long`."""
    return _TOKEN.sub(lambda found: _as_long(found[0]), text)


def _as_long(token: str) -> str:
    literal = re.fullmatch(r"(0x[\da-f]+|[1-9]\d*)(u?)l?", token.lower().replace("'", ""))
    if literal and int(literal[1], 0) >= (2**32 if literal[2] or "x" in literal[1] else 2**31):
        return f"1{literal[2]}L"
    return {"int64_t": "ptrdiff_t", "uint64_t": "size_t"}.get(token) or re.sub("^(U?)INT64_M", r"\1LONG_M", token)


def may_mix_longs(code: str) -> bool:
    has_long = widen_long(code) != code or "int64_" in code.lower()
    has_long_long = re.search(r"(?i)long\s+long|\du?ll|LLONG_|tou?ll", code)
    return bool(has_long and has_long_long and not re.search(_LIBRARY_LONGS, code))


def mixes_longs(error: Complaint) -> bool:
    """Whether the error is because `long` and `long long` are different types, and not because of their width."""
    names_long_long = any("long long" in place.words for place in error.places)
    return "ambiguous" in error.headline or bool(names_long_long and re.search(_TYPE_MISMATCH, error.headline))


def mark_tries(text: str) -> str:
    """Has each `try` block count itself, so that a throw knows whether anything could have caught it."""
    for found in reversed(list(re.finditer(r"\btry\s*\{", code_of(text)))):
        text = f"{text[: found.end()]} __gridlens_try __gridlens_open;{text[found.end() :]}"
    return text


def rare_headers(text: str) -> list[str]:
    return [name for name, words in _RARE_HEADERS.items() if re.search(rf"\b(?:{words})\b", text)]
