"""Classes built around one swap, so that it is the only best one and hard to find by a short cut.

Most start from a checkerboard of a low and a high digit, where no swap helps. A seat is *out of step* when it
holds a high digit in a low place, or the reverse. Gains below are in twelfths, for digits that differ by 1.
"""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from gridlens.grids.classroom.definition import neighbours
from gridlens.grids.classroom.solver import DIGITS, UNIT
from gridlens.grids.grid import Cell, Grid
from gridlens.grids.patterns import alternating, below, draw, one_of


class TargetSwap(NamedTuple):
    """The swap that is to be the best."""

    rows: int
    columns: int
    first: Cell
    second: Cell
    digits: tuple[int, int]
    """What the first and the second seat hold."""
    spread: int = 0
    """How far the checkerboard's digits lie outside those two."""

    def transposed(self) -> "TargetSwap":
        return TargetSwap(self.columns, self.rows, self.first[::-1], self.second[::-1], self.digits, self.spread)

    def out_of_step(self, seat: Cell) -> int:
        return self.digits[(seat[0] + seat[1] + self.first[0] + self.first[1]) % 2]

    def checkerboard(self) -> Grid:
        low, high = max(DIGITS[0], min(self.digits) - self.spread), min(DIGITS[-1], max(self.digits) + self.spread)
        starts_low = self.out_of_step((0, 0)) == max(self.digits)
        return alternating(self.rows, self.columns, *((low, high) if starts_low else (high, low)))

    def seated(self) -> dict[Cell, int]:
        return {self.first: self.digits[0], self.second: self.digits[1]}


Design = Callable[[TargetSwap, Random], Grid]


def among_triples(target: TargetSwap, rng: Random) -> Grid:
    """The two seats are out of step, and so are rows of three seats all over the class.

    In the digit table the ends of a triple gain 12, which no seat of a swap of neighbours beats, and they have
    the same surroundings. But no swap within or between triples gains over 24, while the target gains at least 25.
    """
    if target.rows >= 3 and (target.columns < 3 or target.first[1] == target.second[1]):
        return _with_triples(target.transposed(), rng).transposed()
    return _with_triples(target, rng)


def _with_triples(target: TargetSwap, rng: Random) -> Grid:
    # No triple lies or ends one step from a wall, where seats weigh more.
    rows = {0, *range(3, target.rows - 3, 2), target.rows - 1 if target.rows > 3 else 0}
    # In a single row, a gap of two between triples would itself be a pair out of step.
    gap = 4 if target.rows == 1 else 2
    starts = [*range(0, target.columns - 5 - gap, 3 + gap), target.columns - 3] if target.columns > 4 else []
    # Away from the walls the ends only tie with the target. A milder middle seat puts them ahead, if digits allow.
    seats = target.first, target.second
    off_the_walls = all(_is_inside(target, seat, 1) for seat in seats)
    can_lead = off_the_walls and abs(target.digits[0] - target.digits[1]) > 2
    # One step from a wall the target gains 38, so it can also hide among lighter pairs just like it.
    has_twins = off_the_walls and not any(_is_inside(target, seat, 2) for seat in seats)
    clear, changes = _near(seats, gap), target.seated()
    for row in sorted(rows):
        for start in starts:
            left, middle, right = (row, start), (row, start + 1), (row, start + 2)
            if left not in clear and middle not in clear and right not in clear:
                end, centre = target.out_of_step(left), target.out_of_step(middle)
                changes[left], changes[middle] = end, centre
                if has_twins and below(2, rng):
                    continue
                changes[right] = end
                if can_lead and below(2, rng):
                    changes[middle] += 1 if end > centre else -1
    return target.checkerboard().changed(changes)


def among_blocks(target: TargetSwap, rng: Random) -> Grid:
    """A 2 x 2 block from the first seat on is out of step, among 3 x 3 blocks.

    No seat gains from the other digit, so the digit table sees nothing. Only neighbours in the small block do.
    """
    small = _block(target, target.first, 2)
    clear, seats = _near(small), list(small)
    for row in range(2, target.rows - 4, 5):
        for column in range(2, target.columns - 4, 5):
            if clear.isdisjoint(large := _block(target, (row, column), 3)):
                seats += large
    return target.checkerboard().changed({seat: target.out_of_step(seat) for seat in seats})


def among_lighter_seats(target: TargetSwap, rng: Random) -> Grid:
    """The two seats are out of step, and so are many lone seats whose edges weigh a little less.

    These show the same digits all round. Only the neighbours' own numbers of neighbours tell them from the target.
    """
    grid, changes = target.checkerboard(), target.seated()
    heaviest = {digit: _weight(target, seat) for seat, digit in changes.items()}
    clear = _near(changes)
    for _ in range(min(target.rows * target.columns // 2, 1200)):
        seat = seat_often_near_a_wall(target.rows, target.columns, rng)
        if seat not in clear and _weight(target, seat) < heaviest.get(target.out_of_step(seat), 0):
            changes[seat] = target.out_of_step(seat)
            clear |= _near([seat])
    return grid.changed(changes)


def among_middle_digits(target: TargetSwap, rng: Random) -> Grid:
    """Each of the two seats has its own digit all round, and the rest are random digits between theirs.

    The seats need not be of opposite colours, as on a checkerboard, so they can be diagonal or share a neighbour.
    """
    low, high = sorted(target.digits)
    middle = range(low + 1 + target.spread, high - target.spread) or range(low, high + 1)
    grid = Grid(target.rows, target.columns, draw(target.rows * target.columns, middle, rng))
    here, there = set(neighbours(grid, target.first)), set(neighbours(grid, target.second))
    around = dict.fromkeys(here - there, target.digits[0]) | dict.fromkeys(there - here, target.digits[1])
    return grid.changed(around | target.seated())


def among_loners(target: TargetSwap, rng: Random) -> Grid:
    """All hold the second digit but for a few who sit alone, and the first is the loner on the lightest seat.

    That seat loses nearly all that the second one gains. Every other seat as heavy as the second has a loner.
    """
    grid = Grid.uniform(target.rows, target.columns, target.digits[1])
    lightest, heaviest = _weight(target, target.first), _weight(target, target.second)
    rivals = [(row, column) for row in (1, target.rows - 2) for column in (1, target.columns - 2)]
    loners = {target.first} | {
        seat for seat in rivals if min(target.rows, target.columns) > 4 and seat != target.second
    }
    clear = _near([*loners, target.second])
    for _ in range(max(target.rows, target.columns)):
        seat = seat_often_near_a_wall(target.rows, target.columns, rng)
        if seat not in clear and lightest < _weight(target, seat) <= heaviest:
            loners.add(seat)
            clear |= _near([seat])
    return grid.changed(dict.fromkeys(loners, target.digits[0]))


def seat_often_near_a_wall(rows: int, columns: int, rng: Random) -> Cell:
    row, column = (
        one_of([0, 1, -2, -1], rng) % length if below(3, rng) == 0 else below(length, rng) for length in (rows, columns)
    )
    return row, column


def _weight(target: TargetSwap, seat: Cell) -> int:
    """Of all the seat's edges: 20 in a corner, 23 on a border, 24 deep inside, and 25 or 26 next to lighter seats."""
    if min(target.rows, target.columns) > 2 and _is_inside(target, seat, 2):
        return 2 * UNIT
    room = Grid(target.rows, target.columns, b"")
    return UNIT + sum(UNIT // len(neighbours(room, other)) for other in neighbours(room, seat))


def _is_inside(target: TargetSwap, seat: Cell, steps: int) -> bool:
    """Whether it is that far from every wall, but for the long walls of a thin class."""
    (row, column), rows, columns = seat, target.rows, target.columns
    return (rows < 3 or steps <= row < rows - steps) and (columns < 3 or steps <= column < columns - steps)


def _block(target: TargetSwap, corner: Cell, side: int) -> list[Cell]:
    rows, columns = range(target.rows)[corner[0] :][:side], range(target.columns)[corner[1] :][:side]
    return [(row, column) for row in rows for column in columns]


def _near(seats: Iterable[Cell], steps: int = 2) -> set[Cell]:
    return {
        (row + down, column + across)
        for row, column in seats
        for down in range(-steps, steps + 1)
        for across in range(abs(down) - steps, steps - abs(down) + 1)
    }
