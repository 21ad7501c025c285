"""A right program, or a wrong one made from it by one realistic edit, with what the judge should say of it."""

from pathlib import Path
from typing import NamedTuple

import gridlens

FRACTION, DECIMAL = (False,), (True,)
CRASH = "runtime-error"


class Solution(NamedTuple):
    problem: str
    path: Path
    max_size: int | None = None
    """For a brute force."""
    modes: tuple[bool, ...] = FRACTION
    """The values of `decimal` for which the rest holds. A program with both modes has a constant, DECIMAL."""
    edit: tuple[str, str] | None = None
    verdict: str = "accepted"
    causes: tuple[str, ...] = ()
    """The hint that it gets, then others that are true of it, which fewer runs may lead to."""
    words: str = ""
    """What the hint must say."""
    time_limit: float | None = None
    needs_process: bool = False
    """Other Python runs inside the tests' own process, which is ten times as quick."""

    @property
    def source(self):
        text = self.path.read_text("utf-8")
        if self.edit is None:
            return text
        assert self.edit[0] in text, self.edit[0]
        return text.replace(*self.edit)

    def edited(self, old, new, causes, words="", verdict="wrong-answer", **changes):
        return self._replace(edit=(old, new), causes=tuple(causes.split()), words=words, verdict=verdict, **changes)


def _program(name, max_size=None, modes=FRACTION):
    return Solution(
        name.partition("_")[0].partition(".")[0], Path(__file__).parent / "programs" / name, max_size, modes
    )


def _plain(problem):
    return Solution(problem, Path(gridlens.__file__).parent / "grids" / problem / "plain.py")


RIGHT = {
    "rectangles-loops": _plain("rectangles"),
    "rectangles-by-rows": _program("rectangles_by_rows.py")._replace(needs_process=True),
    "rectangles-prefix": _program("rectangles_prefix.py", 12, FRACTION + DECIMAL),
    "rectangles-chances": _program("rectangles_chances.py", 30, FRACTION + DECIMAL),
    "rectangles-pairs": _program("rectangles_pairs.py", 130, FRACTION + DECIMAL),
    "rectangles-large": _program("rectangles_large.py", None, FRACTION + DECIMAL),
    "rectangles-c++": _program("rectangles.cpp"),
    "classroom-loops": _plain("classroom"),
    "classroom-in-a-thread": _program("classroom_in_a_thread.py")._replace(needs_process=True),
    "classroom-k-best": _program("classroom_k_best.py"),
    "classroom-brute": _program("classroom_brute.py", 8, FRACTION + DECIMAL),
    "classroom-candidates": _program("classroom_candidates.py", None, FRACTION + DECIMAL),
    "classroom-table": _program("classroom_table.py", None, FRACTION + DECIMAL),
    "classroom-kinds": _program("classroom_kinds.py", None, FRACTION + DECIMAL),
    "classroom-c++": _program("classroom.cpp"),
}
