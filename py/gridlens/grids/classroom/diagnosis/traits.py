"""What can be said of a swap. A search that is wrong tends to miss all swaps with some trait."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gridlens.grids.classroom.diagnosis.swaps import Swap
from gridlens.grids.classroom.solver import DIGITS

_BOUNDS = "Check the bounds of its loops."
_INNER_LOOP = "Check where the loops over the second seat start."
_ANY_TWO = "Any two students may swap."
_EACH_PAIR = "Score every pair of neighbours, in both directions: their gain is not the sum of the two seats' own."
_DIGIT_LOOPS = "Check the loops over the digits, and any shortcut that skips a pair."


class Trait(NamedTuple):
    id: str
    text: str
    """It follows "a swap that"."""
    advice: str
    holds: Callable[[Swap], bool]


def _place(where: str, holds: Callable[[int, int, int, int], bool]) -> Trait:
    """`holds` gets a seat's distances from the front, back, left and right borders."""

    def has_seat(swap: Swap) -> bool:
        rows, columns = swap.grid.rows, swap.grid.columns
        return any(holds(r, rows - 1 - r, c, columns - 1 - c) for r, c in (swap.first, swap.second))

    return Trait("misses-places", f"has a seat {where}", _BOUNDS, has_seat)


def _step(id: str, text: str, advice: str, holds: Callable[[int, int], bool]) -> Trait:
    """`holds` gets how far back and how far right the second seat is from the first."""
    return Trait(id, text, advice, lambda swap: holds(swap.second[0] - swap.first[0], swap.second[1] - swap.first[1]))


def _digits(text: str, holds: Callable[[int, int], bool]) -> Trait:
    return Trait(
        "misses-digits", text, _DIGIT_LOOPS, lambda swap: holds(swap.grid.at(swap.first), swap.grid.at(swap.second))
    )


def _moves(digit: int) -> Trait:
    return _digits(f"moves a {digit}", lambda a, b: digit in (a, b))


def _has_inner_digit(swap: Swap) -> bool:
    return {swap.grid.at(swap.first), swap.grid.at(swap.second)} != {min(swap.grid.cells), max(swap.grid.cells)}


def _leaves_the_square(swap: Swap) -> bool:
    return max(*swap.first, *swap.second) >= min(swap.grid.rows, swap.grid.columns)


NEIGHBOURS = _step("misses-neighbours", "is between neighbours", _EACH_PAIR, lambda back, right: back + abs(right) == 1)
KINDS_OF_NEIGHBOURS = (
    _step("misses-neighbours", "is between neighbours side by side", _EACH_PAIR, lambda *step: step == (0, 1)),
    _step("misses-neighbours", "is between neighbours front to back", _EACH_PAIR, lambda *step: step == (1, 0)),
    NEIGHBOURS,
)


def _traits() -> Iterator[Trait]:
    yield from KINDS_OF_NEIGHBOURS
    for text, advice, step in (
        ("is not between neighbours", _ANY_TWO, lambda back, right: back + abs(right) > 1),
        ("is between diagonal seats", _ANY_TWO, lambda back, right: back == abs(right) == 1),
        ("is between seats that touch, if only at a corner", _ANY_TWO, lambda back, right: max(back, abs(right)) == 1),
        ("is between seats two steps apart", _ANY_TWO, lambda back, right: back + abs(right) == 2),
        ("is between seats at most two steps apart", _ANY_TWO, lambda back, right: back + abs(right) <= 2),
        ("is within one row", _INNER_LOOP, lambda back, right: not back),
        ("is within one column", _INNER_LOOP, lambda back, right: not right),
        ("is within one row or one column", _INNER_LOOP, lambda back, right: not back or not right),
        ("is between different rows", _ANY_TWO, lambda back, right: back > 0),
        ("is between different columns", _ANY_TWO, lambda back, right: right != 0),
        ("is between different rows and different columns", _ANY_TWO, lambda back, right: back * right != 0),
        ("has its later seat to the left of its earlier one", _INNER_LOOP, lambda back, right: right < 0),
        ("has its later seat behind or to the left of its earlier one", _INNER_LOOP, lambda back, right: right <= 0),
        (
            "has its later seat not both behind and to the right of its earlier one",
            _INNER_LOOP,
            lambda back, right: right <= 0 or not back,
        ),
    ):
        yield _step("misses-swaps", text, advice, step)
    yield _place("that is the very first", lambda front, back, left, right: not front and not left)
    yield _place("that is the very last", lambda front, back, left, right: not back and not right)
    yield _place("in the first row", lambda front, back, left, right: not front)
    yield _place("in the last row", lambda front, back, left, right: not back)
    yield _place("in the first column", lambda front, back, left, right: not left)
    yield _place("in the last column", lambda front, back, left, right: not right)
    yield _place("in the first row or column", lambda front, back, left, right: not front or not left)
    yield _place("in the last row or column", lambda front, back, left, right: not back or not right)
    yield _place("in a corner", lambda front, back, left, right: not front * back and not left * right)
    yield _place("on a border", lambda *gaps: not all(gaps))
    yield _place("away from the borders", lambda *gaps: all(gaps))
    yield Trait(
        "misses-places",
        "has a seat further along than the shorter side is long",
        "The numbers of rows and columns are probably mixed up in a loop.",
        _leaves_the_square,
    )
    yield from map(_moves, DIGITS)
    yield _digits("moves a 0 or a 9", lambda a, b: bool({a, b} & {0, 9}))
    yield _digits("is between digits that differ by 1", lambda a, b: abs(a - b) == 1)
    yield _digits("has its larger digit first in reading order", lambda a, b: a > b)
    yield _digits("has its smaller digit first in reading order", lambda a, b: a < b)
    yield _digits("is not of a 0 with a 9", lambda a, b: {a, b} != {0, 9})
    yield Trait("misses-digits", "is not of the class's smallest digit with its largest", _ANY_TWO, _has_inner_digit)


TRAITS = tuple(_traits())

# Each follows "a swap that", and a search may stop at some value of it.
MEASURES: dict[str, Callable[[Swap], int]] = {
    "has a seat in row {} or later": lambda swap: swap.second[0] + 1,
    "has a seat in column {} or later": lambda swap: max(swap.first[1], swap.second[1]) + 1,
    "has a seat at place {} or later in reading order": lambda swap: (
        swap.second[0] * swap.grid.columns + swap.second[1] + 1
    ),
    "has both seats at place {} or later in reading order": lambda swap: (
        swap.first[0] * swap.grid.columns + swap.first[1] + 1
    ),
    "is between seats {} or more steps apart": lambda swap: swap.distance,
    "is between seats {} or more rows or columns apart": lambda swap: max(
        swap.second[0] - swap.first[0], abs(swap.second[1] - swap.first[1])
    ),
}
