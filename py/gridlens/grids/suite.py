"""The tests in the order they run: samples, edge cases, then from small to large. docs/tests.md has the design."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import count
from random import Random
from typing import NamedTuple

from gridlens.grids import patterns
from gridlens.grids.cases import Plan
from gridlens.grids.grid import Grid
from gridlens.grids.patterns import between, one_of
from gridlens.grids.problem import GridProblem
from gridlens.grids.result import Result

# The longest side of a random test, with how many there are. A first failure among the tiny ones is easy to read.
_RANDOM_TESTS = {3: 10, 8: 20, 20: 15}
SMALL_SIDE = max(_RANDOM_TESTS)
# Even in Python, a brute force is quick on these.
_MOST_SMALL_CELLS = 50

Group = str


class GridTest(NamedTuple):
    name: str
    rows: int
    columns: int
    group: str
    make: Callable[[], Grid]
    """A large grid is made only when its turn comes, and then kept. So is its answer."""
    solve: Callable[[], Result]

    @property
    def side(self) -> int:
        return max(self.rows, self.columns)

    @staticmethod
    def of(problem: GridProblem, name: str, grid: Grid, group: str | None = None) -> "GridTest":
        group = group or _group(problem, grid.rows, grid.columns)
        return GridTest(name, grid.rows, grid.columns, group, lambda: grid, cache(lambda: problem.solve(grid)))


@lru_cache(maxsize=4)
def cases(problem: GridProblem, seed: int = 0) -> Sequence[GridTest]:
    """The tests of a pack, and small ones besides: the covering ones, and random ones."""
    rng = Random(str(seed))
    extra = [_random_plan(problem, side, rng) for side, tests in _RANDOM_TESTS.items() for _ in range(tests)]
    return _in_order(problem, [*problem.cases.COVERING, *extra], seed)


def pack_cases(problem: GridProblem) -> list[GridTest]:
    """At most 100, with the samples first."""
    return _in_order(problem, [], seed=0)


def search_cases(problem: GridProblem, seed: int = 0, side: int | None = None) -> Iterator[GridTest]:
    """New tests without end, of every size or up to `side`. None repeats another, or one of `cases`."""
    unmade: dict[int, list[GridTest]] = {}
    for case in cases(problem, seed):
        unmade.setdefault(case.side, []).append(case)
    seen: set[int] = set()
    rng = Random(f"search {seed}")
    for turn in count(1):
        longest = problem.contest_side if turn % 16 == 0 else 64 if turn % 4 == 0 else 16 if turn % 2 else 8
        plan = _random_plan(problem, side or longest, rng)
        case = _planned(problem, plan, f"search {seed} {turn}")
        grid = case.make()
        seen.update(hash(fixed.make()) for fixed in unmade.pop(case.side, []))
        if hash(grid) not in seen:
            seen.add(hash(grid))
            yield case


def _in_order(problem: GridProblem, extra: Iterable[Plan], seed: int) -> list[GridTest]:
    samples = {Grid.sketch(sketch): f"sample-{number}" for number, sketch in enumerate(problem.samples, 1)}
    named = dict(samples)
    for name, grid in problem.cases.edge_cases():
        named.setdefault(grid, name)
    ordered = [
        GridTest.of(problem, name, grid, "samples" if grid in samples else "edge-cases") for grid, name in named.items()
    ]
    # A plan's place in this list seeds it, so a pack's tests are the same with the extra ones or without.
    plans = enumerate([*problem.cases.DESIGNED, *extra])
    for number, plan in sorted(plans, key=lambda numbered: numbered[1].rows * numbered[1].columns):
        case = _planned(problem, plan, f"{seed} {number}")
        if case.side > SMALL_SIDE:
            ordered.append(case)
        elif (grid := case.make()) not in named:
            named[grid] = case.name
            ordered.append(case)
    return ordered


def _planned(problem: GridProblem, plan: Plan, seed: str) -> GridTest:
    name, rows, columns, pattern = plan
    make = cache(lambda: pattern(rows, columns, problem.values, Random(seed)))
    solve = cache(lambda: problem.solve(make()))
    return GridTest(f"{name}-{rows}x{columns}", rows, columns, _group(problem, rows, columns), make, solve)


def _group(problem: GridProblem, rows: int, columns: int) -> str:
    if rows * columns <= _MOST_SMALL_CELLS:
        return "edge-cases" if min(rows, columns) == 1 else "small"
    return "medium" if rows * columns <= problem.medium_cells else "large"


def _random_plan(problem: GridProblem, longest: int, rng: Random) -> Plan:
    """The regular patterns have few grids of a size, so together they get one turn in six."""
    families = {"random": patterns.random, "few-values": patterns.few_values, **problem.cases.FAMILIES}
    name, pattern = one_of(list((problem.patterns if between(1, 6, rng) == 1 else families).items()), rng)
    longest = min(longest, problem.contest_side)
    # At the contest's limit, where arrays end, the very largest size gets a share of its own.
    at_limit = longest == problem.contest_side and between(1, 3, rng) == 1
    side = longest if at_limit else between(min(longest, longest // 3 + 1), longest, rng)
    other = one_of([between(1, min(3, side), rng), between(1, side, rng), side], rng)
    rows, columns = (side, side) if problem.square else one_of([(side, other), (other, side)], rng)
    return Plan(name, rows, columns, pattern)
