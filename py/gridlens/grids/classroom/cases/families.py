"""Kinds of class that can be drawn at any size."""

from random import Random

from gridlens.grids.classroom.cases import swaps
from gridlens.grids.classroom.definition import neighbours, swapped
from gridlens.grids.classroom.solver import Seating
from gridlens.grids.grid import Cell, Grid
from gridlens.grids.patterns import Pattern, alternating, below, between, draw, few_values, one_of, random, two_values


def _no_useful_swap(rows: int, columns: int, values: range, rng: Random) -> Grid:
    """Every difference is already as large as it can be."""
    return alternating(rows, columns, values[0], values[-1])


def _with_pair_exchanged(rows: int, columns: int, seat: Cell, other: Cell) -> Grid:
    """A perfect class but for two seats, so that the best swap puts them back."""
    return swapped(alternating(rows, columns, 0, 9), seat, other)


def _neighbour_swap(rows: int, columns: int, values: range, rng: Random) -> Grid:
    if rows * columns == 1:
        return Grid.uniform(1, 1, values[0])
    down = columns == 1 or (rows > 1 and below(2, rng) == 1)
    row, column = below(rows - down, rng), below(columns - (not down), rng)
    return _with_pair_exchanged(rows, columns, (row, column), (row + down, column + (not down)))


def _far_swap(rows: int, columns: int, values: range, rng: Random) -> Grid:
    """The best swap joins the first seat to one at the far end."""
    column = max(0, columns - 1 - (rows + columns + 1) % 2)
    row = rows - 1 - (columns == 1 and rows % 2 == 1 and rows > 1)
    return _with_pair_exchanged(rows, columns, (0, 0), (row, column))


def _extremes(rows: int, columns: int, values: range, rng: Random) -> Grid:
    return Grid(rows, columns, draw(rows * columns, bytes([values[0], values[-1]]), rng))


HARD_PATTERNS: dict[str, Pattern] = {
    "no-useful-swap": _no_useful_swap,
    "neighbour-swap": _neighbour_swap,
    "far-swap": _far_swap,
    "extremes": _extremes,
}


def _noisy_checkerboard(rows: int, columns: int, values: range, rng: Random) -> Grid:
    """Short runs of seats are out of step, which hides swaps of neighbours among many equal candidates."""
    grid = alternating(rows, columns, *(digits := two_values(values, rng)))
    changes = {}
    for _ in range(1 + rows * columns // between(6, 30, rng)):
        seat = below(rows, rng), below(columns, rng)
        for _ in range(between(2, 5, rng)):
            changes[seat] = sum(digits) - grid.at(seat)
            seat = one_of(neighbours(grid, seat) or [seat], rng)
    return grid.changed(changes)


def _nearly_settled(rows: int, columns: int, values: range, rng: Random) -> Grid:
    """The obvious swaps have been made, so the best one left gains little and stands out in no way."""
    grid = before = one_of([random, few_values, _noisy_checkerboard], rng)(rows, columns, values, rng)
    for _ in range(between(2, 10, rng)):
        if (swap := Seating(grid).best_swap()) is None:
            return before
        before, grid = grid, swapped(grid, swap.first, swap.second)
    return before


def _targeted(design: swaps.Design, side_by_side: bool) -> Pattern:
    """The design, for a random swap."""

    def pattern(rows: int, columns: int, values: range, rng: Random) -> Grid:
        first = swaps.seat_often_near_a_wall(rows, columns, rng)
        second = swaps.seat_often_near_a_wall(rows, columns, rng)
        if side_by_side:
            second = one_of(neighbours(Grid.uniform(rows, columns, 0), first) or [first], rng)
        return design(swaps.TargetSwap(rows, columns, first, second, two_values(values, rng), below(3, rng)), rng)

    return pattern


FAMILIES: dict[str, Pattern] = {
    "noisy-checkerboard": _noisy_checkerboard,
    "nearly-settled": _nearly_settled,
    "hidden-neighbours": _targeted(swaps.among_triples, side_by_side=True),
    "faint-neighbours": _targeted(swaps.among_blocks, side_by_side=True),
    "hidden-apart": _targeted(swaps.among_triples, side_by_side=False),
    "heaviest-seats": _targeted(swaps.among_lighter_seats, side_by_side=False),
    "calm": _targeted(swaps.among_middle_digits, side_by_side=False),
    "sparse": _targeted(swaps.among_loners, side_by_side=False),
}
