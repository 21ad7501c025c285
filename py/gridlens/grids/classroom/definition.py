"""The problem as its statement tells it."""

from fractions import Fraction
from itertools import combinations

from gridlens.grids.grid import Cell, Grid


def neighbours(grid: Grid, seat: Cell) -> list[Cell]:
    row, column = seat
    around = [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]
    return [(r, c) for r, c in around if 0 <= r < grid.rows and 0 <= c < grid.columns]


def differences(grid: Grid, seat: Cell) -> list[int]:
    return [abs(grid.at(seat) - grid.at(other)) for other in neighbours(grid, seat)]


def attention(grid: Grid, seat: Cell) -> Fraction:
    gaps = differences(grid, seat)
    return Fraction(sum(gaps), len(gaps)) if gaps else Fraction(0)


def total_attention(grid: Grid) -> Fraction:
    return sum((attention(grid, seat) for seat in grid.positions()), Fraction(0))


def swapped(grid: Grid, first: Cell, second: Cell) -> Grid:
    return grid.changed({first: grid.at(second), second: grid.at(first)})


def brute_force(grid: Grid) -> Fraction:
    before = total_attention(grid)
    after = (total_attention(swapped(grid, *seats)) for seats in combinations(grid.positions(), 2))
    return max([before, *after]) - before
