"""The numbers behind the page's pictures of a class."""

from array import array
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from gridlens.display import Job, Json, exact, heat
from gridlens.grid import Cell, Grid, inward, outward
from gridlens.problems.classroom.definition import attention, differences, neighbours, swapped
from gridlens.problems.classroom.solver import DIGITS, UNIT, Seating, Swap, best_of
from gridlens.result import Result


def summary(grid: Grid, result: Result) -> Json:
    assert result.total is not None
    return {
        "before": exact(result.total),
        "after": exact(result.total + result.value),
        "swap": result.swap and swap(grid, *map(list, result.swap)),
    }


def seat(grid: Grid, cell: list[int]) -> Json:
    at = inward(cell)
    return {
        "digit": grid.at(at),
        "neighbours": [{"seat": outward(other), "digit": grid.at(other)} for other in neighbours(grid, at)],
        "differences": differences(grid, at),
        "attention": exact(attention(grid, at)),
    }


def swap(grid: Grid, first: list[int], second: list[int]) -> Json:
    """One swap's gain, its three parts, and the seats whose attention it changes."""
    one, other = inward(first), inward(second)
    after = swapped(grid, one, other)
    gain = _change(grid, after, one, other)
    there, back = _gain(grid, one, grid.at(other)), _gain(grid, other, grid.at(one))
    changes = [(at, attention(grid, at), attention(after, at)) for at in _affected(grid, one, other)]
    return {
        "seats": [first, second],
        "digits": [grid.at(one), grid.at(other)],
        "gain": exact(gain),
        "there": exact(there),
        "back": exact(back),
        "extra": exact(gain - there - back) if other in neighbours(grid, one) else None,
        "changes": [
            {"seat": outward(at), "before": exact(old), "after": exact(new), "rises": new > old}
            for at, old, new in changes
            if old != new
        ],
    }


def attention_map(grid: Grid) -> Job:
    yield 0.0
    return _heat_in_twelfths(Seating(grid).attentions())


def swap_map(grid: Grid, cell: list[int]) -> Job:
    """The gain of swapping one seat with each of the others."""
    at = inward(cell)
    there = [int(UNIT * _gain(grid, at, digit)) for digit in DIGITS]
    back = Seating(grid).gains(grid.at(at))
    yield 0.5
    gains = [there[digit] + gain for digit, gain in zip(grid.cells, back, strict=True)]
    for other in neighbours(grid, at):
        gains[other[0] * grid.columns + other[1]] = int(UNIT * _change(grid, swapped(grid, at, other), at, other))
    yield 0.75
    return _heat_in_twelfths(gains)


def digit_table(grid: Grid) -> Json:
    seating = Seating(grid)
    table: list[list[Json | None]] = [[None] * len(DIGITS) for _ in DIGITS]
    for held in set(grid.cells):
        for taken in set(DIGITS) - {held}:
            move = seating.best_move(held, taken)
            table[held][taken] = {"gain": exact(Fraction(move.gain, UNIT)), "seat": outward(move.seat)}

    def described(best: Swap | None) -> Json | None:
        if best is None:
            return None
        return {"seats": [outward(best.first), outward(best.second)], "gain": exact(Fraction(best.gain, UNIT))}

    return {
        "table": table,
        "apart": described(best_of(seating.swaps_as_if_apart())),
        "neighbours": described(best_of(seating.swaps_of_neighbours())),
    }


def _affected(grid: Grid, *seats: Cell) -> list[Cell]:
    return sorted({*seats, *(other for at in seats for other in neighbours(grid, at))})


def _change(before: Grid, after: Grid, *seats: Cell) -> Fraction:
    return sum((attention(after, at) - attention(before, at) for at in _affected(before, *seats)), Fraction(0))


def _gain(grid: Grid, at: Cell, digit: int) -> Fraction:
    return _change(grid, grid.changed({at: digit}), at)


def _heat_in_twelfths(twelfths: list[int]) -> Json:
    levels = array("f", [value / UNIT for value in twelfths])
    return heat(levels, Fraction(min(twelfths), UNIT), Fraction(max(twelfths), UNIT))


VIEWS: dict[str, Callable[..., Any]] = {
    view.__name__: view for view in (seat, swap, attention_map, swap_map, digit_table)
}
