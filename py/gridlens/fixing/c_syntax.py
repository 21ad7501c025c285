"""A C or C++ source as a `Program`. Pygments finds the tokens, and brackets and semicolons give the statements.

No type is resolved, so a guess here can be wrong. That only costs an edit, which the compiler then rejects.
"""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from typing import Literal

from pygments import token as kinds
from pygments.lexer import Lexer
from pygments.lexers.c_cpp import CLexer, CppLexer

from gridlens.fixing.syntax import Program, Statement, Token, TokenKind, Unreadable

_KINDS: list[tuple[Container[object], TokenKind]] = [
    (kinds.Keyword.Type, "type"),
    (kinds.Keyword, "keyword"),
    (kinds.Name, "name"),
    (kinds.Number, "number"),
    (kinds.String, "text"),
]
_BLANK: list[Container[object]] = [kinds.Comment, kinds.Text]
# Pygments gives a string in parts, and 1LL as 1L and L.
_ONE_TOKEN = (("text", "text"), ("number", "name"))
_OPERATOR = re.compile(r"<<=?|>>=?|\+\+|--|&&|\|\||->|::|[-+*/%<>=!&|^]=")
_DEFINITION = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)(\([^)\n]*\))?(.*)", re.MULTILINE)
_TYPE_WORDS = {"auto", "const", "constexpr", "static", "register", "inline", "struct", "__int128", "__int128_t"}
_OUTSIDE_FUNCTIONS = ("struct", "class", "union", "namespace", "extern")
_LIBRARY_VALUES = {"cin", "cout", "cerr", "endl", "stdin", "stdout", "stderr", "true", "false", "NULL", "fixed"}


@dataclass(eq=False)  # All empty ranges are equal.
class Site:
    """Tokens that a trial can replace at run time. An empty statement is a gap between two."""

    span: range
    role: Literal["block", "statement", "condition", "effect", "value"]
    like: str = ""
    """For a value, an expression of its type."""


class CProgram(Program):
    def __init__(self, text: str, language: str) -> None:
        super().__init__(text, language, _tokens(text, language))
        self.sites: list[Site] = []
        self._classify_names()
        self.adopt(self._block(range(len(self.tokens)), in_function=False))

    def _classify_names(self) -> None:
        """A type is followed by a name, a template always by `<`, and a function always by a bracket."""
        followers: dict[str, set[str]] = {}
        names = [place for place in self.places("name") if self.word(place - 1) not in (".", "->")]
        for place in names:
            is_typing = place + 1 < len(self.tokens) and self.tokens[place + 1].kind == "name"
            is_typing = (is_typing and self._continues(place + 1)) or self.word(place - 1) == "using"
            followers.setdefault(self.word(place), set()).add("name" if is_typing else self.word(place + 1))
        for place in names:
            token = self.tokens[place]
            after = followers[token.text]
            if token.kind == "type" or token.text in _LIBRARY_VALUES:
                continue
            if "name" in after:
                self.tokens[place] = token._replace(kind="type")
            elif not after <= {"<", "(", "::", "{", "$"} and self.word(place - 1) not in ("::", "namespace"):
                self.tokens[place] = token._replace(kind="variable")
            elif self.word(place + 1) == "<":
                self._mark_template(place)

    def _mark_template(self, name: int) -> None:
        depth = 0
        for end in self.outermost(range(name + 1, len(self.tokens))):
            depth += {"<": 1, ">": -1, ">>": -2}.get(self.word(end), 0)
            if self.word(end) in (";", ")", "&&"):
                return
            if depth <= 0:
                for place in self.outermost(range(name, end + 1)):
                    if self.tokens[place].kind != "number":
                        self.tokens[place] = self.tokens[place]._replace(kind="type")
                return

    def _block(self, span: range, in_function: bool) -> list[Statement]:
        block: list[Statement] = []
        self._limit_reach(span)
        place = span.start
        while place < span.stop:
            block.append(statement := self._statement(place, span.stop, in_function))
            statement.is_movable, place = in_function, statement.span.stop
        if in_function:
            gaps = [span.start, *(statement.span.stop for statement in block)]
            self.sites += [Site(range(gap, gap), "statement") for gap in gaps]
            self.sites.append(Site(range(span.start - 1, span.stop + 1), "block"))
        return block

    def _limit_reach(self, span: range) -> None:
        for place in span:
            self.reach[place] = range(place, min(span.stop, self.reach[place].stop))

    def _statement(self, start: int, limit: int, in_function: bool) -> Statement:
        word = self.word(start)
        if word == "#":
            end = next(place for place in range(start, limit) if self.word(place) == "$")
            self.declared.add(start + 1)
            self._limit_reach(range(start + 2, end))
            return Statement(range(start, end + 1), is_declaration=True)
        if word in ("case", "default", "public", "private", "protected") or self.word(start + 1) == ":":
            end = next(place for place in range(start, limit) if self.word(place) == ":")
            return Statement(range(start, end + 1), is_declaration=True)
        statement = (in_function and self._compound(start, limit)) or self._simple(start, limit, in_function)
        if in_function and not statement.is_declaration and word != "{":
            self.sites.append(Site(statement.span, "statement"))
        return statement

    def _compound(self, start: int, limit: int) -> Statement | None:
        word, end = self.word(start), start + (self.word(start) != "{")
        end += self.word(end) == "constexpr"
        if word not in ("{", "do", "try"):
            if self.word(end) != "(":
                return None
            header, end = self.inside(end), self.partner[end] + 1
            # A macro such as rep(i, n) has a statement after it, where a call has an operator.
            is_macro = self.tokens[start].kind == "name" and (
                self.tokens[end].kind != "operator" or self.word(end) == "{"
            )
            if word not in ("if", "while", "for", "switch") and not is_macro:
                return None
            self._header(word, header)
        blocks, end = self._body(end, limit, [])
        while self.word(end) == {"if": "else", "try": "catch"}.get(word) and (word == "try" or len(blocks) == 1):
            blocks, end = self._body(end + 1 if word == "if" else self.partner[end + 1] + 1, limit, blocks)
        if word == "do":
            self._header("while", self.inside(end + 1))
            end = self.partner[end + 1] + 2
        self._limit_reach(range(start, end))
        return Statement(range(start, end), blocks=blocks)

    def _body(self, start: int, limit: int, blocks: list[list[Statement]]) -> tuple[list[list[Statement]], int]:
        if self.word(start) == "{":
            return [*blocks, self._block(self.inside(start), in_function=True)], self.partner[start] + 1
        alone = self._statement(start, limit, in_function=True)
        return [*blocks, [alone]], alone.span.stop

    def _header(self, word: str, header: range) -> None:
        parts = self.split(header, ";")
        if word == "for" and len(parts) == 3:
            first, condition, step = parts
            effects = [step] if self._declare(first, in_function=True) else [first, step]
            self.sites += [Site(part, "effect") for part in effects if part]
            self.sites += [Site(condition, "condition")] if condition else []
        elif word in ("if", "while"):
            is_plain = len(parts) == 1 and not self._is_declaration(header)
            self.sites += [Site(header, "condition")] if is_plain else []
        elif word == "for":
            self.declared.update(self.split(header, ":")[0])
        elif word != "switch":
            counter, *bounds = self.split(header, ",")
            self.declared.update(counter)
            self._add_values(bounds)

    def _simple(self, start: int, limit: int, in_function: bool) -> Statement:
        """Up to a semicolon or the end of a function. Its blocks are those of a function, a class or lambdas."""
        blocks, end, is_assigned = [], start, False
        is_class = any(
            self.word(start + skipped) in _OUTSIDE_FUNCTIONS for skipped in (0, self.word(start) == "typedef")
        )
        while end < limit and self.word(end) != ";":
            is_assigned |= self.word(end) == "=" and self.word(end - 1) != "operator"
            if self.word(end) == "(" and not (in_function or is_assigned):
                is_class, end = False, self.partner[end]
            elif self.word(end) == "{" and self._is_block(end):
                blocks.append(self._block(self.inside(end), in_function=not is_class))
                opening, end = end, self.partner[end]
                parameters = next((p for p in range(opening, start, -1) if self.word(p) == ")"), None)
                if not (in_function or is_assigned or (is_class and self.word(start) != "namespace")):
                    self._limit_reach(range(start, end + 1))
                    self.declared.update(range(start, opening))
                    return Statement(range(start, end + 1), is_declaration=True, blocks=blocks)
                if parameters:
                    self._limit_reach(range(self.partner[parameters], end))
                    self.declared.update(range(self.partner[parameters], parameters))
            end += 1
        is_declaration = self._declare(range(start, end), in_function) or not in_function
        return Statement(range(start, min(end + 1, limit)), is_declaration, blocks=blocks)

    def _is_block(self, opening: int) -> bool:
        return self.word(opening - 1) == ")" or any(self.word(place) == ";" for place in self.inside(opening))

    def _is_declaration(self, span: range) -> bool:
        start = span.start + 2 * (self.word(span.start + 1) == "::")
        return bool(span) and (self.tokens[start].kind == "type" or self.word(start) in ("typedef", "using"))

    def _declare(self, span: range, in_function: bool) -> bool:
        """Whether it is a declaration. If so, notes its variables and their initial values."""
        if not self._is_declaration(span):
            return False
        for part in self.split(span, ","):
            left, *values = self.split(part, "=")
            words = {self.word(place) for place in (*left, *self.split(span, "=")[0])}
            names = [p for p in self.outermost(left) if self.tokens[p].kind in ("variable", "name")]
            self.declared.update(names)
            if not names or words & {"&", "constexpr", "typedef", "using"}:
                continue
            name, is_list = names[-1], bool(values) and self.word(values[0].start) == "{"
            if is_list and (self.language == "cpp" or (in_function and "static" not in words)):
                self._add_values([range(p, p + 1) for p in self.places("number", values[0])])
            elif values and in_function and not is_list and not words & {"static", "["}:
                value = range(values[0].start, part.stop)
                # A constant of plain numbers may be the size of an array.
                if "const" not in words or self.places("variable", value):
                    self._add_values([value], "" if "auto" in words else self.word(name))
            elif in_function and self.word(name + 1) == "(":
                self._add_values(self.split(self.inside(name + 1), ","))
        return True

    def _add_values(self, spans: list[range], like: str = "") -> None:
        for span in spans:
            span = range(span.start - (self.word(span.start - 1) == "-"), span.stop)
            if span and not any(self.word(place) == "{" for place in span):
                self.sites.append(Site(span, "value", like or self.text_of(span)))


def read(text: str, language: str) -> CProgram:
    try:
        return CProgram(text, language)
    except (IndexError, KeyError, StopIteration) as error:  # macros can break any rule of the grammar
        raise Unreadable from error


def _tokens(text: str, language: str) -> list[Token]:
    """A macro's definition is given as `#`, its name, its parameters and body, and `$`."""
    found, macros = [], {match.start() + match[0].index("#"): match for match in _DEFINITION.finditer(text)}
    for piece in _pieces(text, language, 0):
        if piece.text != "#":
            found.append(piece)
        elif (macro := macros.get(piece.start)) and not macro[3].rstrip().endswith("\\"):
            body = list(_pieces(text[macro.start(1) : macro.end()] + "\n", language, macro.start(1)))
            found += [piece, *body, Token("operator", "$", body[-1].end, body[-1].end)]
    tokens: list[Token] = []
    for token in found:
        last = tokens[-1] if tokens and tokens[-1].end == token.start else None
        if last and ((last.kind, token.kind) in _ONE_TOKEN or _OPERATOR.fullmatch(last.text + token.text)):
            tokens[-1] = last._replace(text=last.text + token.text, end=token.end)
        else:
            tokens.append(token)
    return tokens


def _pieces(text: str, language: str, offset: int) -> Iterator[Token]:
    lexer: Lexer = (CLexer if language == "c" else CppLexer)()
    for _, found, word in lexer.get_tokens_unprocessed(text):
        start, offset = offset, offset + len(word)
        if found is kinds.Comment.Preproc and word.strip() == "#":
            yield Token("operator", "#", offset - 1, offset)
        elif word and not any(found in family for family in _BLANK):
            fitting = [kind for family, kind in _KINDS if found in family]
            kind: TokenKind = "type" if word in _TYPE_WORDS else fitting[0] if fitting else "operator"
            # Pygments takes the minus of n-1 for part of the number.
            if kind == "number" and word.startswith("-"):
                yield Token("operator", "-", start, start + 1)
                word, start = word[1:], start + 1
            yield Token(kind, word, start, offset)
