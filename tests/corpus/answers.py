"""The tests of a pack. They are made and solved once, since several test files need them."""

from functools import cache

from gridlens.checking.cases import pack_cases
from gridlens.problems import PROBLEMS


@cache
def pack(problem):
    return pack_cases(PROBLEMS[problem])
