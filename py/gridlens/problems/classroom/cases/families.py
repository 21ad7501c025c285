"""Kinds of class that can be drawn at any size."""

from random import Random

from gridlens.grid import Cell, Grid
from gridlens.patterns import Pattern, alternating, below, between, draw, few_values, one_of, random, two_values
from gridlens.problems.classroom.cases import swaps
from gridlens.problems.classroom.definition import neighbours, swapped
from gridlens.problems.classroom.solver import Seating


def _no_useful_swap(rows: int, columns: int, values: range, chance: Random) -> Grid:
    """Every difference is already as large as it can be."""
    return alternating(rows, columns, values[0], values[-1])


def _with_pair_exchanged(rows: int, columns: int, seat: Cell, other: Cell) -> Grid:
    """A perfect class but for two seats, so that the best swap puts them back."""
    return swapped(alternating(rows, columns, 0, 9), seat, other)


def _neighbour_swap(rows: int, columns: int, values: range, chance: Random) -> Grid:
    if rows * columns == 1:
        return Grid.uniform(1, 1, values[0])
    down = columns == 1 or (rows > 1 and below(2, chance) == 1)
    row, column = below(rows - down, chance), below(columns - (not down), chance)
    return _with_pair_exchanged(rows, columns, (row, column), (row + down, column + (not down)))


def _far_swap(rows: int, columns: int, values: range, chance: Random) -> Grid:
    """The best swap joins the first seat to one at the far end."""
    column = max(0, columns - 1 - (rows + columns + 1) % 2)
    row = rows - 1 - (columns == 1 and rows % 2 == 1 and rows > 1)
    return _with_pair_exchanged(rows, columns, (0, 0), (row, column))


def _extremes(rows: int, columns: int, values: range, chance: Random) -> Grid:
    return Grid(rows, columns, draw(rows * columns, bytes([values[0], values[-1]]), chance))


HARD_PATTERNS: dict[str, Pattern] = {
    "no-useful-swap": _no_useful_swap,
    "neighbour-swap": _neighbour_swap,
    "far-swap": _far_swap,
    "extremes": _extremes,
}


def _noisy_checkerboard(rows: int, columns: int, values: range, chance: Random) -> Grid:
    """Short runs of seats are out of step, which hides swaps of neighbours among many equal candidates."""
    grid = alternating(rows, columns, *(digits := two_values(values, chance)))
    changes = {}
    for _ in range(1 + rows * columns // between(6, 30, chance)):
        seat = below(rows, chance), below(columns, chance)
        for _ in range(between(2, 5, chance)):
            changes[seat] = sum(digits) - grid.at(seat)
            seat = one_of(neighbours(grid, seat) or [seat], chance)
    return grid.changed(changes)


def _nearly_settled(rows: int, columns: int, values: range, chance: Random) -> Grid:
    """The obvious swaps have been made, so the best one left gains little and stands out in no way."""
    grid = before = one_of([random, few_values, _noisy_checkerboard], chance)(rows, columns, values, chance)
    for _ in range(between(2, 10, chance)):
        if (swap := Seating(grid).best_swap()) is None:
            return before
        before, grid = grid, swapped(grid, swap.first, swap.second)
    return before


def _aimed(design: swaps.Design, side_by_side: bool) -> Pattern:
    """The design, for a random swap."""

    def pattern(rows: int, columns: int, values: range, chance: Random) -> Grid:
        first = swaps.seat_often_near_a_wall(rows, columns, chance)
        second = swaps.seat_often_near_a_wall(rows, columns, chance)
        if side_by_side:
            second = one_of(neighbours(Grid.uniform(rows, columns, 0), first) or [first], chance)
        return design(swaps.Aim(rows, columns, first, second, two_values(values, chance), below(3, chance)), chance)

    return pattern


FAMILIES: dict[str, Pattern] = {
    "noisy-checkerboard": _noisy_checkerboard,
    "nearly-settled": _nearly_settled,
    "hidden-neighbours": _aimed(swaps.among_triples, side_by_side=True),
    "faint-neighbours": _aimed(swaps.among_blocks, side_by_side=True),
    "hidden-apart": _aimed(swaps.among_triples, side_by_side=False),
    "heaviest-seats": _aimed(swaps.among_lighter_seats, side_by_side=False),
    "calm": _aimed(swaps.among_middle_digits, side_by_side=False),
    "sparse": _aimed(swaps.among_loners, side_by_side=False),
}
