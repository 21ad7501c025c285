"""Wrong solutions with known causes: each is a right program with one realistic edit. They run in this process."""

import sys
import traceback
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from gridlens.checking.engine import Check
from gridlens.checking.judging import Outcome
from gridlens.problems import PROBLEMS
from tests.jobs import drive

# These only say which part of a solution is at fault.
GENERAL_CAUSES = {"wrong-scoring", "misses-swaps", "wrong-total", "not-a-number"}

_LARGEST_SIDES = {"classroom_brute": 8, "rectangles_prefix": 12, "rectangles_pairs": 130}


class Mistake(NamedTuple):
    program: str
    old: str
    new: str
    causes: str
    """The ids of the hints that are true of it, with spaces between."""
    words: str = ""
    """What the hint must say."""
    modes: tuple[bool, ...] = (False, True)
    """Whether it is wrong without decimal mode, and with it."""

    @property
    def source(self):
        text = (Path(__file__).parent / "programs" / f"{self.program}.py").read_text("utf-8")
        assert self.old in text, self.old
        return text.replace(self.old, self.new)

    def report(self, decimal):
        code = compile(self.source, self.program, "exec")
        problem = PROBLEMS[self.program.partition("_")[0]]
        # With a clock that stands still, no result depends on the machine's speed.
        check = Check(problem, decimal, _LARGEST_SIDES.get(self.program), clock=lambda: 0)
        return drive(check.run(), lambda trial: _run(code, trial.text, decimal))

    def is_explained_by(self, hint):
        return hint is not None and hint.id in self.causes.split() and self.words in hint.text


FRACTION, DECIMAL = (False,), (True,)


def _run(code, text, decimal):
    arguments = ["solution.py", *["--decimal"] * decimal]
    with patch.multiple(sys, stdin=StringIO(text.decode()), argv=arguments), redirect_stdout(StringIO()) as out:
        try:
            exec(code, {"__name__": "__main__"})
        except Exception as error:
            return Outcome("crashed", out.getvalue(), "".join(traceback.format_exception_only(error)))
    return Outcome("finished", out.getvalue())
