"""The registry of problems."""

from gridlens.errors import InputError, quote
from gridlens.grids.classroom import Classroom
from gridlens.grids.problem import GridProblem
from gridlens.grids.rectangles import Rectangles

__all__ = ["PROBLEMS", "GridProblem", "problem_named"]

PROBLEMS: dict[str, GridProblem] = {problem.name: problem for problem in (Rectangles(), Classroom())}


def problem_named(name: str) -> GridProblem:
    if name not in PROBLEMS:
        raise InputError(f"there is no problem called {quote(name)}. Choose {' or '.join(PROBLEMS)}.")
    return PROBLEMS[name]
