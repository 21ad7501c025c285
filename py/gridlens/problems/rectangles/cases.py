"""The boards that break rectangles solutions."""

from collections.abc import Iterator
from random import Random

from gridlens.grid import Grid
from gridlens.patterns import Pattern
from gridlens.problems.rectangles.solver import VALUES


def _largest_total(rows: int, columns: int, values: range, chance: Random) -> Grid:
    return Grid.uniform(rows, columns, values[-1])


def _large_numerator(rows: int, columns: int, values: range, chance: Random) -> Grid:
    """Nearly the largest total, with one odd cell so that the fraction hardly reduces."""
    return _largest_total(rows, columns, values, chance).changed({(min(1, rows - 1),) * 2: values[0]})


HARD_PATTERNS: dict[str, Pattern] = {"largest-total": _largest_total, "large-numerator": _large_numerator}

LARGE_TESTS = (
    (16, 16, "random"),
    (40, 40, "large-numerator"),
    (100, 100, "random"),
    (200, 200, "large-numerator"),
    (450, 450, "largest-total"),
    (999, 999, "nearly-uniform"),
    (1000, 1000, "large-numerator"),
    (1000, 1000, "random"),
)


def edge_cases() -> Iterator[tuple[str, Grid]]:
    for value in VALUES:
        yield f"one-cell-{value}", Grid.uniform(1, 1, value)
    yield "all-different", Grid.sketch("12/34")
    yield "equal-in-a-row", Grid.sketch("55/12")
    yield "equal-in-a-column", Grid.sketch("51/52")
    yield "equal-on-the-diagonal", Grid.sketch("41/24")
    yield "equal-on-the-other-diagonal", Grid.sketch("14/42")
    yield "whole-answer", Grid.uniform(2, 2, 5)
    yield "only-ones", Grid.uniform(3, 3, 1)
    yield "only-fives", Grid.uniform(3, 3, 5)
    yield "odd-centre", Grid.sketch("555/515/555")
    yield "every-value", Grid.sketch("125/441/322")
