"""The problem as its statement tells it."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from gridlens.grids.grid import Grid
from gridlens.grids.rectangles.solver import VALUES


class Pick(NamedTuple):
    """Four lines, each numbered by how many rows or columns lie before it."""

    top: int
    bottom: int
    left: int
    right: int


def all_picks(side: int) -> Iterator[Pick]:
    line_pairs = list(combinations(range(side + 1), 2))
    return (Pick(*horizontal, *vertical) for horizontal in line_pairs for vertical in line_pairs)


def counts(board: Grid, pick: Pick) -> dict[int, int]:
    enclosed = b"".join(board.row(row)[pick.left : pick.right] for row in range(pick.top, pick.bottom))
    return {value: enclosed.count(value) for value in VALUES}


def score(board: Grid, pick: Pick) -> int:
    return sum(value * count**2 for value, count in counts(board, pick).items())


def brute_force(board: Grid) -> Fraction:
    scores = [score(board, pick) for pick in all_picks(board.rows)]
    return Fraction(sum(scores), len(scores))
