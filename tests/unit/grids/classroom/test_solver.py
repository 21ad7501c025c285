from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given, settings

from gridlens.grids.classroom import plain
from gridlens.grids.classroom.definition import brute_force, swapped, total_attention
from gridlens.grids.grid import Grid
from gridlens.grids.registry import PROBLEMS
from tests.grids import all_grids, contest_text, grids, mirrored, seeded_grid, upside_down

CLASSROOM = PROBLEMS["classroom"]


@pytest.mark.parametrize(
    ("rows", "columns", "values"),
    [
        (1, 1, range(10)),
        (2, 1, range(10)),
        (1, 3, range(10)),
        (2, 2, (0, 1, 4, 9)),
        (5, 1, (0, 4, 9)),
        (2, 3, (0, 5, 9)),
    ],
)
def test_all_tiny_classes(rows, columns, values):
    for grid in all_grids(rows, columns, values):
        assert CLASSROOM.solve(grid).value == brute_force(grid)


@settings(max_examples=60)
@given(grids("classroom", 5))
def test_the_swap_is_the_first_that_gains_the_answer(grid):
    result, before = CLASSROOM.solve(grid), total_attention(grid)
    gains = {pair: total_attention(swapped(grid, *pair)) - before for pair in combinations(grid.positions(), 2)}
    assert result.total == before
    assert result.value == max([0, *gains.values()]) == Fraction(plain.solve(contest_text("classroom", grid)))
    best = [pair for pair, gain in gains.items() if gain == result.value > 0]
    assert result.swap == (tuple((row + 1, column + 1) for row, column in best[0]) if best else None)


@given(grids("classroom", 10))
def test_flips_and_transposition_change_nothing(grid):
    results = map(CLASSROOM.solve, (grid, mirrored(grid), upside_down(grid), grid.transposed()))
    assert len({(result.value, result.total) for result in results}) == 1


@pytest.mark.parametrize("pattern", CLASSROOM.patterns)
def test_full_size_against_the_loops(pattern):
    for rows, columns in ((200, 200), (1, 200), (200, 2)):
        grid = CLASSROOM.generate(rows, columns, pattern)
        assert str(CLASSROOM.solve(grid)) == plain.solve(contest_text("classroom", grid))


def test_the_swap_gains_the_answer_in_a_large_class():
    grid = seeded_grid("classroom", 70, 90)
    result = CLASSROOM.solve(grid)
    seats = [(row - 1, column - 1) for row, column in result.swap]
    assert total_attention(swapped(grid, *seats)) - total_attention(grid) == result.value


def test_the_largest_class():
    # A lone nine's edges weigh 4·(1/4 + 1/4) in the middle, and most diagonally inside a corner.
    inside_a_corner = 2 * (Fraction(1, 4) + Fraction(1, 3)) + 2 * Fraction(1, 2)
    result = CLASSROOM.solve(Grid.uniform(1000, 1000, 0).changed({(500, 500): 9}))
    assert (result.value, result.swap) == (9 * (inside_a_corner - 2), ((2, 2), (501, 501)))
