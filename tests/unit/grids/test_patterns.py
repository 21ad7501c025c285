from hashlib import sha256
from itertools import product
from random import Random

import pytest

from gridlens.grids.reading import read
from gridlens.grids.registry import PROBLEMS
from tests.pinned import PATTERN_DIGESTS, SEED, SIDE

EVERY_PATTERN = [(problem, pattern) for problem in PROBLEMS.values() for pattern in problem.patterns]
CLASSROOM = PROBLEMS["classroom"]


@pytest.mark.parametrize(("problem", "pattern"), EVERY_PATTERN)
def test_generated_input_is_strictly_valid(problem, pattern):
    shapes = [(1, 1), (2, 2), (7, 7)] + [(1, 2), (1, 9), (9, 1), (8, 1), (3, 8)] * (not problem.square)
    for rows, columns in shapes:
        grid = problem.generate(rows, columns, pattern, seed=rows)
        assert (grid.rows, grid.columns) == (rows, columns)
        assert read(problem.write(grid), strict=True).grid == grid


@pytest.mark.parametrize(("problem", "pattern"), EVERY_PATTERN)
def test_a_seed_keeps_its_bytes(problem, pattern):
    text = problem.write(problem.generate(SIDE, SIDE, pattern, SEED))
    assert sha256(text).hexdigest()[:16] == PATTERN_DIGESTS[problem.name][pattern]


def test_seeds_differ_and_use_every_value():
    grids = {CLASSROOM.generate(20, 20, "random", seed) for seed in (-1, 0, 1)}
    assert len(grids) == 3
    assert all(set(grid.cells) == set(range(10)) for grid in grids)


@pytest.mark.parametrize("seed", range(8))
def test_hard_classes_are_what_their_names_say(seed):
    def distance(pattern):
        (row, column), (other_row, other_column) = CLASSROOM.solve(CLASSROOM.generate(9, 12, pattern, seed)).swap
        return abs(row - other_row) + abs(column - other_column)

    assert CLASSROOM.solve(CLASSROOM.generate(9, 12, "no-useful-swap", seed)).swap is None
    assert distance("neighbour-swap") == 1
    assert distance("far-swap") >= 18


@pytest.mark.parametrize(
    ("problem", "family"), [(problem, family) for problem in PROBLEMS.values() for family in problem.cases.FAMILIES]
)
def test_a_family_fits_every_small_shape(problem, family):
    for rows, columns in product(range(1, 10), repeat=2):
        if rows == columns or not problem.square:
            grid = problem.cases.FAMILIES[family](rows, columns, problem.values, Random(rows * columns))
            assert (grid.rows, grid.columns, len(grid.cells)) == (rows, columns, rows * columns)
            assert set(grid.cells) <= set(problem.values)
