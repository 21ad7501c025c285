"""Calls such as `f(read(), read())`. GCC on a judge evaluates arguments from the right, and Clang from the left."""

import re
from collections import defaultdict
from itertools import permutations

from gridlens.judge.sources import BracketedList, bracketed_lists, code_of

_READS = r"\bcin\s*(?:>>|\.get)|\b(?:f?scanf|f?gets|(?:getchar|f?getc|fread)(?:_unlocked)?|getline|sbumpc)\s*\("
_READS_BUFFER = r"\*\w+\+\+(?!\s*=[^=])|(?:return|[=+(])\s*\w+\[\w+\+\+\]"
_FUNCTION = r"\b(\w+)\s*(?:=\s*\[[^][]*\]\s*)?\(([^()]*)\)[\w\s:<>-]*\{"
_ARGUMENTS = r"\s*(?:<[\w\s:<>,]*>\s*)?\("
_STEPPED = r"(?<![\w.>])(?:(?=\w+(?:\+\+|--))|\+\+|--)(\w+)\b(?![.[]|->)"
_KEYWORDS = {"if", "while", "for", "switch", "return", "else", "do", "constexpr", "and", "or", "not"}


def find_unordered_call(text: str) -> int | None:
    """The line of a call where two arguments read input, or where one increments a variable that another uses."""
    code = code_of(text)
    lists = bracketed_lists(code)
    reads = _reading_pattern(code, lists)
    statements = _KEYWORDS | set(re.findall(r"#\s*define\s+(\w+)\(.*\bfor\b", code))
    for call in re.finditer(rf"\b(\w+){_ARGUMENTS}", code):
        items = lists[call.end() - 1].items if call.end() - 1 in lists and call[1] not in statements else []
        # A lambda runs later.
        for one, other in permutations((code[item] for item in items if code[item.start] != "["), 2):
            shares_variable = any(re.search(rf"(?<![\w.>]){name}\b", other) for name in re.findall(_STEPPED, one))
            if shares_variable or (reads.search(one) and reads.search(other)):
                return code.count("\n", 0, call.start()) + 1
    return None


def _reading_pattern(code: str, lists: dict[int, BracketedList]) -> re.Pattern[str]:
    """Matches whatever reads input, be it through the program's own functions and macros."""
    reads, bodies = [_READS], defaultdict(list)
    for name, body in re.findall(r"#\s*define\s+(\w+)((?:\\\n|.)*)", code):
        bodies[rf"\b{name}\b"].append(body)
    for found in re.finditer(_FUNCTION, code):
        if found[1] not in _KEYWORDS and found.end() - 1 in lists:
            bodies[rf"\b{found[1]}{_ARGUMENTS}"].append(body := code[found.end() : lists[found.end() - 1].end])
            if not found[2] and re.search(_READS_BUFFER, body):
                reads.append(rf"\b{found[1]}\(\)")
    while True:
        pattern = re.compile("|".join(reads))
        if not (uses := [use for use, each in bodies.items() if use not in reads and all(map(pattern.search, each))]):
            return pattern
        reads += uses
