"""The tests, in the order they run: samples, edge cases, small seeded grids, then large ones."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, cycle, islice
from random import Random
from typing import NamedTuple

from gridlens.grid import Grid
from gridlens.patterns import below, draw
from gridlens.problems import Problem

SMALL_TESTS = 140
_LARGEST_SMALL_SIDE = 8


class Case(NamedTuple):
    name: str
    side: int
    """The longer side."""
    make: Callable[[], Grid]
    """Large grids are made only when their turn comes."""
    is_sample: bool = False


def cases(problem: Problem, seed: int = 0, small_tests: int = SMALL_TESTS) -> list[Case]:
    samples = {Grid.sketch(sketch): f"sample-{number}" for number, sketch in enumerate(problem.samples, 1)}
    named = dict(samples)
    for name, grid in [*problem.cases.edge_cases(), *_small_grids(problem, seed, small_tests)]:
        named.setdefault(grid, name)
    small = [Case(name, max(grid.rows, grid.columns), _constant(grid), grid in samples) for grid, name in named.items()]
    large = [
        Case(f"{pattern}-{rows}x{columns}", max(rows, columns), partial(problem.generate, rows, columns, pattern, seed))
        for rows, columns, pattern in problem.cases.LARGE_TESTS
    ]
    return small + large


def pack_cases(problem: Problem) -> list[Case]:
    """At most 100, with the samples first."""
    return cases(problem, small_tests=30)


def search_cases(problem: Problem, seed: int = 0) -> Iterator[Case]:
    """Fresh tests without end."""
    seen = {case.make() for case in cases(problem, seed) if case.side <= _LARGEST_SMALL_SIDE}
    for turn in count(1):
        for name, grid in _small_grids(problem, hash((seed, turn)), SMALL_TESTS):
            if grid not in seen:
                yield Case(name, max(grid.rows, grid.columns), _constant(grid))


def _constant(grid: Grid) -> Callable[[], Grid]:
    return lambda: grid


def _small_grids(problem: Problem, seed: int, count: int) -> Iterator[tuple[str, Grid]]:
    """Half of them have at most nine cells, so that a first failure is already easy to read."""
    chance = Random(str(seed))
    sides = range(1, _LARGEST_SMALL_SIDE + 1)
    shapes = [(rows, columns) for rows in sides for columns in sides if rows == columns or not problem.square]
    tiny = [shape for shape in shapes if 2 < shape[0] * shape[1] <= 9]
    larger = [shape for shape in shapes if shape[0] * shape[1] > 9]
    chosen = [*islice(cycle(tiny), count // 2), *(larger[below(len(larger), chance)] for _ in range(count // 2))]
    patterns = cycle(problem.patterns)
    for index, (rows, columns) in enumerate(sorted(chosen, key=lambda shape: shape[0] * shape[1])):
        if index % 5 == 4:
            kind = next(patterns)
            grid = problem.generate(rows, columns, kind, below(2**32, chance))
        else:
            # Few values make ties and equal neighbours common.
            kind, values = (
                ("random", problem.values) if index % 5 < 2 else ("few-values", draw(3, problem.values, chance))
            )
            grid = Grid(rows, columns, draw(rows * columns, values, chance))
        yield f"{kind}-{rows}x{columns}", grid
