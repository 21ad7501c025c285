"""Common mistakes, each as a way of scoring. Where two give the same outputs, the earlier is reported."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import permutations, product
from math import inf
from typing import NamedTuple

from gridlens.grids.classroom.diagnosis.neighbourhoods import wrong_divisors, wrong_neighbourhoods
from gridlens.grids.classroom.diagnosis.scoring import (
    Place,
    Room,
    Scoring,
    around_both,
    best_gain,
    by_edges,
    by_table,
    shared_edge,
)
from gridlens.grids.classroom.solver import DIGITS
from gridlens.grids.grid import Grid

_EDGE_WEIGHT = "An edge between seats with a and b neighbours weighs 1/a + 1/b."
_SHARED_EDGE = "When two neighbours swap, the difference between them stays, yet each one's own gain counts it as lost."


class Mistake(NamedTuple):
    id: str
    text: str
    """It follows "It"."""
    scoring: Scoring
    is_loose: bool = False
    """Whether it says nothing sure about swaps of neighbours, which a table leaves to separate code."""


def mistakes() -> Iterator[Mistake]:
    yield from _of_neighbouring_swaps()
    yield from _of_the_result()
    yield from _of_who_is_counted()
    yield from _of_attention()
    for id, text, scoring in (*wrong_divisors(), *wrong_neighbourhoods()):
        yield Mistake(id, text, scoring)
        if scoring.around is not Place.inside:
            yield from (Mistake(id, text, scoring._replace(gain=gain)) for gain in (around_both, by_edges))
        yield Mistake(id, text, scoring._replace(gain=by_table()), is_loose=True)


def _of_neighbouring_swaps() -> Iterator[Mistake]:
    yield Mistake(
        "neighbours-as-apart",
        f"treats neighbours as if they sat apart. {_SHARED_EDGE} Try neighbouring pairs separately.",
        Scoring(gain=by_table(restored=0)),
    )
    yield Mistake(
        "misses-neighbours",
        "never swaps two neighbours. Such a swap is allowed, and can be the best.",
        Scoring(answer=lambda room: max([0, *room.gains(only_apart=True)])),
    )
    for times in (1, 3, 4, -1, -2):
        how = f"adding their shared edge {times} times" if times != 1 else "adding their shared edge once"
        yield Mistake(
            "neighbour-scoring",
            f"corrects a swap of neighbours by {how}. {_SHARED_EDGE} So it comes back twice.",
            Scoring(gain=by_table(restored=times)),
        )

    yield from (
        Mistake(
            "neighbour-scoring",
            f"{text} {_SHARED_EDGE} {_EDGE_WEIGHT}",
            Scoring(gain=by_table(restored=times, edge=edge)),
        )
        for text, edge in _WRONG_EDGES
        for times in (2, 1)
    )


_WRONG_EDGES: Sequence[tuple[str, Callable[[Room, int, int], float]]] = (
    (
        "corrects only neighbours side by side, not front to back.",
        lambda room, p, q: shared_edge(room, p, q) * room.share_a_row(p, q),
    ),
    (
        "corrects only neighbours front to back, not side by side.",
        lambda room, p, q: shared_edge(room, p, q) * (not room.share_a_row(p, q)),
    ),
    ("corrects a swap of neighbours with only one end's weight.", lambda room, p, q: 1 / room.divisors[p]),
    ("corrects a swap of neighbours with only one end's weight.", lambda room, p, q: 1 / room.divisors[q]),
    ("corrects a swap of neighbours with one end's weight for both.", lambda room, p, q: 2 / room.divisors[p]),
    ("corrects a swap of neighbours with one end's weight for both.", lambda room, p, q: 2 / room.divisors[q]),
    *(
        ("corrects every swap of neighbours with the same weight.", partial(lambda weight, *_: weight, weight))
        for weight in (1 / 12, 1 / 2, 1)
    ),
)


def _of_the_result() -> Iterator[Mistake]:
    for id, text, answer in _RESULTS:
        yield Mistake(id, text, Scoring(gain=by_table(), answer=answer))
    starts = (
        "starts the table of best gains at 0, so that a digit that nobody has, or a move that loses, counts as a "
        "gain of 0. Start it at minus infinity."
    )
    for floor, absent in ((0, 0), (-inf, 0), (0, -inf)):
        yield Mistake(
            "starting-value", starts, Scoring(gain=by_table(), answer=partial(_from_zero, floor=floor, absent=absent))
        )
    for keep in (lambda gain, best: True, lambda gain, best: gain > best, lambda gain, best: gain <= best):
        yield Mistake(
            "broken-swap",
            "does not undo a swap before trying the next, so that the swaps pile up.",
            Scoring(answer=partial(_piled_up, keep=keep)),
        )
    copying = "copies one student's digit over the other's, with no copy back. A swap changes both seats."
    for pairs in (Room.pairs, lambda room: permutations(range(room.count), 2)):
        yield Mistake("broken-swap", copying, Scoring(answer=partial(_copied, pairs=pairs)))
    for lead in ((), (ord("\n") - ord("0"),)):
        yield Mistake(
            "reads-line-ends",
            'reads line ends as if they were digits. Skip white space, as scanf(" %c") does.',
            Scoring(read=partial(_with_line_ends, lead=lead), gain=by_table()),
        )


_RESULTS: Sequence[tuple[str, str, Callable[[Room], float]]] = (
    (
        "total-not-gain",
        "prints the total attention after the best swap. The answer is what the swap adds.",
        lambda room: room.total + max([0, *room.gains()]),
    ),
    (
        "total-not-gain",
        "prints the total attention before any swap. The answer is what the best swap adds.",
        lambda room: room.total,
    ),
    (
        "wrong-sign",
        "subtracts the wrong way round, so that it finds the largest loss.",
        lambda room: -min([0, *room.gains()]),
    ),
    ("wrong-sign", "takes the smallest change, not the largest.", lambda room: min([0, *room.gains()])),
    (
        "wrong-sign",
        "takes each change's absolute value, so that a loss counts as a gain.",
        lambda room: max([0, *map(abs, room.gains())]),
    ),
    ("misses-swaps", "stops at the first swap that helps, not the best.", lambda room: [*_helpful(room), 0][0]),
    ("misses-swaps", "keeps the last swap that helps, not the best.", lambda room: [0, *_helpful(room)][-1]),
)


def _helpful(room: Room) -> list[float]:
    return [gain for gain in room.gains() if gain > 1e-9]


def _from_zero(room: Room, floor: float, absent: float) -> float:
    table = {(held, taken): floor for held in room.digits[: room.count] for taken in DIGITS}
    for seat, taken in product(range(room.count), DIGITS):
        table[room.digits[seat], taken] = max(table[room.digits[seat], taken], room.alone(seat, taken))
    return max(best_gain(room), *(gain + table.get((taken, held), absent) for (held, taken), gain in table.items()))


def _piled_up(room: Room, keep: Callable[[float, float], bool]) -> float:
    best = 0.0
    for p, q in room.pairs():
        room.swap(p, q)
        gain = round(room.change_so_far(range(room.count)), 9)
        if not keep(gain, best):
            room.swap(p, q)
        best = max(best, gain)
    return best


def _copied(room: Room, pairs: Callable[[Room], Iterator[tuple[int, ...]]]) -> float:
    best = 0.0
    for p, q in pairs(room):
        held, room.digits[p] = room.digits[p], room.digits[q]
        best = max(best, room.change_so_far([p, *room.around[p]]))
        room.digits[p] = held
    return best


def _with_line_ends(grid: Grid, lead: Sequence[int]) -> list[int]:
    return [*lead, *(digit for row in grid.all_rows() for digit in (*row, ord("\n") - ord("0")))]


def _of_who_is_counted() -> Iterator[Mistake]:
    def counting(seats: Callable[[Room, int, int], Sequence[int]]) -> Scoring:
        return Scoring(gain=lambda room, p, q: room.change(seats(room, p, q), p, q))

    own = "counts only the two students' own attention. Their neighbours' attention changes too."
    yield Mistake("own-attention-only", own, counting(lambda room, p, q: (p, q)))
    for times in (0, 2):
        yield Mistake("own-attention-only", own, Scoring(gain=by_table(theirs=0, restored=times)), is_loose=True)
    twice = "counts a student twice who is next to both seats, or is one of the two. Collect the seats in a set."
    yield Mistake("counted-twice", twice, counting(lambda room, p, q: (p, q, *room.around[p], *room.around[q])))
    yield Mistake(
        "counted-twice", twice, counting(lambda room, p, q: (*{p, *room.around[p]} - {q}, *{q, *room.around[q]} - {p}))
    )
    for text, scoring in (
        (
            "counts the neighbours' attention, but not the two students' own.",
            Scoring(gain=by_table(own=0, restored=1)),
        ),
        ("divides by the moved student's number of neighbours at both ends of an edge.", Scoring(gain=by_table(2, 0))),
        ("divides by the other student's number of neighbours at both ends of an edge.", Scoring(gain=by_table(0, 2))),
    ):
        yield Mistake("edge-weight", f"{text} {_EDGE_WEIGHT}", scoring, is_loose=True)
    one = "rescores around only one of the two seats. A swap changes the attention around both."
    yield Mistake("broken-swap", one, counting(lambda room, p, q: (p, *room.around[p])))
    yield Mistake("broken-swap", one, counting(lambda room, p, q: (*{p, q, *room.around[p]},)))


def _of_attention() -> Iterator[Mistake]:
    def truncated(own: int, others: Sequence[int], divisor: float, scale: int, lift: float) -> float:
        return int(sum(abs(own - other) for other in others) * scale / divisor + lift) / scale

    for scale, lift in product((1, 2, 4, 6, 10, 100), (0, 0.5)):
        text = "cuts each student's mean to a whole number, as integer division does."
        if (scale, lift) != (1, 0):
            text = f"rounds each student's mean to a multiple of 1/{scale}."
        yield Mistake(
            "truncated-mean",
            f"{text} Twelfths keep every mean exact.",
            Scoring(attention=partial(truncated, scale=scale, lift=lift), gain=around_both),
        )
    combined: Sequence[tuple[str, Callable[[list[int]], float]]] = (
        ("leaves out the absolute value of each difference.", sum),
        ("leaves out the absolute value of each difference.", lambda gaps: -sum(gaps)),
        ("takes the absolute value of the sum, not of each difference.", lambda gaps: abs(sum(gaps))),
        ("squares each difference.", lambda gaps: sum(gap * gap for gap in gaps)),
        ("counts the neighbours who differ, not by how much.", lambda gaps: sum(map(bool, gaps))),
        ("keeps only the last neighbour's difference, as = for += does.", lambda gaps: abs(gaps[-1])),
        ("lets a negative difference wrap, as an unsigned byte does.", lambda gaps: sum(gap % 256 for gap in gaps)),
    )
    for text, combine in combined:
        yield Mistake(
            "wrong-difference", text, Scoring(attention=partial(_combined, combine=combine), gain=around_both)
        )


def _combined(own: int, others: Sequence[int], divisor: float, combine: Callable[[list[int]], float]) -> float:
    return combine([own - other for other in others]) / divisor
