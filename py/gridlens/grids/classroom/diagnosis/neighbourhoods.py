"""Mistakes about who the neighbours of a student are, and how many."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product

from gridlens.grids.classroom.diagnosis.scoring import (
    STEPS,
    Place,
    Scoring,
)
from gridlens.grids.grid import Cell

_DIAGONALS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
_SIDES = dict(zip(STEPS, ("in front", "behind", "on the left", "on the right"), strict=True))
_DEGREES = "Divide each student's sum of differences by the number of neighbours that are really inside the grid."
_CHECK_BOUNDS = "Check that a neighbour's row and column are inside the grid before you use it."
KEEP_EXACT = "Multiply by 12 before you divide, so that nothing is lost, and divide by 12 only at the end."


def wrong_divisors() -> Iterator[tuple[str, str, Scoring]]:
    def by(text: str, divisor: Callable[[Place, int], float]) -> tuple[str, str, Scoring]:
        return "wrong-degree", f"{text}. {_DEGREES}", Scoring(divisor=divisor)

    def borders(place: Place) -> int:
        return (place.row in (0, place.rows - 1)) + (place.column in (0, place.columns - 1))

    def by_kind(*divisors: int) -> tuple[str, str, Scoring]:
        text = "takes a student to have {} neighbours in the middle, {} on a border and {} in a corner".format(
            *divisors
        )
        return by(text, lambda place, _: divisors[borders(place)])

    def blind_to(sides: Sequence[Cell]) -> tuple[str, str, Scoring]:
        text = f"divides as if there were always a neighbour {' and '.join(_SIDES[side] for side in sides)}"
        return by(text, lambda place, count: count + len(sides) - len(place.inside(sides)))

    yield by("divides by 4 for every student", lambda place, count: 4)
    yield by("adds up the differences without dividing by the number of neighbours", lambda place, count: 1)
    yield by("counts each student as their own neighbour", lambda place, count: count + 1)
    yield by(
        "miscounts the neighbours when the grid is a single row or column", lambda place, count: 4 - borders(place)
    )
    yield by("divides by 2 for a student who has only one neighbour", lambda place, count: max(2, count))
    yield from (by_kind(*divisors) for divisors in product((4, 3), (3, 2, 4), (2, 1, 3, 4)))
    yield from map(blind_to, (*zip(STEPS), STEPS[::2], STEPS[1::2], STEPS[:2], STEPS[2:]))
    for unit in (4, 6, 8, 10):
        yield (
            "truncated-mean",
            f"divides {unit} by the number of neighbours, and drops the remainder. {KEEP_EXACT}",
            Scoring(divisor=partial(lambda unit, place, count: unit / (unit // count), unit)),
        )


def wrong_neighbourhoods() -> Iterator[tuple[str, str, Scoring]]:
    true_degree = Scoring(divisor=lambda place, _: len(place.inside()))
    for id, text, around in _neighbourhoods():
        yield from ((id, text, scoring._replace(around=around)) for scoring in (Scoring(), true_degree))
    for outside, scoring in product((0, -1, -ord("0")), (Scoring(), true_degree)):
        text = f"treats the empty places around the grid as students. {_CHECK_BOUNDS}"
        yield "wrong-neighbours", text, scoring._replace(around=Place.reached, outside=outside)
    for steps in (STEPS[1::2], STEPS[::2]):
        text = f"goes one step past the border of the grid, and counts that place as a student. {_CHECK_BOUNDS}"
        for outside in (0, -ord("0")):
            yield "wrong-neighbours", text, Scoring(around=partial(_past_the_border, steps=steps), outside=outside)
    zero = (
        "treats a student with the digit 0 as an empty seat. Tell whether a seat exists by its row and column, and "
        "not by its digit."
    )
    yield "wrong-neighbours", zero, Scoring(attention=_without_zeros)


def _past_the_border(place: Place, steps: Sequence[Cell]) -> list[Cell]:
    return [*{*place.inside(), *place.reached(steps)}]


def _without_zeros(own: int, others: Sequence[int], _: float) -> float:
    return sum(abs(own - other) for other in others if other) / max(1, sum(map(bool, others)))


def _neighbourhoods() -> Iterator[tuple[str, str, Callable[[Place], list[Cell]]]]:
    def wrapped(place: Place, steps: Sequence[Cell]) -> list[Cell]:
        others = [step for step in STEPS if step not in steps]
        return [(r % place.rows, c % place.columns) for r, c in place.reached(steps)] + place.inside(others)

    def flat(place: Place, steps: Sequence[Cell]) -> list[Cell]:
        seats = (r * place.columns + c for r, c in place.reached(steps))
        others = place.inside(step for step in STEPS if step not in steps)
        return [divmod(seat, place.columns) for seat in seats if 0 <= seat < place.rows * place.columns] + others

    def without(place: Place, row: int | None, column: int | None) -> list[Cell]:
        return [
            (r, c) for r, c in place.inside() if row not in (r, r - place.rows) and column not in (c, c - place.columns)
        ]

    for steps in (STEPS[::2], STEPS[:1], STEPS[2:3]):
        yield (
            "wraps-around",
            f"uses index -1, and so takes a neighbour from the far side of the grid. {_CHECK_BOUNDS}",
            partial(wrapped, steps=steps),
        )
    yield (
        "wraps-around",
        f"treats seats on opposite borders of the grid as neighbours. {_CHECK_BOUNDS}",
        partial(wrapped, steps=STEPS),
    )
    for steps in (STEPS[2:], STEPS[2:3], STEPS[3:]):
        yield (
            "wraps-around",
            "treats the end of one row and the start of the next as neighbours. Check the column before you step "
            "left or right.",
            partial(flat, steps=steps),
        )
    four = "Use only the four seats in front, behind, to the left and to the right."
    for diagonal in ((*STEPS, *_DIAGONALS), (*STEPS, *_DIAGONALS, (0, 0)), _DIAGONALS):
        yield (
            "diagonal-neighbours",
            f"counts diagonal seats as neighbours. {four}",
            partial(Place.inside, steps=diagonal),
        )
    for index, line in ((0, "first"), (-1, "last")):
        for row, column, lines in ((index, index, "row and column"), (index, None, "row"), (None, index, "column")):
            yield (
                "wrong-neighbours",
                f"never counts the {line} {lines} as anyone's neighbours. Look for a bounds check that is off by one.",
                partial(without, row=row, column=column),
            )
    for kept in (STEPS[1::2], STEPS[::2], STEPS[:2], STEPS[2:]):
        yield (
            "wrong-neighbours",
            f"looks only at the neighbours {_SIDES[kept[0]]} and {_SIDES[kept[1]]}. Use all four directions.",
            partial(Place.inside, steps=kept),
        )
    for lost in STEPS:
        rest = [step for step in STEPS if step != lost]
        for instead in ((), *zip(rest), *zip(_DIAGONALS), ((0, 0),)):
            yield (
                "wrong-neighbours",
                f"leaves out the neighbour {_SIDES[lost]}. Check its list of directions.",
                partial(Place.inside, steps=(*rest, *instead)),
            )
