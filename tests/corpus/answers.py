"""The tests as a judge holds them. Made once, since several test files need them."""

from functools import cache
from typing import NamedTuple

from gridlens.checking.cases import pack_cases
from gridlens.grid import Grid
from gridlens.problems import PROBLEMS
from gridlens.result import Result


class Answered(NamedTuple):
    name: str
    grid: Grid
    text: bytes
    result: Result


def answered(problem, name, grid):
    return Answered(name, grid, PROBLEMS[problem].write(grid), PROBLEMS[problem].solve(grid))


@cache
def pack(problem):
    return [answered(problem, case.name, case.make()) for case in pack_cases(PROBLEMS[problem])]
