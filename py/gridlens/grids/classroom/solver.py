"""The best swap, with every seat in a lane of its own. docs/algorithms.md has the derivation.

In twelfths, the total attention is Σ weight·|x_p − x_q| over neighbouring seats p and q, where
weight = 12/deg(p) + 12/deg(q). Writing digit d into seat p, and nowhere else, moves that total by
gain(p, d). A swap is two such writes, gain(p, x_q) + gain(q, x_p). For neighbours, both writes count
their shared edge as lost, so 2·weight·|x_p − x_q| comes back. As this can only help, the best swap
either joins the best seats for some pair of digits, or is between neighbours.

The cost is O(cells) bit operations for each of the ten digits, done many at a time.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from gridlens.grids.grid import Cell, Grid
from gridlens.grids.lanes import Lanes, first_lanes, stripes

DIGITS = range(10)
UNIT = 12
"""Every attention is a whole number of twelfths, since a seat has at most four neighbours."""

# A seat's edges weigh at most 2·(6 + 12), in the middle of three seats, and no difference passes 9.
_LARGEST_GAIN = 9 * 36
# Lanes hold no negative numbers, so gains are stored plus this, which no `worth` below can pass.
_BIAS = 2 * _LARGEST_GAIN

_NOTHING = Lanes([])


class Swap(NamedTuple):
    gain: int
    first: Cell
    second: Cell


class Move(NamedTuple):
    """One seat taking another digit."""

    gain: int
    seat: Cell


class _Side(NamedTuple):
    """The neighbours in one direction: `step` lanes away from each of `seats`."""

    step: int
    seats: int
    weight: Lanes


def best_of(swaps: Iterable[Swap]) -> Swap | None:
    """The largest gain. Ties go to the first seat in reading order, then to the second."""
    return min(swaps, key=lambda swap: (-swap.gain, swap.first, swap.second), default=None)


class Seating:
    def __init__(self, grid: Grid) -> None:
        self._columns, self._count = grid.columns, len(grid.cells)
        self._everyone = first_lanes(self._count)
        digits = Lanes.from_bytes(grid.cells, bits=4)
        self._holding = [digits.equal_to(digit, self._everyone) for digit in DIGITS]
        self._at_most = list(accumulate(self._holding[:-1], or_))

        directions = _directions(grid)
        degree = sum((Lanes([seats]) for _, seats in directions), _NOTHING)
        self._share = Lanes.merged(
            Lanes.filled(UNIT // count, degree.equal_to(count, self._everyone)) for count in (1, 2, 3, 4)
        )
        self._sides = [
            _Side(step, seats, (self._share + self._share.ahead(step)).within(seats)) for step, seats in directions
        ]
        self._edges = [(side, side.weight * self._differences(side)) for side in self._sides if side.step > 0]
        self._gains = self._biased_gains()

    def total(self) -> int:
        return sum(worth.total() for _, worth in self._edges)

    def attentions(self) -> list[int]:
        differences = sum((self._differences(side).within(side.seats) for side in self._sides), _NOTHING)
        return (self._share * differences).to_list(self._count)

    def gains(self, digit: int) -> list[int]:
        """gain(p, digit) for every seat p."""
        return [gain - _BIAS for gain in self._gains[digit].to_list(self._count)]

    def best_swap(self) -> Swap | None:
        """None where no swap helps."""
        best = best_of([*self.swaps_as_if_apart(), *self.swaps_of_neighbours()])
        return best if best and best.gain > 0 else None

    def best_moves(self) -> dict[tuple[int, int], Move]:
        """For digits a ≠ b that are both in the class, the seat holding a that gains most from b."""
        present = [digit for digit in DIGITS if self._holding[digit]]
        moves = {}
        for held in present:
            for taken in present:
                if held != taken:
                    moves[held, taken] = self.best_move(held, taken)
        return moves

    def best_move(self, held: int, taken: int) -> Move:
        gain, lane = self._gains[taken].maximum(self._holding[held])
        return Move(gain - _BIAS, divmod(lane, self._columns))

    def swaps_as_if_apart(self) -> Iterator[Swap]:
        """The best swap for each pair of digits, leaving out the extra that neighbours get."""
        moves = self.best_moves()
        for (held, taken), there in moves.items():
            back = moves[taken, held]
            if there.seat < back.seat:
                yield Swap(there.gain + back.gain, there.seat, back.seat)

    def swaps_of_neighbours(self) -> Iterator[Swap]:
        """The best swap side by side, and the best one front to back."""
        for side, worth in self._edges:
            there = self._gain_from_neighbour(side.step)
            back = self._gain_from_neighbour(-side.step).ahead(side.step)
            gain, lane = (there + back + worth.doubled()).maximum(side.seats)
            yield Swap(gain - 2 * _BIAS, divmod(lane, self._columns), divmod(lane + side.step, self._columns))

    def _differences(self, side: _Side) -> Lanes:
        """|x_p − x_q| is the number of digits d for which just one of the two is at most d."""
        return sum((Lanes([mask ^ _ahead(mask, side.step)]) for mask in self._at_most), _NOTHING)

    def _biased_gains(self) -> list[Lanes]:
        """For each digit d, the vector of gain(p, d) + _BIAS."""
        whole = sum((side.weight for side in self._sides), _NOTHING)
        # worth[d] is what a seat's edges would be worth if it held d, plus an amount that depends on
        # the seat alone and cancels below. From d to d + 1, the edges to neighbours that hold at most d
        # grow by their weight, and the others shrink by it.
        worth = [Lanes.filled(_LARGEST_GAIN, self._everyone)]
        for mask in self._at_most:
            growing = sum((side.weight.within(_ahead(mask, side.step)) for side in self._sides), _NOTHING)
            worth.append(worth[-1] + growing.doubled() - whole)
        present = Lanes.merged(map(Lanes.within, worth, self._holding))
        offset = Lanes.filled(_BIAS, self._everyone) - present
        return [possible + offset for possible in worth]

    def _gain_from_neighbour(self, step: int) -> Lanes:
        """Each seat's biased gain from taking the digit that is `step` lanes away."""
        return Lanes.merged(map(Lanes.within, self._gains, (_ahead(mask, step) for mask in self._holding)))


def _ahead(mask: int, step: int) -> int:
    return mask >> step if step > 0 else mask << -step


def _directions(grid: Grid) -> list[tuple[int, int]]:
    """The step to the neighbour on each side, with the mask of the seats that have one there."""
    count = len(grid.cells)
    onward = [(1, stripes(grid.columns - 1, grid.columns, count)), (grid.columns, first_lanes(count - grid.columns))]
    back = [(-step, seats << step) for step, seats in onward]
    return [(step, seats) for step, seats in onward + back if seats]
