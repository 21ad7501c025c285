"""The table of edits, and the order in which a failure makes them worth trying."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gridlens.fixing import statement_edits as statements
from gridlens.fixing import token_edits as tokens
from gridlens.fixing.syntax import Change, Program, changed
from gridlens.fixing.token_edits import Proposer, exchanging
from gridlens.grids.registry import GridProblem

MOST_LINES = 3
_C, _PYTHON = ("c", "cpp"), ("python",)
_FOR_THE_CAUSE, _FOR_THE_LINE, _FOR_ITS_VARIABLES = 3, 3, 1
_NEVER = 100


class Kind(NamedTuple):
    name: str
    propose: Proposer
    cost: float
    """The lower, the more natural, and the sooner it is tried. From `_NEVER` up, only where a sign points to it."""
    signs: str = "$^"
    """A pattern for the ids of hints that point to it, and for "large" and "crash"."""
    languages: tuple[str, ...] = (*_C, *_PYTHON)


_COMPARISONS = {"<": "<= >", "<=": "< >=", ">": ">= <", ">=": "> <=", "==": "!= <= >=", "!=": "=="}
_OPERATORS = {"+": "- *", "-": "+", "*": "+ /", "/": "% *", "%": "/", "+=": "= -=", "-=": "+=", "*=": "= +="}
_OPERATORS |= {"=": "+= ==", "&&": "||", "||": "&&", "++": "--", "--": "++", "min": "max", "max": "min"}
_PYTHONS = {"*": "+ //", "/": "//", "//": "/ % *", "%": "//", "=": "+=", "and": "or", "or": "and", "^": "**"}
_PYTHONS |= {"any": "all", "all": "any", "True": "False", "False": "True"}
_RANGES = "misses|left-out|single|size|pick-count|certain-value|neighbours|wraps|crash|undefined"
_SCALE = "overflow|floating|lost-digits|rounded|truncated|large"

KINDS = (
    Kind("a comparison", exchanging(_COMPARISONS), 0, _RANGES),
    Kind("an operator", exchanging(_OPERATORS, _PYTHONS), 1, "sign|floating|truncated|rounded|total"),
    Kind("a sign", tokens.signs, 1, "sign|difference|neighbours|starting"),
    Kind("a bound", tokens.bounds, 1, _RANGES),
    Kind("a constant", tokens.constants, 0.5, f"{_RANGES}|starting|must-swap|factor|degree|weight"),
    Kind("a name", tokens.names, 3, "not-square|crash|undefined"),
    Kind("the order of two names", tokens.exchanged_operands, 2, "not-square|single-line|sign|crash"),
    Kind("a factor or a term", tokens.factors, 3, "factor|offset|twice|once|weight|counting|score|apart"),
    Kind("a cast", tokens.casts, _NEVER, _SCALE, _C),
    Kind("a wider type", tokens.wider_types, _NEVER + 1, _SCALE, _C),
    Kind("an array's size", tokens.sizes, _NEVER + 1, "size|undefined|unrepeatable|crash|large"),
    Kind("if or while", statements.if_or_while, 1, "reduc|endless"),
    Kind("break or continue", exchanging({"break": "continue", "continue": "break"}), 0, "misses|neighbours"),
    Kind("brackets in a macro", tokens.macro_brackets, 0, languages=_C),
    Kind("a list for each row", tokens.shared_rows, 0, languages=_PYTHON),
    Kind("how a whole number is printed", tokens.whole_numbers, 2, "format", _PYTHON),
    Kind("a statement dropped", statements.dropped, 2.5, "extra-output|twice|input-file"),
    Kind("the order of two statements", statements.exchanged, 2, "broken-swap|counting"),
    Kind("a statement moved into a block", statements.moved_in, 2, "total|counting"),
    Kind("a statement moved out of a block", statements.moved_out, 2, "total|counting|extra-output"),
    Kind("a swap undone", statements.repeated, 2, "swap"),
    Kind("a sum started again", statements.resets, 3, "mixed|total"),
)


class Clues(NamedTuple):
    signs: Sequence[str] = ()
    line: int | None = None


class Edit(NamedTuple):
    kind: Kind
    changes: Sequence[Change]
    cost: float
    line: int


def for_a_huge_grid(edits: list[Edit]) -> list[list[Edit]]:
    """Where every trial takes long: the edits that add room, and then the few other kinds that scale can show up."""
    roomier = [edit for edit in edits if edit.kind.cost >= _NEVER]
    return [roomier, [edit for edit in edits if edit.kind.name in ("an operator", "a constant", "a comparison")]]


def edits_of(program: Program, problem: GridProblem, clues: Clues) -> list[Edit]:
    """The likeliest first. No two give the same text."""
    variables: dict[int, set[str]] = {}
    for token in (program.tokens[place] for place in program.places("variable")):
        variables.setdefault(program.line_of(token.start), set()).add(token.text)
    suspects, edits = variables.get(clues.line or 0, set()), []
    for kind in KINDS:
        is_pointed_to = any(re.search(kind.signs, sign) for sign in clues.signs)
        if program.language not in kind.languages or (kind.cost >= _NEVER and not is_pointed_to):
            continue
        for rank, changes in kind.propose(program, problem):
            lines = [program.line_of(change.start) for change in changes]
            if lines and len(set(lines)) <= MOST_LINES:
                cost = (
                    kind.cost % _NEVER + rank - _FOR_THE_CAUSE * is_pointed_to - _FOR_THE_LINE * (clues.line in lines)
                )
                cost -= _FOR_ITS_VARIABLES * bool(suspects & variables.get(lines[0], set()))
                edits.append(Edit(kind, changes, cost, lines[0]))
    by_text: dict[int, Edit | None] = {hash(program.text): None}
    for edit in sorted(edits, key=lambda edit: edit.cost):
        by_text.setdefault(hash(changed(program.text, edit.changes)), edit)
    return [edit for edit in by_text.values() if edit]
