"""What a solution is held to."""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from gridlens.grids.registry import GridProblem
from gridlens.judge.orders import Language

BROWSER_SLOWDOWN = 3


class Limits(NamedTuple):
    seconds: float
    memory_mib: float


class _Allowance(NamedTuple):
    more_seconds: int
    times_seconds: int
    more_mib: int
    times_mib: int


# What the original judge gave slower languages.
_ALLOWANCES: dict[Language, _Allowance] = {
    "java": _Allowance(1, 2, 16, 2),
    "python": _Allowance(2, 3, 32, 2),
    "command": _Allowance(2, 3, 32, 2),
}
_NO_ALLOWANCE = _Allowance(0, 1, 0, 1)


class Rules(NamedTuple):
    problem: GridProblem
    decimal: bool = False
    max_size: int | None = None
    seed: int = 0
    time_limit: float | None = None
    """In place of the language's."""
    is_strict: bool = False
    """The contest's own limits, with no allowance for any language."""
    in_browser: bool = False
    width: int = 1
    """How many runs can go side by side."""
    clock: Callable[[], float] = monotonic

    def limits(self, language: Language) -> Limits:
        allowance = _NO_ALLOWANCE if self.is_strict else _ALLOWANCES.get(language, _NO_ALLOWANCE)
        seconds = self.problem.contest_seconds * allowance.times_seconds + allowance.more_seconds
        if self.time_limit:
            seconds = min(seconds, self.time_limit) if self.is_strict else self.time_limit
        elif self.in_browser:
            seconds *= BROWSER_SLOWDOWN
        return Limits(seconds, self.problem.contest_memory_mib * allowance.times_mib + allowance.more_mib)

    def admits(self, side: int) -> bool:
        return self.max_size is None or side <= self.max_size
