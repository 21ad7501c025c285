"""The numbers behind the diagrams of the classroom lesson. Whole numbers are twelfths, but for digits and counts."""

from fractions import Fraction
from functools import partial
from math import comb
from typing import Any, TypedDict

from gridlens.grids.classroom.definition import attention, neighbours, swapped, total_attention
from gridlens.grids.classroom.solver import DIGITS, UNIT, Seating, Swap, best_of
from gridlens.grids.display import Exact, exact
from gridlens.grids.grid import Cell, Grid, Position, to_one_based, to_zero_based
from gridlens.grids.lesson_costs import MethodCost, method_cost


class Edge(TypedDict):
    seats: tuple[Position, Position]
    digits: tuple[int, int]
    degrees: tuple[int, int]
    difference: int
    weight: int
    worth: int


class SeatAttention(TypedDict):
    edges: list[Edge]
    attention: Exact
    total: Exact


def seat_attention(grid: Grid, seat: Position) -> SeatAttention:
    return {
        "edges": _edges_from(grid, to_zero_based(seat)),
        "attention": exact(attention(grid, to_zero_based(seat))),
        "total": exact(total_attention(grid)),
    }


class AllEdges(TypedDict):
    edges: list[Edge]
    worth: int
    by_edges: Exact
    by_seats: Exact


def all_edges(grid: Grid) -> AllEdges:
    edges = [_edge(grid, seat, other) for seat in grid.positions() for other in neighbours(grid, seat) if seat < other]
    worth = sum(edge["worth"] for edge in edges)
    return {
        "edges": edges,
        "worth": worth,
        "by_edges": exact(Fraction(worth, UNIT)),
        "by_seats": exact(total_attention(grid)),
    }


class EdgeChange(TypedDict):
    edge: Edge
    new_difference: int
    change: int


class OneSeat(TypedDict):
    changes: list[EdgeChange]
    gain: int
    gains: list[int]
    """For each of the ten digits."""


def one_seat(grid: Grid, seat: Position, digit: int) -> OneSeat:
    gains = [_gain(_changes(grid, to_zero_based(seat), each)) for each in DIGITS]
    return {"changes": _changes(grid, to_zero_based(seat), digit), "gain": gains[digit], "gains": gains}


class TwoSeats(TypedDict):
    changes: tuple[list[EdgeChange], list[EdgeChange]]
    gains: tuple[int, int]
    as_if_apart: int
    shared: Edge | None
    corrected: int
    recounted: int
    gain: Exact


def two_seats(grid: Grid, first: Position, second: Position) -> TwoSeats:
    one, other = to_zero_based(first), to_zero_based(second)
    there, back = _changes(grid, one, grid.at(other)), _changes(grid, other, grid.at(one))
    shared = _edge(grid, one, other) if other in neighbours(grid, one) else None
    as_if_apart = _gain(there) + _gain(back)
    gain = total_attention(swapped(grid, one, other)) - total_attention(grid)
    return {
        "changes": (there, back),
        "gains": (_gain(there), _gain(back)),
        "as_if_apart": as_if_apart,
        "shared": shared,
        "corrected": as_if_apart + (2 * shared["worth"] if shared else 0),
        "recounted": int(UNIT * gain),
        "gain": exact(gain),
    }


class TableEntry(TypedDict):
    gain: int
    seat: Position
    with_mirror: int | None


class Candidate(TypedDict):
    seats: tuple[Position, Position]
    gain: int


class DigitTable(TypedDict):
    table: list[list[TableEntry | None]]
    apart: Candidate | None
    neighbours: Candidate | None
    best: int
    answer: Exact


def digit_table(grid: Grid) -> DigitTable:
    seating = Seating(grid)
    table: list[list[TableEntry | None]] = [[None] * len(DIGITS) for _ in DIGITS]
    for held in set(grid.cells):
        for taken in set(DIGITS) - {held}:
            move = seating.best_move(held, taken)
            with_mirror = move.gain + seating.best_move(taken, held).gain if taken in grid.cells else None
            table[held][taken] = {"gain": move.gain, "seat": to_one_based(move.seat), "with_mirror": with_mirror}

    def described(best: Swap | None) -> Candidate | None:
        return {"seats": (to_one_based(best.first), to_one_based(best.second)), "gain": best.gain} if best else None

    apart, adjacent = best_of(seating.swaps_as_if_apart()), best_of(seating.swaps_of_neighbours())
    best = max([0, *(swap.gain for swap in (apart, adjacent) if swap)])
    return {
        "table": table,
        "apart": described(apart),
        "neighbours": described(adjacent),
        "best": best,
        "answer": exact(Fraction(best, UNIT)),
    }


class Costs(TypedDict):
    seats: int
    edges: int
    recounting: MethodCost
    swaps: MethodCost
    table: MethodCost


def costs(side: int) -> Costs:
    seats, edges = side**2, 2 * side * (side - 1)
    return {
        "seats": seats,
        "edges": edges,
        "recounting": method_cost(comb(seats, 2) * seats),
        "swaps": method_cost(comb(seats, 2)),
        "table": method_cost(len(DIGITS) * seats + comb(len(DIGITS), 2) + edges),
    }


def _edge(grid: Grid, seat: Cell, other: Cell) -> Edge:
    degrees = len(neighbours(grid, seat)), len(neighbours(grid, other))
    difference, weight = abs(grid.at(seat) - grid.at(other)), sum(UNIT // degree for degree in degrees)
    return {
        "seats": (to_one_based(seat), to_one_based(other)),
        "digits": (grid.at(seat), grid.at(other)),
        "degrees": degrees,
        "difference": difference,
        "weight": weight,
        "worth": weight * difference,
    }


def _edges_from(grid: Grid, seat: Cell) -> list[Edge]:
    return [_edge(grid, seat, other) for other in neighbours(grid, seat)]


def _changes(grid: Grid, seat: Cell, digit: int) -> list[EdgeChange]:
    """What happens to each edge of the seat if it alone takes the digit."""
    edges = zip(_edges_from(grid, seat), _edges_from(grid.changed({seat: digit}), seat), strict=True)
    return [
        {"edge": old, "new_difference": new["difference"], "change": new["worth"] - old["worth"]} for old, new in edges
    ]


def _gain(changes: list[EdgeChange]) -> int:
    return sum(each["change"] for each in changes)


DIAGRAMS = (seat_attention, all_edges, one_seat, two_seats, digit_table, costs)

_ROOM, _ROW = Grid.sketch("6021/1937/3138"), Grid.sketch("009")
GRIDS = {"room": _ROOM, "row": _ROW}
OPENINGS: "list[partial[Any]]" = [
    partial(seat_attention, grid=_ROOM, seat=(2, 4)),
    partial(all_edges, grid=_ROOM),
    partial(one_seat, grid=_ROOM, seat=(2, 4), digit=2),
    partial(two_seats, grid=_ROOM, first=(1, 3), second=(2, 4)),
    partial(digit_table, grid=_ROOM),
    partial(two_seats, grid=_ROW, first=(1, 2), second=(1, 3)),
    partial(digit_table, grid=_ROW),
    partial(costs, side=200),
]
