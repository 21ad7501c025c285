"""The tests of a pack. They are made and solved once, since several test files need them."""

from functools import cache

from gridlens.grids.registry import PROBLEMS
from gridlens.grids.suite import pack_cases


@cache
def pack(problem):
    return pack_cases(PROBLEMS[problem])
