"""Gives printf and scanf the arguments that they would find on a judge.

A judge passes each integer in a 64-bit register, so a format of the wrong width reads its low half, or finds zeros
above it. In the page it would shift every later argument.
"""

import re
from collections.abc import Iterator

from gridlens.judge.gcc_compat.messages import Complaint, Files, complaints_in
from gridlens.judge.sources import bracketed_lists, code_of

_TYPE = r"(?:'[^']*' \(aka )?'([^']*)'\)?"
_MISMATCH = rf"(?:specifies|should have) type {_TYPE},? but (?:the )?argument has (?:underlying )?type {_TYPE}"
_WIDE = "(?:unsigned )?(?:long long|__int128)"
_NARROW = "(?:(?:un)?signed )?(?:_Bool|bool|char|short|int|long)"
_NO_ADDRESS = "((void)({argument}), (__typeof__({wanted}))__gridlens_not_an_address(__LINE__))"
# For "the type wanted; the type given", what the argument becomes. With none, the format's `ll` becomes `l` instead.
_CASTS = {
    rf".*(?<!void) \*; (?:{_WIDE}|{_NARROW}|float|(?:long )?double)": _NO_ADDRESS,
    r".*long long \*; (?:unsigned )?long \*": "",
    f"{_NARROW}; {_WIDE}": "(unsigned)({argument})",
    f"{_WIDE}; long": "(long long)({argument})",
    f"{_WIDE}; {_NARROW}": "(long long)(unsigned)({argument})",
}


def format_mismatches(message: str) -> Iterator[tuple[Complaint, str]]:
    """Each with its cast."""
    for warning in complaints_in(message, "warning"):
        for wanted, given in re.findall(_MISMATCH, warning.headline):
            casts = (cast for types, cast in _CASTS.items() if re.fullmatch(types, f"{wanted}; {given}"))
            if (cast := next(casts, None)) is not None:
                # The program may have defined `int` as something else.
                yield warning, cast.replace("{wanted}", re.sub(r"^int\b", "signed", wanted))


def rewrite_formats(files: Files, message: str) -> Files:
    edits: dict[tuple[str, int, int], tuple[int | None, str]] = {}
    for warning, cast in format_mismatches(message):
        path, line, column, underlined, _ = warning.places[0]
        # In a macro, its whole use is underlined twice. The column is the argument's, if that is written in the use.
        if len(underlined) < 2 or underlined[0][0] != underlined[1][0]:
            edits |= {(path, line, start): (end, cast) for start, end in (underlined[:1] if cast else underlined[1:2])}
        elif cast and column > underlined[0][0]:
            edits[path, line, column] = None, cast
    lines = {path: text.split("\n") for path, text in files.items()}
    for (path, line, start), (end, cast) in sorted(edits.items(), reverse=True):
        if path in lines:
            encoded = lines[path][line].encode(errors="replace")
            before, old = encoded[:start].decode(errors="replace"), encoded[start:end].decode(errors="replace")
            if not end and (use := bracketed_lists(code_of(f"({old}")).get(0)):
                old = f"({old}"[use.items[0]]
            new = cast.format(argument=old) or old.replace("ll", "l")
            lines[path][line] = before + new + lines[path][line][len(before + old) :]
    return {path: "\n".join(each) for path, each in lines.items()}
