"""The classes that break classroom solutions."""

from collections.abc import Iterator
from random import Random

from gridlens.grid import Cell, Grid
from gridlens.patterns import Pattern, alternating, below, draw
from gridlens.problems.classroom.definition import swapped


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

LARGE_TESTS = (
    (12, 15, "random"),
    (1, 200, "random"),
    (200, 1, "neighbour-swap"),
    (2, 200, "far-swap"),
    (200, 2, "extremes"),
    (40, 40, "neighbour-swap"),
    (100, 100, "random"),
    (199, 200, "far-swap"),
    (200, 200, "no-useful-swap"),
    (200, 200, "neighbour-swap"),
    (200, 200, "nearly-uniform"),
    (200, 200, "random"),
)


def edge_cases() -> Iterator[tuple[str, Grid]]:
    sketches = {
        "one-student": "7",
        "two-side-by-side": "09",
        "two-in-a-column": "0/9",
        "one-row": "009",
        "one-column": "0/0/9",
        "whole-answer": "00/99",
        "no-useful-swap": "09/90",
        "only-zeros": "000/000",
        "only-nines": "99/99/99",
        "leading-zeros": "019/005/870",
        "lone-nine": "900/000/000",
        "lone-zero": "999/999/990",
    }
    yield from ((name, Grid.sketch(sketch)) for name, sketch in sketches.items())
    places = {"first-corner": (0, 0), "border": (0, 1), "middle": (1, 1), "last-corner": (3, 2)}
    for place, (row, column) in places.items():
        side_by_side = _with_pair_exchanged(4, 4, (row, column), (row, column + 1))
        yield f"side-by-side-{place}", side_by_side
        yield f"front-to-back-{place}", side_by_side.transposed()
