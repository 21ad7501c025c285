"""The swaps in a grid that gain a given amount."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cached_property
from itertools import combinations, islice
from typing import NamedTuple

from gridlens.grids.classroom.definition import neighbours
from gridlens.grids.classroom.solver import UNIT, Seating
from gridlens.grids.diagnosis import Observation, Printed
from gridlens.grids.grid import Cell, Grid, to_one_based

_MOST_SWAPS = 12


class Swap(NamedTuple):
    """`first` comes before `second` in reading order."""

    grid: Grid
    first: Cell
    second: Cell

    @property
    def distance(self) -> int:
        return abs(self.first[0] - self.second[0]) + abs(self.first[1] - self.second[1])

    def __str__(self) -> str:
        return f"{to_one_based(self.first)} with {to_one_based(self.second)}"


def in_twelfths(printed: Printed) -> int | None:
    """None for a number that no gain can be."""
    twelfths = round(printed.value * UNIT)
    return twelfths if printed.matches(Fraction(twelfths, UNIT)) else None


class Swaps:
    """The swaps of unequal digits."""

    def __init__(self, grid: Grid) -> None:
        self._grid, seating = grid, Seating(grid)
        digits = sorted(set(grid.cells))
        gains = {digit: seating.gains(digit) for digit in digits}
        # For the digit held and the digit taken: the seats, by what they gain.
        self._moves: dict[tuple[int, int], dict[int, list[int]]] = {}
        for held in digits:
            seats = [seat for seat, digit in enumerate(grid.cells) if digit == held]
            for taken in digits:
                by_gain = self._moves[held, taken] = defaultdict(list)
                for seat in seats if held != taken else ():
                    by_gain[gains[taken][seat]].append(seat)
        self._pairs = list(combinations(digits, 2))

        self._of_neighbours: dict[int, list[tuple[int, int]]] = defaultdict(list)
        cells, shares = grid.cells, _shares(grid)
        for step in {1, grid.columns}:
            for p, q in enumerate(range(step, len(cells))):
                if cells[p] != cells[q] and (step == grid.columns or q % grid.columns):
                    edge = (shares[p] + shares[q]) * abs(cells[p] - cells[q])
                    self._of_neighbours[gains[cells[q]][p] + gains[cells[p]][q] + 2 * edge].append((p, q))

    def gaining(self, twelfths: int) -> Iterator[Swap]:
        for a, b in self._pairs:
            for gain, seats in self._moves[a, b].items():
                for q in self._moves[b, a].get(twelfths - gain, ()):
                    yield from (swap for p in seats if (swap := self._swap(p, q)).distance > 1)
        yield from (self._swap(p, q) for p, q in self._of_neighbours.get(twelfths, ()))

    def _swap(self, p: int, q: int) -> Swap:
        return Swap(self._grid, divmod(min(p, q), self._grid.columns), divmod(max(p, q), self._grid.columns))


class Searched:
    """A run, with the swaps that it seems to have found and missed."""

    def __init__(self, seen: Observation) -> None:
        self.seen, self._gain = seen, in_twelfths(seen.printed)

    @cached_property
    def _swaps(self) -> Swaps:
        return Swaps(self.seen.grid)

    @cached_property
    def found(self) -> list[Swap]:
        """Some of the swaps that gain what was printed."""
        return list(islice(self._swaps.gaining(self._gain), _MOST_SWAPS)) if self._gain else []

    @cached_property
    def missed(self) -> list[Swap]:
        """Some of the best swaps."""
        return list(islice(self._swaps.gaining(int(self.seen.answer.value * UNIT)), _MOST_SWAPS))

    @property
    def is_real(self) -> bool:
        """Printing 0 is choosing no swap."""
        return self._gain == 0 or (self.seen.printed.value < self.seen.answer.value and bool(self.found))

    def must_have_found(self, holds: Callable[[Swap], bool]) -> bool:
        return 0 < len(self.found) < _MOST_SWAPS and all(map(holds, self.found))

    def must_have_reached(self, measure: Callable[[Swap], int], start: int) -> bool:
        return self.must_have_found(lambda swap: measure(swap) >= start)


def _shares(grid: Grid) -> list[int]:
    """Twelve over each seat's number of neighbours."""

    def in_row(row: int) -> list[int]:
        return [UNIT // max(1, len(neighbours(grid, (row, column)))) for column in range(grid.columns)]

    return in_row(0) if grid.rows == 1 else in_row(0) + in_row(1) * (grid.rows - 2) + in_row(grid.rows - 1)
