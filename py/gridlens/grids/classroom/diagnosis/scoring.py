"""A brute force with replaceable parts, which can imitate a solution that scores swaps wrongly."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from gridlens.grids.grid import Cell, Grid

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Place(NamedTuple):
    row: int
    column: int
    rows: int
    columns: int

    def inside(self, steps: Iterable[Cell] = STEPS) -> list[Cell]:
        return [(r, c) for r, c in self.reached(steps) if 0 <= r < self.rows and 0 <= c < self.columns]

    def reached(self, steps: Iterable[Cell] = STEPS) -> list[Cell]:
        return [(self.row + down, self.column + across) for down, across in steps]


def mean_difference(own: int, others: Sequence[int], divisor: float) -> float:
    return sum([abs(own - other) for other in others]) / divisor


def whole_class(room: "Room", p: int, q: int) -> float:
    return room.change(range(room.count), p, q)


def around_both(room: "Room", p: int, q: int) -> float:
    return room.change({p, q, *room.around[p], *room.around[q]}, p, q)


def by_edges(room: "Room", p: int, q: int) -> float:
    """The edges of both seats, each with its two ends' weights, before and after really swapping."""
    a, b = room.digits[p], room.digits[q]
    before = room.worth(p, a) + room.worth(q, b)
    room.swap(p, q)
    after = room.worth(p, b) + room.worth(q, a)
    room.swap(p, q)
    return after - before


def shared_edge(room: "Room", p: int, q: int) -> float:
    return 1 / room.divisors[p] + 1 / room.divisors[q]


def by_table(
    own: float = 1, theirs: float = 1, restored: float = 2, edge: Callable[["Room", int, int], float] = shared_edge
) -> Callable[["Room", int, int], float]:
    """Each seat scored alone. Neighbours then get their difference back, `restored` times the weight `edge`."""

    def gain(room: Room, p: int, q: int) -> float:
        a, b = room.digits[p], room.digits[q]
        apart = room.alone(p, b, own, theirs) + room.alone(q, a, own, theirs)
        return apart + restored * abs(a - b) * edge(room, p, q) if room.are_neighbours(p, q) else apart

    return gain


def best_gain(room: "Room") -> float:
    return max([0, *room.gains()])


class Scoring(NamedTuple):
    """Each default is right."""

    read: Callable[[Grid], Iterable[int]] = lambda grid: grid.cells
    around: Callable[[Place], list[Cell]] = Place.inside
    """A cell outside the grid stands for a student with the digit `outside`."""
    outside: int = 0
    divisor: Callable[[Place, int], float] = lambda place, neighbours: neighbours
    attention: Callable[[int, Sequence[int], float], float] = mean_difference
    gain: Callable[["Room", int, int], float] = whole_class
    answer: Callable[["Room"], float] = best_gain


class Room:
    """Seats are numbered in reading order. One more, the last, stands for everything outside."""

    def __init__(self, grid: Grid, scoring: Scoring) -> None:
        self._scoring, self._columns, self.count = scoring, grid.columns, len(grid.cells)
        self.digits = [*islice(scoring.read(grid), self.count), scoring.outside]
        seats = {cell: seat for seat, cell in enumerate(grid.positions())}
        places = [Place(*cell, grid.rows, grid.columns) for cell in seats]
        self.around = [[seats.get(cell, self.count) for cell in scoring.around(place)] for place in places]
        self.divisors = [
            scoring.divisor(place, len(near)) or 1 for place, near in zip(places, self.around, strict=True)
        ]
        self._before = [self._attention(seat) for seat in range(self.count)]
        self.total = sum(self._before)

    def answer(self) -> float:
        return self._scoring.answer(self)

    def pairs(self) -> Iterator[tuple[int, int]]:
        return combinations(range(self.count), 2)

    def gains(self, only_apart: bool = False) -> list[float]:
        unequal = ((p, q) for p, q in self.pairs() if self.digits[p] != self.digits[q])
        return [self._scoring.gain(self, p, q) for p, q in unequal if not (only_apart and self.are_neighbours(p, q))]

    def are_neighbours(self, p: int, q: int) -> bool:
        return q - p == (1 if self.share_a_row(p, q) else self._columns)

    def share_a_row(self, p: int, q: int) -> bool:
        return p // self._columns == q // self._columns

    def worth(self, seat: int, digit: int, own: float = 1, theirs: float = 1) -> float:
        """The sum over the seat's edges if it holds the digit. `own` and `theirs` say how often each end counts."""
        total = 0.0
        for near in self.around[seat]:
            weight = own / self.divisors[seat] + (theirs / self.divisors[near] if near < self.count else 0)
            total += weight * abs(digit - self.digits[near])
        return total

    def alone(self, seat: int, digit: int, own: float = 1, theirs: float = 1) -> float:
        """What this seat gains by taking the digit."""
        return self.worth(seat, digit, own, theirs) - self.worth(seat, self.digits[seat], own, theirs)

    def swap(self, p: int, q: int) -> None:
        self.digits[p], self.digits[q] = self.digits[q], self.digits[p]

    def change(self, seats: Iterable[int], p: int, q: int) -> float:
        """What swapping p and q does to the attention of these seats."""
        self.swap(p, q)
        change = self.change_so_far(seats)
        self.swap(p, q)
        return change

    def change_so_far(self, seats: Iterable[int]) -> float:
        return sum([self._attention(seat) - self._before[seat] for seat in seats if seat < self.count])

    def _attention(self, seat: int) -> float:
        digits = self.digits
        return self._scoring.attention(digits[seat], [digits[near] for near in self.around[seat]], self.divisors[seat])
