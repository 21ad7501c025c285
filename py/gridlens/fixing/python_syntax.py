"""A Python source as a `Program`."""

import ast
import keyword
import tokenize
import warnings
from bisect import bisect_left
from io import StringIO
from itertools import accumulate

from gridlens.fixing.syntax import Program, Statement, Token, TokenKind, Unreadable

_KINDS: dict[int, TokenKind] = {tokenize.NAME: "name", tokenize.NUMBER: "number", tokenize.OP: "operator"}
_SCOPES = (ast.FunctionDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_DECLARATIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)


def read(text: str) -> Program:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _Reader(text).program
    except (SyntaxError, ValueError, tokenize.TokenError) as error:
        raise Unreadable from error


class _Reader:
    def __init__(self, text: str) -> None:
        tree, self._lines = ast.parse(text), text.split("\n")
        self._offsets = [0, 0, *accumulate(len(line) + 1 for line in self._lines)]
        found = tokenize.generate_tokens(StringIO(text).readline)
        tokens = [self._token(each) for each in found if each.string.strip() and each.type != tokenize.COMMENT]
        self._starts = [token.start for token in tokens]
        self.program = Program(text, "python", tokens)
        self.program.adopt(self._block(tree.body))
        self._find_variables(list(ast.walk(tree)))

    def _token(self, found: tokenize.TokenInfo) -> Token:
        start, end = (self._offsets[line] + column for line, column in (found.start, found.end))
        kind = _KINDS.get(found.type, "text")
        if kind == "name" and keyword.iskeyword(found.string):
            kind = "keyword"
        # A piece of an f-string must not pass for a bracket or an operator.
        return Token(kind, repr(found.string) if kind == "text" else found.string, start, end)

    def _span(self, node: ast.stmt | ast.expr | ast.arg) -> range:
        def place(line: int, byte: int) -> int:
            return bisect_left(self._starts, self._offsets[line] + len(self._lines[line - 1].encode()[:byte].decode()))

        return range(place(node.lineno, node.col_offset), place(node.end_lineno or 0, node.end_col_offset or 0))

    def _block(self, nodes: list[ast.stmt]) -> list[Statement]:
        return [Statement(self._span(n), isinstance(n, _DECLARATIONS), True, self._blocks(n)) for n in nodes]

    def _blocks(self, node: ast.AST) -> list[list[Statement]]:
        blocks = []
        for name in ("body", "handlers", "cases", "orelse", "finalbody"):
            parts = getattr(node, name, [])
            if parts and isinstance(parts[0], ast.stmt) and self.program.word(self._span(parts[0]).start) != "elif":
                blocks.append(self._block(parts))
            else:
                blocks += [block for part in parts for block in self._blocks(part)]
        return blocks

    def _find_variables(self, nodes: list[ast.AST]) -> None:
        tokens = self.program.tokens
        variables = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        variables |= {node.arg for node in nodes if isinstance(node, ast.arg)}
        # Outer nodes come first, so each token ends with its innermost scope.
        for node in nodes:
            if isinstance(node, _SCOPES):
                span = self._span(node)
                self.program.reach[span.start : span.stop] = [span] * len(span)
            elif isinstance(node, ast.Name | ast.arg) and (span := self._span(node)):
                if tokens[span.start].text in variables:
                    tokens[span.start] = tokens[span.start]._replace(kind="variable")
                if isinstance(node, ast.arg) or isinstance(node.ctx, ast.Store):
                    self.program.declared.add(span.start)
