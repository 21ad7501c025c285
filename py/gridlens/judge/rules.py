"""The problem and the limits that a solution is judged by."""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from gridlens.judge.limits import BROWSER_SLOWDOWN, Limits
from gridlens.judge.orders import Language
from gridlens.judge.problem import Problem


class Rules(NamedTuple):
    problem: Problem
    time_limit: float | None = None
    """Replaces the language's own limit."""
    is_strict: bool = False
    """The contest's own limits, with no allowance for any language."""
    in_browser: bool = False
    width: int = 1
    """How many runs can go side by side."""
    clock: Callable[[], float] = monotonic

    def held_as(self, language: Language) -> Language:
        """The language whose limits a solution gets."""
        return "cpp" if self.is_strict else language

    def limits(self, language: Language) -> Limits:
        seconds, memory_mib = self.problem.limits_for(self.held_as(language))
        if self.time_limit:
            seconds = min(seconds, self.time_limit) if self.is_strict else self.time_limit
        elif self.in_browser:
            seconds *= BROWSER_SLOWDOWN
        return Limits(seconds, memory_mib)
