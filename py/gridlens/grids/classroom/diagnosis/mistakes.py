"""Common mistakes, each with a scoring that imitates it. Where two give the same outputs, the earlier is reported."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import permutations, product
from math import inf
from typing import NamedTuple

from gridlens.grids.classroom.diagnosis.neighbourhoods import KEEP_EXACT, wrong_divisors, wrong_neighbourhoods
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
from gridlens.judge.hints.tips import Tip

_EDGE_WEIGHT = (
    "The difference between two neighbours adds to the attention of both. If they have a and b neighbours, multiply "
    "it by 1/a + 1/b."
)
_SHARED_EDGE = (
    "When two neighbours swap, the difference between them stays the same, but scoring each seat alone counts it as "
    "lost."
)


class Mistake(NamedTuple):
    id: str
    text: str
    """It follows "Your program" or "Your program probably", and ends with what to do."""
    scoring: Scoring
    is_loose: bool = False
    """Whether outputs may differ on swaps of neighbours, which solutions with a table handle in separate code."""
    tip: Tip | None = None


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
        f"scores a swap of neighbours as if they sat apart. {_SHARED_EDGE} Score these swaps separately.",
        Scoring(gain=by_table(restored=0)),
    )
    yield Mistake(
        "misses-neighbours",
        "never swaps two neighbours. Try those swaps too, since one of them can be the best.",
        Scoring(answer=lambda room: max([0, *room.gains(only_apart=True)])),
    )
    for times in (1, 3, 4, -1, -2):
        count = {1: "once", 2: "twice"}.get(abs(times), f"{times} times")
        how = f"adds it back {count}" if times > 0 else f"subtracts it {count} more"
        yield Mistake(
            "neighbour-scoring",
            f"scores a swap of neighbours wrongly. {_SHARED_EDGE} Your program {how}. Add it back twice instead, once "
            "for each seat.",
            Scoring(gain=by_table(restored=times)),
        )

    yield from (
        Mistake(
            "neighbour-scoring",
            f"scores a swap of neighbours wrongly. {text}",
            Scoring(gain=by_table(restored=times, edge=edge)),
        )
        for text, edge in _WRONG_EDGES
        for times in (2, 1)
    )


_ONE_END = f"It adds back the difference between them for only one of the two. {_EDGE_WEIGHT}"
_ONE_END_TWICE = (
    f"It adds back the difference between them using one seat's number of neighbours for both. {_EDGE_WEIGHT}"
)
_FIXED_WEIGHT = f"It adds back the difference between them with the same factor everywhere. {_EDGE_WEIGHT}"
_WRONG_EDGES: Sequence[tuple[str, Callable[[Room, int, int], float]]] = (
    (
        "It handles neighbours in the same row, but not in the same column. Treat both in the same way.",
        lambda room, p, q: shared_edge(room, p, q) * room.share_a_row(p, q),
    ),
    (
        "It handles neighbours in the same column, but not in the same row. Treat both in the same way.",
        lambda room, p, q: shared_edge(room, p, q) * (not room.share_a_row(p, q)),
    ),
    (_ONE_END, lambda room, p, q: 1 / room.divisors[p]),
    (_ONE_END, lambda room, p, q: 1 / room.divisors[q]),
    (_ONE_END_TWICE, lambda room, p, q: 2 / room.divisors[p]),
    (_ONE_END_TWICE, lambda room, p, q: 2 / room.divisors[q]),
    *((_FIXED_WEIGHT, partial(lambda weight, *_: weight, weight)) for weight in (1 / 12, 1 / 2, 1)),
)


def _of_the_result() -> Iterator[Mistake]:
    for id, text, answer in _RESULTS:
        yield Mistake(id, text, Scoring(gain=by_table(), answer=answer))
    starts = (
        "starts its table of best gains at 0. Then a move that loses, or a digit that nobody has, counts as a gain "
        "of 0. Start the table at a very negative number instead."
    )
    for floor, absent in ((0, 0), (-inf, 0), (0, -inf)):
        yield Mistake(
            "starting-value", starts, Scoring(gain=by_table(), answer=partial(_from_zero, floor=floor, absent=absent))
        )
    for keep in (lambda gain, best: True, lambda gain, best: gain > best, lambda gain, best: gain <= best):
        yield Mistake(
            "broken-swap",
            "does not undo a swap before trying the next one. Swap the two students back each time.",
            Scoring(answer=partial(_piled_up, keep=keep)),
        )
    copying = "copies one student's digit over the other's instead of swapping them. Change both seats."
    for pairs in (Room.pairs, lambda room: permutations(range(room.count), 2)):
        yield Mistake("broken-swap", copying, Scoring(answer=partial(_copied, pairs=pairs)))
    for lead in ((), (ord("\n") - ord("0"),)):
        yield Mistake(
            "reads-line-ends",
            "reads line breaks as if they were digits. Skip them, or read each row as text.",
            Scoring(read=partial(_with_line_ends, lead=lead), gain=by_table()),
            tip="rows-as-text",
        )


_RESULTS: Sequence[tuple[str, str, Callable[[Room], float]]] = (
    (
        "total-not-gain",
        "prints the total attention after the best swap. Subtract the total before the swap, and print only the gain.",
        lambda room: room.total + max([0, *room.gains()]),
    ),
    (
        "total-not-gain",
        "prints the total attention before any swap. Print how much the best swap adds to it instead.",
        lambda room: room.total,
    ),
    (
        "wrong-sign",
        "subtracts the wrong way round, and so finds the largest loss. Compute the total after the swap minus the "
        "total before it.",
        lambda room: -min([0, *room.gains()]),
    ),
    (
        "wrong-sign",
        "keeps the smallest change instead of the largest. Check the comparison that picks the best swap.",
        lambda room: min([0, *room.gains()]),
    ),
    (
        "wrong-sign",
        "takes the absolute value of each swap's gain, so a loss counts as a gain. Keep the sign.",
        lambda room: max([0, *map(abs, room.gains())]),
    ),
    (
        "misses-swaps",
        "stops at the first swap that helps. Try all swaps, and keep the largest gain.",
        lambda room: [*_helpful(room), 0][0],
    ),
    (
        "misses-swaps",
        "keeps the last swap that helps, instead of the best. Replace the best gain only when the new one is larger.",
        lambda room: [0, *_helpful(room)][-1],
    ),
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

    own = "counts only the two students' own attention. A swap changes their neighbours' attention too, so add that in."
    yield Mistake("own-attention-only", own, counting(lambda room, p, q: (p, q)))
    for times in (0, 2):
        yield Mistake("own-attention-only", own, Scoring(gain=by_table(theirs=0, restored=times)), is_loose=True)
    twice = (
        "counts some students twice when the two swapped seats are close together. Collect both seats and their "
        "neighbours in a set, so that each counts once."
    )
    yield Mistake("counted-twice", twice, counting(lambda room, p, q: (p, q, *room.around[p], *room.around[q])))
    yield Mistake(
        "counted-twice", twice, counting(lambda room, p, q: (*{p, *room.around[p]} - {q}, *{q, *room.around[q]} - {p}))
    )
    for text, scoring in (
        (
            "counts the neighbours' attention, but not that of the two who swap.",
            Scoring(gain=by_table(own=0, restored=1)),
        ),
        ("divides by the wrong number for the students next to a swapped seat.", Scoring(gain=by_table(2, 0))),
        ("divides by the wrong number for the two students who swap.", Scoring(gain=by_table(0, 2))),
    ):
        yield Mistake("edge-weight", f"{text} {_EDGE_WEIGHT}", scoring, is_loose=True)
    one = "recomputes the attention around only one of the two swapped seats. Do it around both."
    yield Mistake("broken-swap", one, counting(lambda room, p, q: (p, *room.around[p])))
    yield Mistake("broken-swap", one, counting(lambda room, p, q: (*{p, q, *room.around[p]},)))


def _of_attention() -> Iterator[Mistake]:
    def truncated(own: int, others: Sequence[int], divisor: float, scale: int, lift: float) -> float:
        return int(sum(abs(own - other) for other in others) * scale / divisor + lift) / scale

    for scale, lift in product((1, 2, 4, 6, 10, 100), (0, 0.5)):
        text = "rounds each student's attention down to a whole number, as integer division does."
        if (scale, lift) != (1, 0):
            text = f"rounds each student's attention to a multiple of 1/{scale}."
        yield Mistake(
            "truncated-mean",
            f"{text} {KEEP_EXACT}",
            Scoring(attention=partial(truncated, scale=scale, lift=lift), gain=around_both),
        )
    combined: Sequence[tuple[str, Callable[[list[int]], float]]] = (
        ("leaves out the absolute value when it subtracts two digits.", sum),
        ("leaves out the absolute value when it subtracts two digits.", lambda gaps: -sum(gaps)),
        ("takes the absolute value of the sum, instead of each difference.", lambda gaps: abs(sum(gaps))),
        ("squares the differences between neighbours.", lambda gaps: sum(gap * gap for gap in gaps)),
        ("counts how many neighbours differ, instead of by how much.", lambda gaps: sum(map(bool, gaps))),
        ("keeps only the last neighbour's difference, perhaps by writing = instead of +=.", lambda gaps: abs(gaps[-1])),
        (
            "turns a negative difference into a large number, as an unsigned byte does.",
            lambda gaps: sum(gap % 256 for gap in gaps),
        ),
    )
    for text, combine in combined:
        yield Mistake(
            "wrong-difference",
            f"{text} For each neighbour, add the larger digit minus the smaller one.",
            Scoring(attention=partial(_combined, combine=combine), gain=around_both),
        )


def _combined(own: int, others: Sequence[int], divisor: float, combine: Callable[[list[int]], float]) -> float:
    return combine([own - other for other in others]) / divisor
