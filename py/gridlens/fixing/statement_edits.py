"""Edits that drop, move or add a whole statement. The first change of each is at the line to show."""

import re
from collections.abc import Iterator
from textwrap import indent

from gridlens.fixing.syntax import Change, Program, Statement
from gridlens.fixing.token_edits import Proposals, known_at
from gridlens.judge.problem import Problem

_LOOPS = ("for", "while")
_SAVING = re.compile(r"(\w+) *= *(\w+(?:\[[^][]+\])+)( *- *'?\w+'?)?")


def if_or_while(program: Program, _: Problem) -> Proposals:
    for statement in program.statements:
        other = {"if": "while", "while": "if"}.get(program.word(statement.span.start))
        if other and len(statement.blocks) == 1:
            yield other == "while", [program.replace(statement.span.start, other)]


def dropped(program: Program, _: Problem) -> Proposals:
    for statement in _removable(program):
        yield bool(statement.blocks), [removal(program, statement)]


def exchanged(program: Program, _: Problem) -> Proposals:
    """Swaps a statement with its neighbour, or moves it past two or three."""
    for statement in _removable(program):
        for step in (1, -1, 2, -2, 3, -3):
            if other := statement.neighbour(step):
                yield from _moved(program, statement, other, is_after=step > 0, rank=abs(step) - 1)


def moved_in(program: Program, _: Problem) -> Proposals:
    """Moves a statement to the end of the block before it, or the start of the one after."""
    for statement in _removable(program, with_declarations=True):
        for step, edge in ((-1, -1), (1, 0)):
            other, depth = statement.neighbour(step), 0
            while other and not other.is_declaration and other.blocks and other.blocks[edge]:
                other, depth = other.blocks[edge][edge], depth + 1
                yield from _moved(program, statement, other, is_after=step < 0, rank=depth - 1)


def moved_out(program: Program, _: Problem) -> Proposals:
    for statement in _removable(program, with_declarations=True):
        other, depth = statement.parent, 0
        while other and not other.is_declaration:
            if other.is_movable:
                for is_after in (True, False):
                    is_at_edge = not statement.neighbour(1 if is_after else -1)
                    yield from _moved(program, statement, other, is_after, rank=depth + (not is_at_edge))
                depth += 1
            other = other.parent


def repeated(program: Program, _: Problem) -> Proposals:
    """Repeats a statement further down its block, which is how a swap is undone."""
    for statement in _removable(program):
        sides = [len(program.split(side, ",")) for side in program.split(statement.span, "=")]
        is_swap = "swap" in program.word(statement.span.start).lower() or (program.is_python and sides == [2, 2])
        for step in (1, 2, 3) if is_swap and not statement.blocks else ():
            if other := statement.neighbour(step):
                yield step / 2, [insertion(program, program.text_of(statement.span), other, is_after=True)]


def restored(program: Program, _: Problem) -> Proposals:
    """Restores a value that is saved from an array and never put back."""
    for statement in (each for each in program.statements if each.is_movable and not each.blocks):
        for name, cell, offset in _SAVING.findall(program.text_of(statement.span)):
            text = f"{cell} = {name}{offset.replace('-', '+')}{'' if program.is_python else ';'}"
            for other in statement.siblings[statement.siblings.index(statement) + 1 :]:
                if f"{cell} =" in program.text_of(range(statement.span.stop, other.span.stop)):
                    yield 0, [insertion(program, text, other, is_after=True)]


def resets(program: Program, _: Problem) -> Proposals:
    """Resets a sum in each iteration of a loop, or at each call of a function."""
    for outer in program.statements:
        body = outer.blocks[0] if outer.blocks else []
        if not body or not body[0].is_movable or not (outer.is_declaration or program.word(outer.span[0]) in _LOOPS):
            continue
        places = program.places("variable", outer.span)
        sums = {program.word(p): len(program.operand(p)) > 1 for p in places if _is_added_to(program, p)}
        for name in known_at(program, body[0].span.start):
            for rank, reset in enumerate(_resets(program, name, is_array=sums[name]) if name in sums else []):
                yield rank, [insertion(program, reset, body[0], is_after=False)]


def _is_added_to(program: Program, place: int) -> bool:
    """A loop's own counter does not count."""
    after = program.operand(place).stop
    return program.word(after) == "+=" or program.word(after) + program.word(after + 1) == "++;"


def _resets(program: Program, name: str, is_array: bool) -> list[str]:
    if program.is_python:
        return [f"{name} = [0] * len({name})" if is_array else f"{name} = 0"]
    if not is_array:
        return [f"{name} = 0;"]
    # memset would destroy a container.
    is_plain = any(program.word(place) == name and program.word(place + 1) == "[" for place in program.declared)
    clearing = [f"memset({name}, 0, sizeof {name});"] if is_plain else []
    return [*clearing, f"for (auto &each : {name}) each = 0;"] if program.language == "cpp" else clearing


def _removable(program: Program, with_declarations: bool = False) -> Iterator[Statement]:
    for statement in program.statements:
        is_needed = program.is_python and len(statement.siblings) == 1
        is_plain = not statement.is_declaration or (
            with_declarations and not program.is_python and not statement.blocks
        )
        is_short = program.text_of(statement.span).count("\n") < 3
        if statement.is_movable and is_plain and is_short and not is_needed:
            yield statement


def _moved(program: Program, statement: Statement, other: Statement, is_after: bool, rank: int) -> Proposals:
    if not (program.is_python or _can_stand_beside(program, statement, other, is_after)):
        return
    text = program.text_of(statement.span)
    if not other.is_movable:
        pair = [program.text_of(other.span), text][:: 1 if is_after else -1]
        arrival = program.replace(other.span, f"{{ {' '.join(pair)} }}")
    elif (lines := program.lines_of(statement)) and program.lines_of(other):
        own_lines = (line.removeprefix(program.indentation(statement)) for line in lines.text.splitlines(keepends=True))
        arrival = insertion(program, "".join(own_lines).removesuffix("\n"), other, is_after)
    else:
        arrival = insertion(program, text, other, is_after)
    yield rank, [removal(program, statement), arrival]


def _can_stand_beside(program: Program, statement: Statement, other: Statement, is_after: bool) -> bool:
    """In C, whether it would compile there. A body with no braces gets them only if it is short."""
    if not other.is_movable and (other.blocks or statement.is_declaration or not is_after):
        return False
    own = {program.word(place) for place in statement.span if place in program.declared}
    if statement.is_declaration:
        uses = program.places("variable", range(statement.span.stop, statement.siblings[-1].span.stop))
        reach = range(other.span.stop if is_after else other.span.start, other.siblings[-1].span.stop)
        if any(program.word(place) in own and place not in reach for place in uses):
            return False
    earlier = program.places("variable", range(other.span.stop if is_after and not other.blocks else other.span.start))
    known = {program.word(place) for place in earlier if other.span[-1] in program.reach[place]}
    return {program.word(place) for place in program.places("variable", statement.span)} <= own | known


def removal(program: Program, statement: Statement) -> Change:
    """A comment on the statement's line stays with it."""
    if lines := program.lines_of(statement):
        return lines._replace(text="")
    last = statement.span[-1] + (program.is_python and program.word(statement.span.stop) == ";")
    start, end, _ = program.replace(range(statement.span.start, last + 1), "")
    return Change(start, end + program.text.startswith(" ", end), "")


def insertion(program: Program, text: str, other: Statement, is_after: bool) -> Change:
    if lines := program.lines_of(other):
        offset = lines.end if is_after else lines.start
        return Change(offset, offset, indent(text, program.indentation(other)) + "\n")
    start, end, _ = program.replace(other.span, "")
    separator = "; " if program.is_python else " "
    return Change(end, end, separator + text) if is_after else Change(start, start, text + separator)
