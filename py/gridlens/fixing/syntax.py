"""What the edits know of a program, in any language: its tokens, its statements, and where its variables reach."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

TokenKind = Literal["variable", "name", "type", "keyword", "number", "operator", "text"]
"""A name is that of a function, a member or a module."""
ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=", "//=", "%=", "++", "--")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
# From the loosest to the tightest. What is on the first level ends any expression.
_LEVELS = [
    " ".join(ASSIGNMENTS[:-2]) + " ( [ { ) ] } , ; : # $ return for in elif while",
    *("? if else", "|| or", "&& and", "not", "< <= > >= == !=", "<< >>", "+ -", "* / // %"),
]
PRECEDENCE = {word: level for level, words in enumerate(_LEVELS) for word in words.split()}


class Unreadable(Exception):
    """The source cannot be parsed, so it cannot be edited."""


class Token(NamedTuple):
    kind: TokenKind
    text: str
    start: int
    end: int


class Change(NamedTuple):
    """The characters from `start` up to `end` become `text`."""

    start: int
    end: int
    text: str


@dataclass(eq=False)
class Statement:
    span: range
    """A range of tokens, like every span here."""
    is_declaration: bool = False
    is_movable: bool = False
    """It is in a block of a function, so statements can be added or removed beside it."""
    blocks: list[list["Statement"]] = field(default_factory=list)
    parent: "Statement | None" = None
    siblings: list["Statement"] = field(default_factory=list)
    """The statements of its block, itself included."""

    def neighbour(self, step: int) -> "Statement | None":
        place = self.siblings.index(self) + step
        return self.siblings[place] if 0 <= place < len(self.siblings) else None


class Program:
    def __init__(self, text: str, language: str, tokens: list[Token]) -> None:
        """`text` ends with a line break. A language's parser fills in the rest."""
        self.text, self.language, self.tokens = text, language, tokens
        self.is_python = language == "python"
        self.partner = _partners(tokens)
        """The matching bracket of each bracket."""
        self.statements: list[Statement] = []
        self.reach = [range(len(tokens))] * len(tokens)
        """For each token: where the variable that it names is certain to be known."""
        self.declared: set[int] = set()
        """The tokens that introduce a variable."""

    def adopt(self, block: list[Statement], parent: Statement | None = None) -> None:
        for statement in block:
            statement.parent, statement.siblings = parent, block
            self.statements.append(statement)
            for inner in statement.blocks:
                self.adopt(inner, statement)

    def word(self, place: int) -> str:
        return self.tokens[place].text if 0 <= place < len(self.tokens) else ""

    def places(self, kind: TokenKind, span: Iterable[int] | None = None) -> list[int]:
        return [
            place for place in (range(len(self.tokens)) if span is None else span) if self.tokens[place].kind == kind
        ]

    def text_of(self, span: range) -> str:
        return self.text[self.tokens[span[0]].start : self.tokens[span[-1]].end]

    def replace(self, span: range | int, text: str) -> Change:
        first, last = (span, span) if isinstance(span, int) else (span[0], span[-1])
        return Change(self.tokens[first].start, self.tokens[last].end, text)

    def line_of(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def outermost(self, span: range) -> Iterator[int]:
        """Its tokens, with each pair of brackets as its opening one."""
        place = span.start
        while place < span.stop:
            yield place
            place = max(place, self.partner.get(place, place)) + 1

    def split(self, span: range, separator: str) -> list[range]:
        cuts = [p for p in self.outermost(span) if self.tokens[p][:2] == ("operator", separator)]
        return [
            range(after + 1, before) for after, before in zip([span.start - 1, *cuts], [*cuts, span.stop], strict=True)
        ]

    def inside(self, opening: int) -> range:
        return range(opening + 1, self.partner[opening])

    def ends_operand(self, place: int) -> bool:
        """If so, an operator after this token is a binary one."""
        return place >= 0 and (self.tokens[place].kind not in ("operator", "keyword") or self.word(place) in (")", "]"))

    def operand(self, place: int) -> range:
        """The operand that begins here, with its indexes, arguments and members."""
        end = max(place, self.partner.get(place, place)) + 1
        while self.word(end) in ("[", "(", ".", "->", "::") and self._continues(end):
            end = self.partner.get(end, end + 1) + 1
        return range(place, min(end, len(self.tokens)))

    def sides(self, operator: int) -> tuple[range, range]:
        """What stands to its left and its right, as far as an operator that binds no tighter."""
        level, starts = PRECEDENCE[self.word(operator)], {statement.span.start for statement in self.statements}

        def edge(step: int) -> int:
            place = operator + step
            while 0 <= place < len(self.tokens) and place + (step < 0) not in starts:
                if (self.partner.get(place, place) - place) * step > 0:
                    place = self.partner[place]
                elif PRECEDENCE.get(self.word(place), len(_LEVELS)) <= level:
                    break
                place += step
            return place

        return range(edge(-1) + 1, operator), range(operator + 1, edge(1))

    def _continues(self, place: int) -> bool:
        return "\n" not in self.text[self.tokens[place - 1].end : self.tokens[place].start]

    def lines_of(self, statement: Statement) -> Change | None:
        """The statement's lines with their comment, unless it shares them with other code."""
        first, last = statement.span[0], statement.span[-1]
        start = self.text.rfind("\n", 0, self.tokens[first].start) + 1
        end = self.text.index("\n", self.tokens[last].end) + 1
        is_shared = last + 1 < len(self.tokens) and self.tokens[last + 1].start < end
        if is_shared or self.text[start : self.tokens[first].start].strip():
            return None
        return Change(start, end, self.text[start:end])

    def indentation(self, statement: Statement) -> str:
        start = self.tokens[statement.span[0]].start
        before = self.text[self.text.rfind("\n", 0, start) + 1 : start]
        return before[: len(before) - len(before.lstrip())]


def changed(text: str, changes: Sequence[Change]) -> str:
    for start, end, new in sorted(changes, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _partners(tokens: list[Token]) -> dict[int, int]:
    partners, opened = {}, []
    for place, token in enumerate(tokens):
        if token.text in _CLOSERS:
            opened.append(place)
        elif token.text in _CLOSERS.values():
            if not opened or _CLOSERS[tokens[opened[-1]].text] != token.text:
                raise Unreadable
            partners[place], partners[opened.pop()] = opened[-1], place
    if opened:
        raise Unreadable
    return partners
