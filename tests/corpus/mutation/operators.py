"""Mechanical mistakes: every way that one rule can change one place in a C++ source."""

import re
from typing import NamedTuple

_WORD_PAIRS = [("rows", "columns"), ("r", "c"), ("a", "b"), ("p", "q"), ("larger", "smaller"), ("left", "right")]

# A pattern, and what may take its place. The designs put spaces around operators, which keeps these simple.
_RULES = [
    (r" < ", [" <= ", " + 1 < "]),
    (r" <= ", [" < "]),
    (r" > ", [" >= ", " - 1 > "]),
    (r" >= ", [" > "]),
    (r" == ", [" != ", " >= "]),
    (r" != ", [" == "]),
    (r" \+ ", [" - "]),
    (r" - ", [" + "]),
    (r" \* ", [" + "]),
    (r" / ", [" * "]),
    (r" [-+*/]= ", [" = "]),
    (r" && ", [" || "]),
    (r" \|\| ", [" && "]),
    (r"\+\+(?=\))", [" += 2"]),
    (r"(?<=if \()", ["false && ", "true || "]),
    (r"(?<!\()__int128", ["long", "unsigned long"]),
    (r"\((?:__int128|long)\)", [""]),
    (r"(?<!\()\blong\b", ["int", "unsigned"]),
    (r"\bint\b(?! \*)", ["short", "signed char"]),
    (r"-1000\b", ["0", "-100"]),
    # A whole statement, alone on its line or as the body of a loop.
    (r"(?:^ {4,}|(?<=\+\+\) ))\w+(?:[\[(]| [-+*/]?= )[^;{]*;$", [";"]),
    *((rf"(?<!int )\b{old}\b", [new]) for pair in _WORD_PAIRS for old, new in (pair, pair[::-1])),
]
_NUMBER = re.compile(r"\b\d+\b")


class Mutant(NamedTuple):
    line: int
    changed: str
    """That line, with the mistake in it."""
    source: str


def mutants(source):
    lines = source.split("\n")
    for number, line in enumerate(lines):
        if not line.lstrip().startswith("//"):
            for changed in dict.fromkeys(_changes(line)):
                yield Mutant(number + 1, changed.strip(), "\n".join([*lines[:number], changed, *lines[number + 1 :]]))


def _changes(line):
    edits = [(found, new) for pattern, options in _RULES for found in re.finditer(pattern, line) for new in options]
    for found in _NUMBER.finditer(line):
        edits += [(found, str(value)) for value in (int(found[0]) + 1, int(found[0]) - 1) if value >= 0]
    return (line[: found.start()] + new + line[found.end() :] for found, new in edits)
