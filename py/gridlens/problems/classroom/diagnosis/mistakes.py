"""Common mistakes, each as a way of scoring. Where two give the same outputs, the earlier is reported."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import permutations, product
from typing import NamedTuple

from gridlens.grid import Cell, Grid
from gridlens.problems.classroom.diagnosis.ids import HintId
from gridlens.problems.classroom.diagnosis.scoring import (
    STEPS,
    Place,
    Room,
    Scoring,
    around_both,
    by_table,
)

_DIAGONALS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
_SIDES = dict(zip(STEPS, ("in front", "behind", "on the left", "on the right"), strict=True))
_DEGREES = (
    "A student has 2 neighbours in a corner, 3 on a border and 4 inside, and one fewer in a single row or column."
)
_SHARED_EDGE = "When two neighbours swap, the difference between them stays, yet each one's own gain counts it as lost."


class Mistake(NamedTuple):
    id: HintId
    text: str
    """It follows "Its outputs are what you get by"."""
    scoring: Scoring
    is_loose: bool = False
    """Whether it says nothing sure about swaps of neighbours, which a table leaves to separate code."""


def mistakes() -> Iterator[Mistake]:
    yield from _of_neighbouring_swaps()
    yield from _of_the_result()
    yield from _of_who_is_counted()
    yield from _of_attention()
    for id, text, scoring in (*_of_divisors(), *_of_neighbourhoods()):
        yield Mistake(id, text, scoring)
        if scoring.around is not Place.inside:
            yield Mistake(id, text, scoring._replace(gain=around_both))
        yield Mistake(id, text, scoring._replace(gain=by_table()), is_loose=True)


def _of_neighbouring_swaps() -> Iterator[Mistake]:
    yield Mistake(
        "neighbours-as-apart",
        f"treating neighbours as if they sat apart. {_SHARED_EDGE} Try neighbouring pairs separately.",
        Scoring(gain=by_table(restored=0)),
    )
    yield Mistake(
        "misses-neighbours",
        "never swapping two neighbours. Such a swap is allowed, and can be the best.",
        Scoring(answer=lambda room: max([0, *room.gains(only_apart=True)])),
    )
    for times in (1, 3, 4, -1, -2):
        how = f"adding their shared edge {times} times" if times != 1 else "adding their shared edge once"
        yield Mistake(
            "neighbour-scoring",
            f"correcting a swap of neighbours by {how}. {_SHARED_EDGE} So it comes back twice.",
            Scoring(gain=by_table(restored=times)),
        )


def _of_the_result() -> Iterator[Mistake]:
    for id, text, answer in _RESULTS:
        yield Mistake(id, text, Scoring(gain=by_table(), answer=answer))
    for keep in (lambda gain, best: True, lambda gain, best: gain > best, lambda gain, best: gain <= best):
        yield Mistake(
            "broken-swap",
            "not undoing a swap before trying the next, so that the swaps pile up.",
            Scoring(answer=partial(_piled_up, keep=keep)),
        )
    copying = "copying one student's digit over the other's, with no copy back. A swap changes both seats."
    for pairs in (Room.pairs, lambda room: permutations(range(room.count), 2)):
        yield Mistake("broken-swap", copying, Scoring(answer=partial(_copied, pairs=pairs)))
    for lead in ((), (ord("\n") - ord("0"),)):
        yield Mistake(
            "reads-line-ends",
            'reading line ends as if they were digits. Skip white space, as scanf(" %c") does.',
            Scoring(read=partial(_with_line_ends, lead=lead), gain=by_table()),
        )


_RESULTS: Sequence[tuple[HintId, str, Callable[[Room], float]]] = (
    (
        "total-not-gain",
        "printing the total attention after the best swap. The answer is what the swap adds.",
        lambda room: room.total + max([0, *room.gains()]),
    ),
    (
        "total-not-gain",
        "printing the total attention before any swap. The answer is what the best swap adds.",
        lambda room: room.total,
    ),
    (
        "wrong-sign",
        "subtracting the wrong way round, so that it finds the largest loss.",
        lambda room: -min([0, *room.gains()]),
    ),
    ("wrong-sign", "taking the smallest change, not the largest.", lambda room: min([0, *room.gains()])),
    (
        "wrong-sign",
        "taking each change's absolute value, so that a loss counts as a gain.",
        lambda room: max([0, *map(abs, room.gains())]),
    ),
    ("misses-swaps", "stopping at the first swap that helps, not the best.", lambda room: [*_helpful(room), 0][0]),
    ("misses-swaps", "keeping the last swap that helps, not the best.", lambda room: [0, *_helpful(room)][-1]),
)


def _helpful(room: Room) -> list[float]:
    return [gain for gain in room.gains() if gain > 1e-9]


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

    own = "counting only the two students' own attention. Their neighbours' attention changes too."
    yield Mistake("own-attention-only", own, counting(lambda room, p, q: (p, q)))
    for times in (0, 2):
        yield Mistake("own-attention-only", own, Scoring(gain=by_table(theirs=0, restored=times)), is_loose=True)
    twice = "counting a student twice who is next to both seats, or is one of the two. Collect the seats in a set."
    yield Mistake("counted-twice", twice, counting(lambda room, p, q: (p, q, *room.around[p], *room.around[q])))
    yield Mistake(
        "counted-twice", twice, counting(lambda room, p, q: (*{p, *room.around[p]} - {q}, *{q, *room.around[q]} - {p}))
    )
    weight = "An edge between seats with a and b neighbours counts 1/a + 1/b."
    for text, scoring in (
        (
            "counting the neighbours' attention, but not the two students' own.",
            Scoring(gain=by_table(own=0, restored=1)),
        ),
        ("dividing by the moved student's number of neighbours at both ends of an edge.", Scoring(gain=by_table(2, 0))),
        ("dividing by the other student's number of neighbours at both ends of an edge.", Scoring(gain=by_table(0, 2))),
    ):
        yield Mistake("edge-weight", f"{text} {weight}", scoring, is_loose=True)
    one = "rescoring around only one of the two seats. A swap changes the attention around both."
    yield Mistake("broken-swap", one, counting(lambda room, p, q: (p, *room.around[p])))
    yield Mistake("broken-swap", one, counting(lambda room, p, q: (*{p, q, *room.around[p]},)))


def _of_attention() -> Iterator[Mistake]:
    def truncated(own: int, others: Sequence[int], divisor: float, scale: int, lift: float) -> float:
        return int(sum(abs(own - other) for other in others) * scale / divisor + lift) / scale

    for scale, lift in product((1, 2, 4, 6, 10, 100), (0, 0.5)):
        text = "cutting each student's mean to a whole number, as integer division does."
        if (scale, lift) != (1, 0):
            text = f"rounding each student's mean to a multiple of 1/{scale}."
        yield Mistake(
            "truncated-mean",
            f"{text} Twelfths keep every mean exact.",
            Scoring(attention=partial(truncated, scale=scale, lift=lift), gain=around_both),
        )
    combined: Sequence[tuple[str, Callable[[list[int]], float]]] = (
        ("leaving out the absolute value of each difference.", sum),
        ("leaving out the absolute value of each difference.", lambda gaps: -sum(gaps)),
        ("taking the absolute value of the sum, not of each difference.", lambda gaps: abs(sum(gaps))),
        ("squaring each difference.", lambda gaps: sum(gap * gap for gap in gaps)),
        ("counting the neighbours who differ, not by how much.", lambda gaps: sum(map(bool, gaps))),
        ("keeping only the last neighbour's difference, as = for += does.", lambda gaps: abs(gaps[-1])),
        ("letting a negative difference wrap, as an unsigned byte does.", lambda gaps: sum(gap % 256 for gap in gaps)),
    )
    for text, combine in combined:
        yield Mistake(
            "wrong-difference", text, Scoring(attention=partial(_combined, combine=combine), gain=around_both)
        )


def _combined(own: int, others: Sequence[int], divisor: float, combine: Callable[[list[int]], float]) -> float:
    return combine([own - other for other in others]) / divisor


def _of_divisors() -> Iterator[tuple[HintId, str, Scoring]]:
    def by(text: str, divisor: Callable[[Place, int], float]) -> tuple[HintId, str, Scoring]:
        return "wrong-degree", f"{text}. {_DEGREES}", Scoring(divisor=divisor)

    def borders(place: Place) -> int:
        return (place.row in (0, place.rows - 1)) + (place.column in (0, place.columns - 1))

    def by_kind(*divisors: int) -> tuple[HintId, str, Scoring]:
        text = "dividing by {} inside, {} on a border and {} in a corner".format(*divisors)
        return by(text, lambda place, _: divisors[borders(place)])

    def blind_to(sides: Sequence[Cell]) -> tuple[HintId, str, Scoring]:
        text = f"dividing as if there were always a neighbour {' and '.join(_SIDES[side] for side in sides)}"
        return by(text, lambda place, count: count + len(sides) - len(place.inside(sides)))

    yield by("dividing by 4 for every student", lambda place, count: 4)
    yield by("adding up the differences without dividing by the number of neighbours", lambda place, count: 1)
    yield by("counting a student among their own neighbours", lambda place, count: count + 1)
    yield by("miscounting the neighbours in a single row or column", lambda place, count: 4 - borders(place))
    yield by("never dividing by less than 2", lambda place, count: max(2, count))
    yield from (by_kind(*divisors) for divisors in product((4, 3), (3, 2, 4), (2, 1, 3, 4)))
    yield from map(blind_to, (*zip(STEPS), STEPS[::2], STEPS[1::2], STEPS[:2], STEPS[2:]))
    for unit in (4, 6, 8, 10):
        yield (
            "truncated-mean",
            f"weighing each student by {unit} // neighbours, which drops a remainder. Twelfths keep every mean exact.",
            Scoring(divisor=partial(lambda unit, place, count: unit / (unit // count), unit)),
        )


def _of_neighbourhoods() -> Iterator[tuple[HintId, str, Scoring]]:
    true_degree = Scoring(divisor=lambda place, _: len(place.inside()))
    for id, text, around in _neighbourhoods():
        yield from ((id, text, scoring._replace(around=around)) for scoring in (Scoring(), true_degree))
    for outside, scoring in product((0, -1, -ord("0")), (Scoring(), true_degree)):
        text = "treating the empty places around the class as students. Check the bounds before using a neighbour."
        yield "wrong-neighbours", text, scoring._replace(around=Place.reached, outside=outside)
    for steps in (STEPS[1::2], STEPS[::2]):
        text = "letting the bounds reach one place outside the class, which then counts as a student."
        for outside in (0, -ord("0")):
            yield "wrong-neighbours", text, Scoring(around=partial(_past_the_border, steps=steps), outside=outside)
    zero = "taking a student with the digit 0 for an empty place."
    yield "wrong-neighbours", zero, Scoring(attention=_without_zeros)


def _past_the_border(place: Place, steps: Sequence[Cell]) -> list[Cell]:
    return [*{*place.inside(), *place.reached(steps)}]


def _without_zeros(own: int, others: Sequence[int], _: float) -> float:
    return sum(abs(own - other) for other in others if other) / max(1, sum(map(bool, others)))


def _neighbourhoods() -> Iterator[tuple[HintId, str, Callable[[Place], list[Cell]]]]:
    def wrapped(place: Place, steps: Sequence[Cell]) -> list[Cell]:
        others = [step for step in STEPS if step not in steps]
        return [(r % place.rows, c % place.columns) for r, c in place.reached(steps)] + place.inside(others)

    def flat(place: Place) -> list[Cell]:
        seats = (r * place.columns + c for r, c in place.reached())
        return [divmod(seat, place.columns) for seat in seats if 0 <= seat < place.rows * place.columns]

    def without(place: Place, row: int | None, column: int | None) -> list[Cell]:
        return [
            (r, c) for r, c in place.inside() if row not in (r, r - place.rows) and column not in (c, c - place.columns)
        ]

    for steps in (STEPS[::2], STEPS[:1], STEPS[2:3]):
        yield (
            "wraps-around",
            "letting index -1 wrap to the far side of the class. Check for 0 before stepping back.",
            partial(wrapped, steps=steps),
        )
    yield "wraps-around", "joining opposite borders of the class.", partial(wrapped, steps=STEPS)
    yield "wraps-around", "taking the end of one row and the start of the next for neighbours.", flat
    four = "Only the seats in front, behind, left and right count."
    for diagonal in ((*STEPS, *_DIAGONALS), (*STEPS, *_DIAGONALS, (0, 0)), _DIAGONALS):
        yield "diagonal-neighbours", f"counting diagonal neighbours. {four}", partial(Place.inside, steps=diagonal)
    for index, line in ((0, "first"), (-1, "last")):
        for row, column, lines in ((index, index, "row and column"), (index, None, "row"), (None, index, "column")):
            yield (
                "wrong-neighbours",
                f"never counting the {line} {lines} as anyone's neighbours. A bound is off by one.",
                partial(without, row=row, column=column),
            )
    for kept in (STEPS[1::2], STEPS[::2], STEPS[:2], STEPS[2:]):
        yield (
            "wrong-neighbours",
            f"looking only at the neighbours {_SIDES[kept[0]]} and {_SIDES[kept[1]]}.",
            partial(Place.inside, steps=kept),
        )
    for lost in STEPS:
        rest = [step for step in STEPS if step != lost]
        for instead in ((), *zip(rest), *zip(_DIAGONALS), ((0, 0),)):
            yield (
                "wrong-neighbours",
                f"leaving out the neighbour {_SIDES[lost]}. Check the list of directions.",
                partial(Place.inside, steps=(*rest, *instead)),
            )
