"""Wrong solutions with known causes: each is a right program with one realistic edit. Python runs in-process."""

import subprocess
import sys
import traceback
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from gridlens.checking.engine import Check
from gridlens.checking.judging import Outcome
from gridlens.cli.process import run_solution
from gridlens.problems import PROBLEMS
from tests.jobs import drive

# These only say which part of a solution is at fault.
GENERAL_CAUSES = {"wrong-scoring", "misses-swaps", "wrong-total", "not-a-number"}

_LARGEST_SIDES = {"classroom_brute": 8, "rectangles_prefix": 12, "rectangles_chances": 30, "rectangles_pairs": 130}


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

    def report(self, decimal):
        [path] = (Path(__file__).parent / "programs").glob(f"{self.program}.*")
        text = path.read_text("utf-8")
        assert self.old in text, self.old
        source, arguments = text.replace(self.old, self.new), ["--decimal"] * decimal
        problem = PROBLEMS[self.program.partition("_")[0]]
        # With a clock that stands still, no result depends on the machine's speed.
        trials = Check(problem, decimal, _LARGEST_SIDES.get(self.program), clock=lambda: 0).run()
        if path.suffix == ".py":
            code = compile(source, self.program, "exec")
            return drive(trials, lambda trial: _run(code, trial.text, arguments))
        with TemporaryDirectory() as folder:
            program = f"{folder}/solution"
            subprocess.run(["g++", "-O2", "-w", "-xc++", "-o", program, "-"], input=source.encode(), check=True)
            return drive(trials, lambda trial: run_solution([program, *arguments], trial.text, 5))

    def is_explained_by(self, hint):
        return hint is not None and hint.id in self.causes.split() and self.words in hint.text


FRACTION, DECIMAL = (False,), (True,)


def _run(code, text, arguments):
    with (
        patch.multiple(sys, stdin=StringIO(text.decode()), argv=["solution.py", *arguments]),
        redirect_stdout(StringIO()) as out,
    ):
        try:
            exec(code, {"__name__": "__main__"})
        except Exception as error:
            return Outcome("crashed", out.getvalue(), "".join(traceback.format_exception_only(error)))
    return Outcome("finished", out.getvalue())
