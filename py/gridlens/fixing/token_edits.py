"""Edits within a statement. Each yields pairs of a penalty, which is higher for less likely edits, and the changes."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product
from math import sqrt

from gridlens.fixing.syntax import ASSIGNMENTS, PRECEDENCE, Change, Program
from gridlens.judge.problem import Problem

Proposals = Iterator[tuple[float, Sequence[Change]]]
Proposer = Callable[[Program, Problem], Proposals]

_MOST_FACTORS = 12
_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
_TIGHT = ("*", "/", "//", "%", "**", "-", "!", "~")
_WIDER = {"int": ["long long", "__int128"], "short": ["int"], "char": ["int"]}
_WIDER |= {"float": ["double"], "double": ["long double"]}
_WIDER |= {name: ["long long"] for name in ("unsigned", "unsigned int")}
_WIDER |= {name: ["__int128"] for name in ("long long", "long", "ll", "LL", "int64_t")}
_WIDER |= {name: ["unsigned __int128"] for name in ("unsigned long long", "ull")}


def exchanging(choices: Mapping[str, str], python: Mapping[str, str] | None = None) -> Proposer:
    """Replaces one word with another. The likelier ones come first."""

    def propose(program: Program, _: Problem) -> Proposals:
        table = {**choices, **(python or {})} if program.is_python else choices
        for place, token in enumerate(program.tokens):
            is_prefix = token.text in ("*", "-", "+") and not program.ends_operand(place - 1)
            is_pointer = token.text == "*" and program.tokens[place - 1].kind == "type"
            is_initial = not program.is_python and token.text == "=" and _is_initial(program, place)
            if token.kind not in ("type", "text") and not (is_prefix or is_pointer or is_initial):
                for rank, other in enumerate(table.get(token.text, "").split()):
                    yield rank, [program.replace(place, other)]

    return propose


def rewriting(*rules: tuple[str, str]) -> Proposer:
    """Each rule is a pattern of the text, and the replacement for one match of it."""

    def propose(program: Program, _: Problem) -> Proposals:
        for pattern, template in rules:
            for found in re.finditer(pattern, program.text, re.MULTILINE):
                if any(token.start <= found.start() < token.end for token in program.tokens):
                    yield 0, [Change(*found.span(), found.expand(template))]

    return propose


def signs(program: Program, _: Problem) -> Proposals:
    dimensions = _dimensions(program)
    for place, token in enumerate(program.tokens):
        before, is_first = program.word(place - 1), not program.ends_operand(place - 1)
        if token.text in ("-", "!", "not") and is_first:
            yield 0, [Change(token.start, program.tokens[place + 1].start, "")]
        elif token.kind == "number" and before in "(,{[=" and token.text != "0" and place not in dimensions:
            yield 1, [program.replace(place, f"-{token.text}")]
        elif token.text == "abs" and program.word(place + 1) == "(":
            yield 1, [program.replace(place, "")]
        elif token.text == "(" and is_first and _is_difference(program, place):
            yield 0, [program.replace(place, "abs(")]


def bounds(program: Program, _: Problem) -> Proposals:
    """Adds or subtracts one."""
    for span in _values(program):
        before, after, text = program.word(span.start - 1), program.word(span.stop), program.text_of(span)
        if after in ("+", "-") and program.word(span.stop + 1) == "1" and program.word(span.stop + 2) not in _TIGHT[:5]:
            yield 0, [program.replace(range(span.start, span.stop + 2), text)]
            continue
        is_bound = before in (*_COMPARISONS, "[") or "range" in map(program.word, range(span.start - 4, span.start))
        for sign in "+-":
            is_tight = before in _TIGHT or after in _TIGHT[:5] or before == ")"
            yield (
                1 if is_bound else 4,
                [program.replace(span, f"({text} {sign} 1)" if is_tight else f"{text} {sign} 1")],
            )


def constants(program: Program, _: Problem) -> Proposals:
    dimensions = _dimensions(program)
    for place in program.places("number"):
        before, after, number = program.word(place - 1), program.word(place + 1), _whole_number(program.word(place))
        if place in dimensions:
            continue
        is_start = before in ("=", "[", ",", "(", "{")
        if number is None or number > 20:
            others = [(1, "0"), (1, "1000000000"), (2, "1")]
        else:
            others = [(3, "0"), (3, "1"), (3, "2"), (3, str(2 * number)), (4, "12")]
        if number is not None:
            others += [(0, str(number + 1)), (0, str(number - 1))]
        if is_start and number in (0, 1):
            others.append((1, "-10**9" if program.is_python else "-1000000000"))
        for rank, other in others:
            # Dropping the term is clearer than adding 0 or multiplying by 1.
            is_idle = (before in ("-", "+") and other[0] in "-0") or (other == "1" and "*" in (before, after))
            if not is_idle:
                yield rank, [program.replace(place, other)]


def names(program: Program, _: Problem) -> Proposals:
    """Another variable of the same shape, the nearest first, or another member."""
    shapes = _shapes(program)
    members = [p for p in program.places("name") if program.word(p - 1) in (".", "->") and program.word(p + 1) != "("]
    for place, name in product(members, dict.fromkeys(map(program.word, members))):
        yield 0, [program.replace(place, name)]
    for place in program.places("variable"):
        # A range from one array into another can work by luck, and not every checked build sees that.
        is_pointer = shapes[program.word(place)][0] and len(program.operand(place)) == 1
        if program.is_python or not (is_pointer or place in program.declared):
            # Python passes a list by its bare name, which shows no shape.
            is_bare = program.is_python and program.word(place - 1) + program.word(place + 1) == "()"
            alike = [
                name for name in known_at(program, place) if is_bare or shapes[name] == shapes[program.word(place)]
            ]
            for rank, name in enumerate(name for name in alike if name != program.word(place)):
                yield sqrt(rank) + 3 * (place in program.declared), [program.replace(place, name)]


def exchanged_operands(program: Program, _: Problem) -> Proposals:
    """Swaps two indexes, arguments or targets that follow one another."""
    variables = set(program.places("variable")) - (set() if program.is_python else program.declared)
    for place in range(len(program.tokens)):
        if program.word(place) == "]" and program.word(place + 1) == "[":
            yield from _exchanged(program, program.inside(program.partner[place]), program.inside(place + 1))
        elif place in variables:
            first = program.operand(place)
            second = first.stop + 1 + (program.word(first.stop + 1) == "&")
            if program.word(first.stop) in (",", ">>", "-", "/", "//", "%") and second in variables:
                yield from _exchanged(program, first, program.operand(second))


def brackets(program: Program, _: Problem) -> Proposals:
    """Adds brackets around an operator's operands, or around all of one side. Or moves a division to the end."""
    for place in program.places("operator"):
        if PRECEDENCE.get(program.word(place), 0) < 2 or not all(sides := program.sides(place)):
            continue
        left, right = sides
        starts = [p for p in program.outermost(left) if p == left.start or PRECEDENCE.get(program.word(p - 1))]
        stops = [p for p in program.outermost(right) if p > right.start and program.word(p) not in "(["]
        for start, stop in product(starts, [p for p in stops if program.word(p) in PRECEDENCE] + [right.stop]):
            if (start, stop) != (left.start, right.stop) or program.word(start - 1) in ("-", "/", "//", "%", "*"):
                yield 0, [program.replace(range(start, stop), f"({program.text_of(range(start, stop))})")]
        if program.word(place) in ("/", "//") and program.word(right.stop) == "*":
            yield from _exchanged(
                program, range(place, right.stop), range(right.stop, program.sides(right.stop)[1].stop)
            )


def factors(program: Program, _: Problem) -> Proposals:
    """Removes a factor or a term, or adds a factor."""
    for place in program.places("operator"):
        word = program.word(place)
        if word in ("+", "-", "*", "/", "//") and program.ends_operand(place - 1):
            end = program.operand(place + 1).stop
            while word in "+-" and program.word(end) in ("*", "/", "//"):
                end = program.operand(end + 1).stop
            yield 1, [Change(program.tokens[place - 1].end, program.tokens[end - 1].end, "")]
        if word == "*" and program.tokens[place - 1].kind == "number":
            yield 0, [Change(program.tokens[place - 1].start, program.tokens[place + 1].start, "")]
        if word in ("+", "+=", "-=") and program.ends_operand(place - 1):
            yield 1, [program.replace(place, f"{word} 2 *")]
    shapes = _shapes(program)
    for statement in program.statements:
        if not statement.blocks and (equals := _assignment(program, statement.span)):
            left, value = program.sides(equals)
            is_sum = any(len(program.split(value, sign)) > 1 for sign in ("+", "-", "==", "?", "if"))
            text = f"({program.text_of(value)})" if is_sum else program.text_of(value)
            plain = [name for name in known_at(program, left.start) if shapes[name] == (0, False)]
            for rank, factor in enumerate(["2", *plain[:_MOST_FACTORS]]):
                yield 1 + rank / 3 + 2 * (program.word(equals) == "="), [program.replace(value, f"{factor} * {text}")]
            if program.word(equals) == "=" and not statement.is_declaration and program.language != "c":
                yield 0, [program.replace(value, f"max({program.text_of(left)}, {program.text_of(value)})")]


def casts(program: Program, _: Problem) -> Proposals:
    """Adds a cast at the start of a product or a quotient."""
    for place, token in enumerate(program.tokens):
        is_first = program.word(place - 1) not in ("*", "/", ".", "->", "::") and not program.ends_operand(place - 1)
        is_operand = token.kind in ("variable", "number", "name") or token.text == "("
        if is_first and is_operand and (operator := program.word(program.operand(place).stop)) in ("*", "/"):
            for rank, kind in enumerate(["long long", "__int128"] if operator == "*" else ["double"]):
                yield rank, [program.replace(place, f"({kind}){program.text[token.start : token.end]}")]


def wider_types(program: Program, _: Problem) -> Proposals:
    for place in program.places("type"):
        if program.word(place - 1) in ("long", "unsigned", "#"):
            continue
        end = place + 1
        while program.word(end) in ("long", "int"):
            end += 1
        written = program.text_of(range(place, end)).replace("long int", "long")
        is_alias = program.word(place - 1) in ("typedef", "=") or program.word(place - 2) == "#"
        if program.word(end) != "main":
            for rank, wider in enumerate(_WIDER.get(written, [])):
                is_counter = program.word(place - 2) == "for"
                yield 2 * rank + 2 * is_counter - is_alias, [program.replace(range(place, end), wider)]


def sizes(program: Program, problem: Problem) -> Proposals:
    """Enlarges an array to fit the largest input, or by a little. Equal sizes also grow together."""
    lengths, dimensions = problem.array_lengths, _dimensions(program)
    numbers = {place: _whole_number(program.word(place)) or 0 for place in program.places("number")}
    # A size may also be a named constant, or an argument.
    found = {
        place: size for place, size in numbers.items() if place in dimensions or 20 < size <= max(lengths, default=0)
    }
    for place, size in found.items():
        equal = [other for other in found if found[other] == size]
        enough = [length + 5 for length in lengths if length > size][:1]
        is_just_right = size in lengths or size - 1 in lengths
        for rank, larger in enumerate([size + 1, *enough] if size <= 12 else [size + 5] if is_just_right else enough):
            yield rank + (len(equal) > 1) / 2, [program.replace(place, str(larger))]
            yield rank, [program.replace(other, str(larger)) for other in equal]


def first_values(program: Program, _: Problem) -> Proposals:
    """Initialises a local variable that is declared without a value."""
    for statement in (each for each in program.statements if each.is_declaration and each.is_movable):
        for span in map(program.operand, program.declared.intersection(program.outermost(statement.span))):
            if program.word(span.stop) in (",", ";") and program.word(span.start + 1) != "(":
                yield 0, [program.replace(span, program.text_of(span) + (" = {0}" if len(span) > 1 else " = 0"))]


def macro_brackets(program: Program, _: Problem) -> Proposals:
    for statement in program.statements:
        opening = statement.span.start + 2
        if program.word(statement.span.start) == "#" and program.word(opening) == "(":
            parameters = {program.word(place) for place in program.inside(opening)} - {","}
            body = range(program.partner[opening] + 1, statement.span.stop - 1)
            bare = [
                p for p in body if program.word(p) in parameters and program.word(p - 1) + program.word(p + 1) != "()"
            ]
            if body:
                yield 0, [program.replace(place, f"({program.word(place)})") for place in bare]
                yield 1, [program.replace(body, f"({program.text_of(body)})")]


def known_at(program: Program, place: int) -> list[str]:
    """The variables that can be named here, the nearest first."""
    mentions = [other for other in program.places("variable") if place in program.reach[other]]
    return list(dict.fromkeys(program.word(other) for other in sorted(mentions, key=lambda other: abs(other - place))))


def _exchanged(program: Program, first: range, second: range) -> Proposals:
    if first and second:
        yield 0, [program.replace(first, program.text_of(second)), program.replace(second, program.text_of(first))]


def _assignment(program: Program, span: range) -> int | None:
    places = (p for p in program.outermost(span) if program.word(p) in ("=", "+=", "-="))
    return next((place for place in places if all(program.sides(place))), None)


def _is_difference(program: Program, opening: int) -> bool:
    is_header = program.word(opening - 1) in ("if", "while", "for")
    return not is_header and len(program.split(program.inside(opening), "-")) == 2


def _is_initial(program: Program, equals: int) -> bool:
    """Whether this `=` gives a new variable its value."""
    place = equals - 1
    while program.word(place) == "]":
        place = program.partner[place] - 1
    return place in program.declared or program.tokens[place].kind == "type"


def _values(program: Program) -> Iterator[range]:
    """Operands that are read, and seem to be numbers."""
    shapes = _shapes(program)
    for place in range(len(program.tokens)):
        word, span = program.word(place), program.operand(place)
        is_number = program.tokens[place].kind == "variable" and (len(span) > 1 or shapes[word] == (0, False))
        is_written = program.word(span.stop) in ASSIGNMENTS or program.word(place - 1) in ("++", "--", "&", ">>")
        if (is_number or word == "len") and not is_written and place not in program.declared:
            yield span


def _shapes(program: Program) -> dict[str, tuple[int, bool]]:
    """How many indexes each variable takes, and whether it has members or is called."""
    shapes: dict[str, tuple[int, bool]] = {}
    for place in program.places("variable"):
        after = [program.word(each) for each in program.outermost(program.operand(place))][1:]
        indexes, has_more = shapes.get(program.word(place), (0, False))
        shapes[program.word(place)] = max(indexes, after.count("[")), has_more or after[:1] in (["."], ["("])
    return {name: (indexes, has_more and not indexes) for name, (indexes, has_more) in shapes.items()}


def _dimensions(program: Program) -> set[int]:
    """The numbers in the brackets of C's arrays."""
    spans = [] if program.is_python else [program.operand(place) for place in program.declared]
    return {place for span in spans if program.word(span.start + 1) == "[" for place in program.places("number", span)}


def _whole_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"0|[1-9][0-9]{0,17}", text) else None
