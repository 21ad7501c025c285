"""Building many solutions into one program, and putting each before the judge."""

import re
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gridlens.grids.adapter import GridAdapter
from gridlens.grids.case import GridCase
from gridlens.grids.registry import PROBLEMS
from gridlens.grids.suite import GridTest
from gridlens.judge.orders import Outcome, Source
from gridlens.judge.rules import Rules
from gridlens.judge.submission import Submission
from tests.jobs import obey

HERE = Path(__file__).parent
DESIGNS = {path.stem: path for path in sorted((HERE / "designs").glob("*.cpp"))}

# An index out of bounds traps, so that no verdict hangs on what happens to lie next in memory.
_FLAGS = ["-w", "-fwrapv", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"]


class Stage(NamedTuple):
    fate: str
    """Of a solution that first fails here."""
    tests: Sequence[GridTest]
    cpu_milliseconds: int = 1000
    """For each test. It ends endless loops."""


def problem_of(design):
    return design.split("_")[0]


def fates(problem, sources, stages, folder, optimised=True):
    """For each source in turn, the fate and the evidence. The fate is None if it passes every stage."""
    program, refused = _build(sources, folder, optimised)
    for number in range(len(sources)):
        yield ("not compiling", "") if number in refused else _fate(PROBLEMS[problem], program, number, stages)


def _build(sources, folder, optimised):
    """The program, and the numbers of the sources that the compiler refused."""
    program, refused = folder / "runner", set()
    command = ["g++", *_FLAGS, f"-O{optimised:d}", "-I", folder, "-o", program, HERE / "runner.cpp"]
    while True:
        kept = {n: "struct Solution { void solve() {} };" if n in refused else text for n, text in enumerate(sources)}
        spaces = "".join(f'#line 1 "source{n}"\nnamespace n{n} {{ {text}\n}}\n' for n, text in kept.items())
        table = ", ".join(f"solveAfresh<n{n}::Solution>" for n in kept)
        (folder / "solutions.h").write_text(f"{spaces}void (*SOLUTIONS[])() = {{{table}}};\n")
        run = subprocess.run(command, capture_output=True, text=True)
        if run.returncode == 0:
            return program, refused
        blamed = set(map(int, re.findall(r"^source(\d+):\d+:\d+: error", run.stderr, re.MULTILINE)))
        if blamed <= refused:
            raise RuntimeError(run.stderr)
        refused |= blamed


def _fate(problem, program, number, stages):
    for stage in stages:
        command = [program, str(number), str(stage.cpu_milliseconds)]
        if failed := _first_failure(problem, command, stage.tests, program.parent):
            return stage.fate, failed.case.name
    return None, ""


def _first_failure(problem, command, tests, folder):
    """One process serves every run, since a process for each would take hours."""

    def send(orders):
        with suppress(BrokenPipeError):
            runner.stdin.writelines(order.input + b"\0" for order in orders.runs)
            runner.stdin.flush()
        return orders

    def receive(*_):
        line = runner.stdout.readline()
        return Outcome("finished" if line else "crashed", line.decode("latin-1"))

    submission = Submission(Source("mutant", "command", ""), Rules(GridAdapter(problem), width=4))
    with (
        suppress(BrokenPipeError),
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=folder) as runner,
    ):
        failed = obey(submission.test(GridCase(problem, test, False) for test in tests), receive, orders=send)
        runner.kill()
    return failed
