"""Edits that supply a missing guard, or take away a wrong special case whole."""

import re
from collections.abc import Iterator
from itertools import pairwise, product

from gridlens.fixing.statement_edits import insertion, removal
from gridlens.fixing.syntax import Change, Program, Statement
from gridlens.fixing.token_edits import Proposals, known_at
from gridlens.judge.problem import Problem

_OPPOSITE = {"<": ">=", ">=": "<", "<=": ">", ">": "<="}
_LIMIT = re.compile(r"(?:[^<]<=? *|\b(?:range|rep|REP|FOR) ?\((?:\w+, *)*)([A-Za-z_]\w*)")
_NEAREST_LIMITS = 4


def other_bounds(program: Program, _: Problem) -> Proposals:
    """Adds the missing check where a value is compared with only one end of its range."""
    for place in (p for p in program.places("operator") if program.word(p) in _OPPOSITE):
        left, right = program.sides(place)
        if not (left and right) or program.word(right.stop) + program.word(left.start - 1) in (";;", *_OPPOSITE):
            continue
        is_lower = any(program.places("number", side) == list(side) for side in (left, right))
        is_mirrored = program.places("number", left) == list(left)
        is_inside = ("<" in program.word(place)) == (is_lower == is_mirrored)
        value, whole = program.text_of(right if is_mirrored else left), range(left.start, right.stop)
        text, joint = program.text_of(whole), _joint(program, is_inside)
        for rank, sign, limit in _limits(program, place, is_upper=is_lower):
            if program.is_python and is_inside and is_lower == is_mirrored:
                edited = f"{text} {sign} {limit}" if is_lower else f"{limit} {sign.replace('>', '<')} {text}"
            else:
                guard = f"{value} {sign if is_inside else _OPPOSITE[sign]} {limit}"
                edited = joint.join([text, guard] if is_lower else [guard, text])
            yield rank, [program.replace(whole, edited)]


def guards(program: Program, _: Problem) -> Proposals:
    """Adds a check before an index that may be out of range, or a divisor that may be 0."""
    for statement in (each for each in program.statements if each.is_movable or not each.is_declaration):
        start = statement.span.start
        end = next((block[0].span.start for block in statement.blocks if block), statement.span.stop)
        for place, is_upper in product(range(start, end), (False, True)):
            if program.word(place) == "[" and program.ends_operand(place - 1):
                index = program.inside(place)
                for rank, *bound in _limits(program, start, is_upper) if program.places("variable", index) else ():
                    for change in _guarded(program, statement, program.text_of(index), *bound):
                        yield rank + 2 * (len(index) == 1), [change]
    for place in program.places("operator"):
        if program.word(place) in ("/", "//", "%") and program.tokens[place + 1].kind != "number":
            text = program.text_of(divisor := program.operand(place + 1))
            yield 0, [program.replace(divisor, f"max(1, {text})" if program.is_python else f"({text} ? {text} : 1)")]


def special_cases(program: Program, _: Problem) -> Proposals:
    """Removes one branch with its condition, or one part of a condition."""
    for statement in (each for each in program.statements if program.word(each.span.start) == "if"):
        blocks, start = statement.blocks, statement.span.start
        if len(blocks) == 1 and program.word(start - 1) == "else" and not program.is_python:
            yield 0, [Change(program.tokens[start - 2].end, program.tokens[statement.span[-1]].end, "")]
        elif len(blocks) == 1 and statement.is_movable:
            yield 0, [removal(program, statement)]
        if program.is_python and program.word(second := blocks[0][-1].span.stop) == "elif" and len(blocks) > 1:
            yield 0, [program.replace(range(start, second + 1), "if")]
            for ends in pairwise(program.tokens[block[-1].span[-1]].end for block in blocks):
                yield 0, [Change(*ends, "")]
            continue
        for block in (block for block in blocks if len(block) == 1 or (block and statement.is_movable)):
            text = program.text_of(range(block[0].span.start, block[-1].span.stop))
            text = text.replace(f"\n{program.indentation(block[0])}", f"\n{program.indentation(statement)}")
            yield 1, [program.replace(statement.span, text)]
    for place, token in enumerate(program.tokens):
        if token.text in ("&&", "||", "and", "or", "?", "if") and all(parts := [*program.sides(place)]):
            if token.text in ("?", "if") and program.word(parts[1].stop) in (":", "else"):
                parts.append(program.sides(parts[1].stop)[1])
            for part in (part for part in parts if part):
                yield 1, [program.replace(range(parts[0].start, parts[-1].stop), program.text_of(part))]


def _guarded(program: Program, statement: Statement, value: str, sign: str, limit: str) -> Iterator[Change]:
    start, header = statement.span.start, "if {}: " if program.is_python else "if ({}) "
    if program.word(start) in ("if", "while"):
        offset = program.tokens[start + (1 if program.is_python else 2)].start
        yield Change(offset, offset, f"{value} {sign} {limit}{_joint(program, True)}")
    elif not (statement.blocks or statement.is_declaration):
        yield program.replace(
            statement.span, header.format(f"{value} {sign} {limit}") + program.text_of(statement.span)
        )
    if statement.is_movable and statement.parent and not statement.parent.is_declaration:
        skip = header.format(f"{value} {_OPPOSITE[sign]} {limit}") + ("continue" if program.is_python else "continue;")
        yield insertion(program, skip, statement, is_after=False)


def _limits(program: Program, place: int, is_upper: bool) -> list[tuple[float, str, str]]:
    """A rank, a comparison and a limit. An upper limit is a name that already ends some loop or range."""
    if not is_upper:
        return [(0, ">=", "0"), (1, ">=", "1")]
    ends = _LIMIT.findall(program.text)
    names = [name for name in known_at(program, place) if name in ends][:_NEAREST_LIMITS]
    return [(rank / 2 + (sign == "<="), sign, name) for rank, name in enumerate(names) for sign in ("<", "<=")]


def _joint(program: Program, is_both: bool) -> str:
    both, either = (" and ", " or ") if program.is_python else (" && ", " || ")
    return both if is_both else either
