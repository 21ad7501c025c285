"""Shrinking an input's text by guessing at its structure. A wrong guess costs a run, since the validators refuse it."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple, TypeVar

from gridlens.custom.steps import lower_values, spans
from gridlens.judge.orders import Judging

Lines = list[list[bytes]]
Place = tuple[int, int]
"""A line, and a token in it."""

_Items = TypeVar("_Items", bytes, list[bytes], Lines, list[Lines])

_WHOLE = re.compile(rb"-?\d{1,30}")
_MOST_IN_A_HEADER = 5
_OPENING_LINES = 3


class _Sequence(NamedTuple):
    """Items that can be dropped, such as lines, columns or cases."""

    length: int
    without: Callable[[range], Lines]


def shrink(text: bytes, fails: Callable[[bytes], Judging[bool]]) -> Judging[None]:
    lines, before = lines_of(text), None

    def try_any(candidates: Iterator[Lines]) -> Judging[bool]:
        nonlocal lines
        for candidate in candidates:
            if candidate != lines and (yield from fails(text_of(candidate))):
                lines = candidate
                return True
        return False

    while before != lines:
        before = lines
        while (yield from try_any(_shorter(_counted_sequences(lines)))):
            pass
        while (yield from try_any(_shorter(_plain_sequences(lines)))):
            pass
        # Equal numbers go together first, since they may name one thing.
        for token in dict.fromkeys(token for line in lines for token in line):
            places = [(row, at) for row, line in enumerate(lines) for at, each in enumerate(line) if each == token]
            for chosen in [places, *([place] for place in places)]:
                while (yield from try_any(_with_lower(lines, chosen))):
                    pass


def lines_of(text: bytes) -> Lines:
    return [line.split() for line in text.splitlines()]


def text_of(lines: Lines) -> bytes:
    return b"".join(b" ".join(line) + b"\n" for line in lines)


def cases_of(lines: Lines) -> list[Lines]:
    """Where the first line counts cases, which are equally long, or each start with a number that counts its lines."""
    count = _count(lines[0][0]) if lines and len(lines[0]) == 1 else 0
    if not 1 < count < len(lines):
        return []
    for counter in (None, *range(_MOST_IN_A_HEADER)):
        for more in ((len(lines) - 1) // count,) if counter is None else (1, 0, 2, 3):
            starts = [1]
            while len(starts) <= count and starts[-1] < len(lines):
                header = lines[starts[-1]]
                stated = 0 if counter is None else _count(b"".join(header[counter : counter + 1]))
                starts.append(starts[-1] + max(1, stated + more))
            if len(starts) == count + 1 and starts[-1] == len(lines):
                return [lines[start:end] for start, end in pairwise(starts)]
    return []


def _shorter(sequences: Iterator[_Sequence]) -> Iterator[Lines]:
    """Takes turns, so that a wrong guess about a long sequence does not use up the time."""
    turns = [map(sequence.without, spans(sequence.length)) for sequence in sequences]
    while turns:
        turn = turns.pop(0)
        if (candidate := next(turn, None)) is not None:
            yield candidate
            turns.append(turn)


def _counted_sequences(lines: Lines) -> Iterator[_Sequence]:
    if cases := cases_of(lines):
        yield _Sequence(len(cases), partial(_without_cases, cases))
    widths = [(len(line), len(line[0]) if len(line) == 1 else 0) for line in lines]
    for row, line in enumerate(lines):
        if row < _OPENING_LINES or widths[row : row + 1] != widths[row + 1 : row + 2]:
            for at in range(len(line) if len(line) <= _MOST_IN_A_HEADER else 1):
                if count := _count(line[at]):
                    yield from _counted_by(lines, widths, (row, at), count)


def _counted_by(lines: Lines, widths: list[tuple[int, int]], place: Place, count: int) -> Iterator[_Sequence]:
    row, at = place

    def without(first: int | None, wide: Sequence[int], span: range) -> Lines:
        """Drops columns from the `wide` lines, and lines from `first` on."""
        shorter = _replaced(lines, [place], b"%d" % (count - len(span)))
        for each in wide:
            line, skipped = shorter[each], (at + 1) * (each == row)
            shorter[each] = [_cut(line[0], span)] if len(line) == 1 and count > 1 else _cut(line, span, skipped)
        return shorter if first is None else _cut(shorter, span, first)

    wide = [each for each in range(row + 1, len(lines)) if count in widths[each]]
    for some in dict.fromkeys([tuple(wide), tuple(wide[:1]), (row,) * (len(lines[row]) == at + 1 + count)]):
        if some:
            yield _Sequence(count, partial(without, None, some))
    # A tree has one edge fewer than it has vertices.
    for length in (count, count - 1):
        for first in dict.fromkeys([row + 1, row + 2, len(lines) - length]):
            if row < first <= len(lines) - length and len({tokens for tokens, _ in widths[first : first + length]}) < 4:
                yield _Sequence(length, partial(without, first, ()))
                if wide:
                    yield _Sequence(length, partial(without, first, wide))


def _plain_sequences(lines: Lines) -> Iterator[_Sequence]:
    """Sequences whose length is not in the input. Only the longest line and word are tried each time."""
    yield _Sequence(len(lines), partial(_cut, lines))
    for row in sorted(range(len(lines)), key=lambda row: -len(lines[row]))[:_OPENING_LINES]:
        yield _Sequence(len(lines[row]), partial(_without_tokens, lines, row))
    words = [
        (row, at) for row, line in enumerate(lines) for at, token in enumerate(line) if not _WHOLE.fullmatch(token)
    ]
    for row, at in sorted(words, key=lambda place: -len(lines[place[0]][place[1]]))[:_OPENING_LINES]:
        yield _Sequence(len(lines[row][at]), partial(_without_characters, lines, (row, at)))


def _without_cases(cases: list[Lines], span: range) -> Lines:
    return [[b"%d" % (len(cases) - len(span))], *(line for case in _cut(cases, span) for line in case)]


def _without_tokens(lines: Lines, row: int, span: range) -> Lines:
    return [*lines[:row], _cut(lines[row], span), *lines[row + 1 :]]


def _without_characters(lines: Lines, place: Place, span: range) -> Lines:
    return _replaced(lines, [place], _cut(lines[place[0]][place[1]], span))


def _with_lower(lines: Lines, places: list[Place]) -> Iterator[Lines]:
    token = lines[places[0][0]][places[0][1]]
    for value in lower_values(abs(int(token))) if _WHOLE.fullmatch(token) else ():
        yield _replaced(lines, places, b"%d" % (-value if token.startswith(b"-") else value))


def _replaced(lines: Lines, places: list[Place], token: bytes) -> Lines:
    changed = lines.copy()
    for row in {row for row, _ in places}:
        changed[row] = lines[row].copy()
    for row, at in places:
        changed[row][at] = token
    return changed


def _cut(items: _Items, span: range, offset: int = 0) -> _Items:
    return items[: offset + span.start] + items[offset + span.stop :]


def _count(token: bytes) -> int:
    return int(token) if token.isdigit() and len(token) < 9 else 0
