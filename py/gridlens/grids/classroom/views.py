"""The numbers behind the page's pictures of a class."""

from array import array
from fractions import Fraction
from typing import TypedDict

from gridlens.grids.classroom.definition import attention, differences, neighbours, swapped
from gridlens.grids.classroom.solver import DIGITS, UNIT, Seating
from gridlens.grids.display import Exact, Heat, Job, exact, heat
from gridlens.grids.grid import Cell, Grid, Position, to_one_based, to_zero_based
from gridlens.grids.result import Result


class Neighbour(TypedDict):
    seat: Position
    digit: int


class Seat(TypedDict):
    digit: int
    neighbours: list[Neighbour]
    differences: list[int]
    attention: Exact


class AttentionChange(TypedDict):
    seat: Position
    before: Exact
    after: Exact
    rises: bool


class SwapInParts(TypedDict):
    seats: tuple[Position, Position]
    digits: tuple[int, int]
    gain: Exact
    there: Exact
    back: Exact
    extra: Exact | None
    changes: list[AttentionChange]


class Summary(TypedDict):
    before: Exact
    after: Exact
    swap: SwapInParts | None


def summary(grid: Grid, result: Result) -> Summary:
    assert result.total is not None
    return {
        "before": exact(result.total),
        "after": exact(result.total + result.value),
        "swap": result.swap and swap(grid, *result.swap),
    }


def seat(grid: Grid, cell: Position) -> Seat:
    at = to_zero_based(cell)
    return {
        "digit": grid.at(at),
        "neighbours": [{"seat": to_one_based(other), "digit": grid.at(other)} for other in neighbours(grid, at)],
        "differences": differences(grid, at),
        "attention": exact(attention(grid, at)),
    }


def swap(grid: Grid, first: Position, second: Position) -> SwapInParts:
    """One swap's gain, its three parts, and the seats whose attention it changes."""
    one, other = to_zero_based(first), to_zero_based(second)
    after = swapped(grid, one, other)
    gain = _change(grid, after, one, other)
    there, back = _gain(grid, one, grid.at(other)), _gain(grid, other, grid.at(one))
    changes = [(at, attention(grid, at), attention(after, at)) for at in _affected(grid, one, other)]
    return {
        "seats": (first, second),
        "digits": (grid.at(one), grid.at(other)),
        "gain": exact(gain),
        "there": exact(there),
        "back": exact(back),
        "extra": exact(gain - there - back) if other in neighbours(grid, one) else None,
        "changes": [
            {"seat": to_one_based(at), "before": exact(old), "after": exact(new), "rises": new > old}
            for at, old, new in changes
            if old != new
        ],
    }


def attention_map(grid: Grid) -> Job[Heat]:
    yield 0.0
    return _heat_in_twelfths(Seating(grid).attentions())


def swap_map(grid: Grid, cell: Position) -> Job[Heat]:
    """The gain of swapping one seat with each of the others."""
    at = to_zero_based(cell)
    there = [int(UNIT * _gain(grid, at, digit)) for digit in DIGITS]
    back = Seating(grid).gains(grid.at(at))
    yield 0.5
    gains = [there[digit] + gain for digit, gain in zip(grid.cells, back, strict=True)]
    for other in neighbours(grid, at):
        gains[other[0] * grid.columns + other[1]] = int(UNIT * _change(grid, swapped(grid, at, other), at, other))
    yield 0.75
    return _heat_in_twelfths(gains)


def _affected(grid: Grid, *seats: Cell) -> list[Cell]:
    return sorted({*seats, *(other for at in seats for other in neighbours(grid, at))})


def _change(before: Grid, after: Grid, *seats: Cell) -> Fraction:
    return sum((attention(after, at) - attention(before, at) for at in _affected(before, *seats)), Fraction(0))


def _gain(grid: Grid, at: Cell, digit: int) -> Fraction:
    return _change(grid, grid.changed({at: digit}), at)


def _heat_in_twelfths(twelfths: list[int]) -> Heat:
    return heat(array("i", twelfths), Fraction(min(twelfths), UNIT), Fraction(max(twelfths), UNIT))


VIEWS = (seat, swap, attention_map, swap_map)
