"""Time and memory, and how much more of them a slower language gets."""

from typing import NamedTuple

from gridlens.judge.orders import Language

BROWSER_SLOWDOWN = 3


class Limits(NamedTuple):
    seconds: float
    memory_mib: float

    def allowed_to(self, language: Language) -> "Limits":
        """The extra time and memory that Baekjoon gave. A command may be in any language."""
        if language == "java":
            return Limits(2 * self.seconds + 1, 2 * self.memory_mib + 16)
        if language in ("python", "command"):
            return Limits(3 * self.seconds + 2, 2 * self.memory_mib + 32)
        return self
