"""Kinds of swap. A wrong search tends to miss all swaps of one kind."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gridlens.grids.classroom.diagnosis.swaps import Swap
from gridlens.grids.classroom.solver import DIGITS

_BOUNDS = "Check where its loops start and stop."
_INNER_LOOP = "Check where the loops over the second seat start."
_ANY_TWO = "Any two students may swap, so check which pairs it leaves out."
_EACH_PAIR = (
    "Try every pair of neighbours, in rows and in columns. Score them together, since the difference between them "
    "stays the same."
)
_DIGIT_LOOPS = "Check the loops over the digits, and any shortcut that skips a pair."


class Trait(NamedTuple):
    id: str
    text: str
    """It follows "every swap that"."""
    advice: str
    holds: Callable[[Swap], bool]


def _place(where: str, holds: Callable[[int, int, int, int], bool]) -> Trait:
    """`holds` gets a seat's distances from the front, back, left and right borders."""

    def has_seat(swap: Swap) -> bool:
        rows, columns = swap.grid.rows, swap.grid.columns
        return any(holds(r, rows - 1 - r, c, columns - 1 - c) for r, c in (swap.first, swap.second))

    return Trait("misses-places", f"uses a seat {where}", _BOUNDS, has_seat)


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
    _step("misses-neighbours", "is between neighbours in the same row", _EACH_PAIR, lambda *step: step == (0, 1)),
    _step("misses-neighbours", "is between neighbours in the same column", _EACH_PAIR, lambda *step: step == (1, 0)),
    NEIGHBOURS,
)


def _traits() -> Iterator[Trait]:
    yield from KINDS_OF_NEIGHBOURS
    for text, advice, step in (
        ("is not between neighbours", _ANY_TWO, lambda back, right: back + abs(right) > 1),
        ("is between seats that touch at a corner", _ANY_TWO, lambda back, right: back == abs(right) == 1),
        ("is between seats that touch at a side or a corner", _ANY_TWO, lambda back, right: max(back, abs(right)) == 1),
        ("is between seats two steps apart", _ANY_TWO, lambda back, right: back + abs(right) == 2),
        ("is between seats at most two steps apart", _ANY_TWO, lambda back, right: back + abs(right) <= 2),
        ("is within one row", _INNER_LOOP, lambda back, right: not back),
        ("is within one column", _INNER_LOOP, lambda back, right: not right),
        ("is within one row or one column", _INNER_LOOP, lambda back, right: not back or not right),
        ("is between different rows", _ANY_TWO, lambda back, right: back > 0),
        ("is between different columns", _ANY_TWO, lambda back, right: right != 0),
        ("is between different rows and different columns", _ANY_TWO, lambda back, right: back * right != 0),
        ("has its second seat in a later row and further to the left", _INNER_LOOP, lambda back, right: right < 0),
        (
            "has its second seat in a later row, and straight behind or further to the left",
            _INNER_LOOP,
            lambda back, right: right <= 0,
        ),
        (
            "does not have its second seat in both a later row and a later column",
            _INNER_LOOP,
            lambda back, right: right <= 0 or not back,
        ),
    ):
        yield _step("misses-swaps", text, advice, step)
    yield _place("in the top left corner", lambda front, back, left, right: not front and not left)
    yield _place("in the bottom right corner", lambda front, back, left, right: not back and not right)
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
        "uses a row or column number larger than the grid's shorter side",
        "Look for a loop where the numbers of rows and columns are mixed up.",
        _leaves_the_square,
    )
    yield from map(_moves, DIGITS)
    yield _digits("moves a 0 or a 9", lambda a, b: bool({a, b} & {0, 9}))
    yield _digits("is between digits that differ by 1", lambda a, b: abs(a - b) == 1)
    yield _digits("has the larger digit in the earlier seat", lambda a, b: a > b)
    yield _digits("has the smaller digit in the earlier seat", lambda a, b: a < b)
    yield _digits("is not between a 0 and a 9", lambda a, b: {a, b} != {0, 9})
    yield Trait("misses-digits", "is not between the grid's smallest and largest digits", _ANY_TWO, _has_inner_digit)


TRAITS = tuple(_traits())

# Each text follows "every swap that". A search may stop at some value of the measure.
MEASURES: dict[str, Callable[[Swap], int]] = {
    "uses a seat in row {} or later": lambda swap: swap.second[0] + 1,
    "uses a seat in column {} or later": lambda swap: max(swap.first[1], swap.second[1]) + 1,
    "uses seat number {} or later, counting row by row": lambda swap: (
        swap.second[0] * swap.grid.columns + swap.second[1] + 1
    ),
    "has both seats at number {} or later, counting row by row": lambda swap: (
        swap.first[0] * swap.grid.columns + swap.first[1] + 1
    ),
    "is between seats {} or more steps apart": lambda swap: swap.distance,
    "is between seats {} or more rows or columns apart": lambda swap: max(
        swap.second[0] - swap.first[0], abs(swap.second[1] - swap.first[1])
    ),
}
