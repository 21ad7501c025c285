"""The registry of problems."""

from gridlens.errors import InputError, quote
from gridlens.grids.classroom import Classroom
from gridlens.grids.problem import Problem
from gridlens.grids.rectangles import Rectangles

__all__ = ["PROBLEMS", "Problem", "problem_named"]

PROBLEMS: dict[str, Problem] = {problem.name: problem for problem in (Rectangles(), Classroom())}


def problem_named(name: str) -> Problem:
    if name not in PROBLEMS:
        raise InputError(f"there is no problem called {quote(name)}. Choose {' or '.join(PROBLEMS)}.")
    return PROBLEMS[name]
