"""Exact answers to two grid contest problems.

The public interface is what `__all__` lists. Every submodule is private and may change.

>>> result = solve("2\\n1 1\\n1 2\\n")
>>> result.value, str(result)
(Fraction(10, 3), '10/3')
"""

from gridlens.errors import InputError
from gridlens.grids.reading import read as _read
from gridlens.grids.result import Result

__all__ = ["InputError", "Result", "solve"]
__version__ = "1.3.0"


def solve(text_or_bytes: str | bytes, problem: str | None = None) -> Result:
    """Read one contest input and solve it, or raise `InputError`.

    `problem` is "rectangles" or "classroom". Without it, the size line decides.
    """
    return _read(text_or_bytes, problem).solve()
