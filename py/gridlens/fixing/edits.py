"""The table of edits, and the order in which a failure makes them worth trying."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from gridlens.fixing import condition_edits as conditions
from gridlens.fixing import statement_edits as statements
from gridlens.fixing import token_edits as tokens
from gridlens.fixing.syntax import Change, Program, changed
from gridlens.fixing.token_edits import Proposer, exchanging, rewriting
from gridlens.judge.problem import Problem

MOST_LINES = 3
_C, _PYTHON = ("c", "cpp"), ("python",)
_FOR_THE_CAUSE, _FOR_THE_LINE, _FOR_ITS_VARIABLES = 3, 3, 1


class Kind(NamedTuple):
    name: str
    propose: Proposer
    cost: float
    """A lower rank is a likelier edit, and is tried sooner."""
    signs: Collection[str] = ()
    """The ids of hints that point to it, and "large" or "crash" for failures of those kinds."""
    languages: tuple[str, ...] = (*_C, *_PYTHON)
    adds_room: bool = False
    """It is tried only where a sign points to it, and then first on a huge input."""
    suits_huge_inputs: bool = False
    """It fixes bugs that appear only on large inputs."""
    is_any_length: bool = False


_COMPARISONS = {"<": "<= >", "<=": "< >=", ">": ">= <", ">=": "> <=", "==": "!= <= >=", "!=": "=="}
_OPERATORS = {"+": "- *", "-": "+", "*": "+ /", "/": "% *", "%": "/", "+=": "= -=", "-=": "+=", "*=": "= +="}
_OPERATORS |= {"=": "+= ==", "&&": "||", "||": "&&", "++": "--", "--": "++", "min": "max", "max": "min"}
_PYTHONS = {"*": "+ //", "/": "//", "//": "/ % *", "%": "//", "=": "+=", "and": "or", "or": "and", "^": "**"}
_PYTHONS |= {"any": "all", "all": "any", "True": "False", "False": "True", "is": "=="}
_SHARED_LISTS = rewriting(
    (r"\[(\[.*\] *\* *(?:\w+|\([^()]*\))|\[[^][]*\])\] *\* *(?:(\w+)|\(([^()]*)\))", r"[\1 for _ in range(\2\3)]"),
    (r"(?<== )[A-Za-z_]\w*(\[\w+\])?$|(?<=append\()\w+(?=\))", r"\g<0>[:]"),
    (r"(?<== )([A-Za-z_]\w*)(\[:\]|\.copy\(\))?$", r"[each[:] for each in \1]"),
)
_PYTHON_NUMBERS = rewriting(
    (r"\b(int|(math\.)?floor)\(", "round("),
    (r"\bFraction\(([^(),/]+?) */+ *", r"Fraction(\1, "),
    (r"\bFraction\([^(),]+\)", r"\g<0>.limit_denominator()"),
    (r"(?<!/)/( ?\w+)\b(.*\n?.*[^/])/\1\b", r"//\1\2//\1"),
    (r"\.sum\(\)", ".sum(dtype=object)"),
    (r"(?<=dtype=)[\w.]+", "object"),
)
_C_NUMBERS = rewriting(
    (r"\b(INT|L?LONG)_M(IN|AX)\b", r"\g<0> / 2"),
    (r"\((int|long long|ll)\) *\(", "llround("),
    (r"\b(size_t|unsigned( int)?)\b(?! *(long|_))", "int"),
    (r"\b\w+\.size\(\)(?= *-)", r"(int)\g<0>"),
)
# A `Fraction` prints 3 and never 3/1.
_PRINTED = r"""(?<=\bprint\()(\w+(\(.*\))?|f?["'].*["'])(?=\))"""
_WHOLE_NUMBERS = rewriting((_PRINTED, r'*\1.as_integer_ratio(), sep="/"'), (_PRINTED, r'\1.removesuffix("/1")'))
_PYTHON_TEXT = rewriting((r"\b(readline|input)\(\)(?!\.)", r"\g<0>.strip()"), (r"\.split\(\)", ".strip()"))
_C_TEXT = rewriting(
    *[("%d", "%1d"), ("%d", "%lld"), ("%c", " %c"), ("'0'", "'1'"), ("'1'", "'0'")],
    *[(r"(?<=\w)%(ll[du])|%(ll[du])(?=\")", rf"%0{width}\1\2") for width in (18, 9)],
)

_CRASH = {"crash", "undefined-behaviour"}
_SIZE = {"size-limit", "odd-or-even-size"}
_MISSES = {"misses-rectangles", "misses-swaps", "misses-places", "misses-digits", "misses-far-swaps"}
_NEIGHBOURS = {"neighbours-as-apart", "misses-neighbours", "diagonal-neighbours", "wrong-neighbours"}
_RANGES = _CRASH | _SIZE | _MISSES | _NEIGHBOURS | {"single-cell", "single-line", "wraps-around"}
_RANGES |= {"wrong-pick-count", "certain-value", "value-left-out"}
_ROUNDING = {"floating-point", "rounded-to-whole", "truncated-mean"}
_SCALE = _ROUNDING | {"large", "lost-digits", "overflow", "overflow-32", "overflow-64"}
_SCALE |= {"overflow-in-gcd", "overflow-in-denominator"}
_TOTAL = {"wrong-total", "total-not-gain"}
_COUNTING = {"pair-counting", "rectangle-counting"}
_WEIGHTS = {"wrong-factor", "value-weights", "edge-weight"}
_TERMS = _WEIGHTS | _COUNTING | {"wrong-offset", "wrong-score", "pairs-counted-once", "counted-twice"}
_CONSTANTS = _RANGES | _WEIGHTS | {"starting-value", "must-swap", "wrong-degree"}
_FORMAT = {"output-format", "whole-number-format", "input-format"}

KINDS = (
    # Always tried first, since other edits would only make its condition always false or always true.
    Kind("removing a special case", conditions.special_cases, -9, suits_huge_inputs=True, is_any_length=True),
    Kind("a missing bounds check", conditions.other_bounds, 1, _RANGES),
    Kind(
        "a missing check before an index or a division",
        conditions.guards,
        4,
        _CRASH | {"wraps-around", "single-cell", "single-line"},
    ),
    Kind("a comparison", exchanging(_COMPARISONS), 0, _RANGES, suits_huge_inputs=True),
    Kind(
        "an operator", exchanging(_OPERATORS, _PYTHONS), 1, _ROUNDING | _TOTAL | {"wrong-sign"}, suits_huge_inputs=True
    ),
    Kind("a sign", tokens.signs, 1, _NEIGHBOURS | {"wrong-sign", "wrong-difference", "starting-value"}),
    Kind("a bound", tokens.bounds, 1, _RANGES),
    Kind("a constant", tokens.constants, 0.5, _CONSTANTS, suits_huge_inputs=True),
    Kind("a name", tokens.names, 3, _CRASH | {"not-square"}),
    Kind("the order of two names", tokens.exchanged_operands, 2, {"not-square", "single-line", "wrong-sign", "crash"}),
    Kind("a factor or a term", tokens.factors, 3, _TERMS | {"neighbours-as-apart"}),
    Kind("the order of operations", tokens.brackets, 3, _ROUNDING | {"odd-or-even-size", "wrong-pick-count"}),
    Kind("a number's type", _PYTHON_NUMBERS, 1, _SCALE, _PYTHON, suits_huge_inputs=True),
    Kind("a number's type", _C_NUMBERS, 1, _SCALE | _CRASH | {"starting-value"}, _C),
    Kind("how text is read", _PYTHON_TEXT, 1, _FORMAT, _PYTHON),
    Kind("how text is read or printed", _C_TEXT, 2, _FORMAT | {"lost-digits"}, _C, suits_huge_inputs=True),
    Kind("a missing initial value", tokens.first_values, 2.5, _CRASH | {"unrepeatable", "starting-value"}, _C),
    Kind("a reference", rewriting((r"(?<=[\w>] )\w+ *:(?!:)", r"&\g<0>")), 2, languages=("cpp",)),
    Kind("if or else if", rewriting((r"\b(elif|else if)\b", "if")), 1, {"wrong-degree", "single-line"}),
    Kind("a cast", tokens.casts, 0, _SCALE, _C, adds_room=True),
    Kind("a wider type", tokens.wider_types, 1, _SCALE, _C, adds_room=True),
    Kind("an array's size", tokens.sizes, 1, _CRASH | _SIZE | {"unrepeatable", "large"}, adds_room=True),
    Kind("if or while", statements.if_or_while, 1, {"endless-loop", "endless-output", "unreduced", "bad-reduction"}),
    Kind("break or continue", exchanging({"break": "continue", "continue": "break"}), 0, _MISSES | _NEIGHBOURS),
    Kind("brackets in a macro", tokens.macro_brackets, 0, languages=_C),
    Kind("copying a shared list", _SHARED_LISTS, 1, languages=_PYTHON),
    Kind("how a whole number is printed", _WHOLE_NUMBERS, 2, _FORMAT, _PYTHON),
    Kind("removing a statement", statements.dropped, 2.5, {"extra-output", "counted-twice", "input-file"}),
    Kind("the order of two statements", statements.exchanged, 2, _COUNTING | {"broken-swap"}),
    Kind("moving a statement into a block", statements.moved_in, 2, _TOTAL | _COUNTING),
    Kind("moving a statement out of a block", statements.moved_out, 2, _TOTAL | _COUNTING | {"extra-output"}),
    Kind("undoing a swap", statements.repeated, 2, {"must-swap", "broken-swap", "misses-swaps", "misses-far-swaps"}),
    Kind("restoring a saved value", statements.restored, 1, {"broken-swap"}),
    Kind("resetting a sum", statements.resets, 3, _TOTAL | {"values-mixed"}),
)


class Clues(NamedTuple):
    signs: Sequence[str] = ()
    line: int | None = None


class Edit(NamedTuple):
    kind: Kind
    changes: Sequence[Change]
    cost: float
    line: int


def for_a_huge_input(edits: list[Edit]) -> list[list[Edit]]:
    """Trials on a huge input are slow, so only some kinds are tried, in two rounds."""
    return [[edit for edit in edits if edit.kind.adds_room], [edit for edit in edits if edit.kind.suits_huge_inputs]]


def edits_of(program: Program, problem: Problem, clues: Clues) -> list[Edit]:
    """The likeliest first. No two give the same text."""
    variables: dict[int, set[str]] = {}
    for token in (program.tokens[place] for place in program.places("variable")):
        variables.setdefault(program.line_of(token.start), set()).add(token.text)
    suspects, edits = variables.get(clues.line or 0, set()), []
    for kind in KINDS:
        is_pointed_to = any(sign in kind.signs for sign in clues.signs)
        if program.language not in kind.languages or (kind.adds_room and not is_pointed_to):
            continue
        for rank, changes in kind.propose(program, problem):
            lines = [program.line_of(change.start) for change in changes]
            if lines and len(set(lines)) <= MOST_LINES:
                cost = kind.cost + rank - _FOR_THE_CAUSE * is_pointed_to - _FOR_THE_LINE * (clues.line in lines)
                cost -= _FOR_ITS_VARIABLES * bool(suspects & variables.get(lines[0], set()))
                edits.append(Edit(kind, changes, cost, lines[0]))
    by_text: dict[int, Edit | None] = {hash(program.text): None}
    for edit in sorted(edits, key=lambda edit: edit.cost):
        by_text.setdefault(hash(changed(program.text, edit.changes)), edit)
    return [edit for edit in by_text.values() if edit]
