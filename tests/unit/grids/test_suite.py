from itertools import islice

import pytest

from gridlens.grids.grid import Grid
from gridlens.grids.reading import read
from gridlens.grids.registry import PROBLEMS
from gridlens.grids.suite import cases, pack_cases, search_cases

pytestmark = pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)


def grids(listed):
    return [case.make() for case in listed]


def is_valid(problem, case):
    grid = case.make()
    return read(problem.write(grid), strict=True).grid == grid and case.side == max(grid.rows, grid.columns)


def test_a_pack_has_at_most_100_tests_and_begins_with_the_samples(problem):
    packed = pack_cases(problem)
    assert len(packed) <= 100
    samples = [(f"sample-{number}", Grid.sketch(sketch)) for number, sketch in enumerate(problem.samples, 1)]
    assert [(case.name, case.make()) for case in packed[: len(samples)]] == samples
    assert sum(case.group == "samples" for case in packed) == len(samples)


def test_check_runs_the_pack_and_only_small_tests_besides(problem):
    checked, packed = grids(cases(problem)), set(grids(pack_cases(problem)))
    assert len(set(checked)) == len(checked)
    assert packed < set(checked)
    assert all(len(grid.cells) <= 400 for grid in set(checked) - packed)


def test_the_tests_are_valid_and_grow(problem):
    listed = cases(problem)
    assert all(is_valid(problem, case) for case in listed)
    sizes = [len(grid.cells) for grid in grids(listed)]
    first_large = next(index for index, size in enumerate(sizes) if size > 16)
    assert sizes[first_large:] == sorted(sizes[first_large:])


def test_a_seed_gives_its_own_tests_both_small_and_large(problem):
    one, again, other = (grids(cases(problem, seed)) for seed in (1, 1, -1))
    assert one == again
    sides = [grid.rows for grid in set(one) - set(other)]
    assert len(sides) > 60
    assert max(sides) == problem.contest_side


def test_the_search_is_new_valid_mostly_small_and_from_every_family(problem):
    found = list(islice(search_cases(problem, 3), 400))
    assert len(set(grids(found)) - set(grids(cases(problem, 3)))) == 400
    assert all(is_valid(problem, case) for case in found)
    assert sum(case.side <= 16 for case in found) > 250
    assert any(case.side == problem.contest_side for case in found)
    assert {case.name.rpartition("-")[0] for case in found} >= set(problem.cases.FAMILIES)
    assert grids(islice(search_cases(problem, 4), 5)) != grids(found[:5])
