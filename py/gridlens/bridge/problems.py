"""The problems that a request may name: a built-in one by its name, and an own one by its id, `own:HASH:NAME`.

The page keeps an own problem's files. A request that names one which is not held here is answered with "lacking", and
the page then sends the files and asks again. So a worker may forget a problem, or be replaced, at any time.
"""

from gridlens.bridge.wire import NotHeld
from gridlens.grids.adapter import GridAdapter
from gridlens.grids.registry import PROBLEMS
from gridlens.judge.problem import Problem

_MOST_HELD = 4
# Each holds its answers and its generated inputs. The one that was used last comes last.
_held: dict[str, Problem] = {}


def find_problem(problem: str, decimal: bool = False, max_size: int | None = None) -> Problem:
    if problem in PROBLEMS:
        return GridAdapter(PROBLEMS[problem], decimal, max_size)
    if problem not in _held:
        raise NotHeld(problem)
    _held[problem] = _held.pop(problem)
    return _held[problem]


def name_of(problem: str) -> str:
    """The problem's name in reports and marks."""
    return problem.split(":", 2)[-1]


def keep(problem: str, opened: Problem) -> None:
    _held.setdefault(problem, opened)
    while len(_held) > _MOST_HELD:
        del _held[next(iter(_held))]
