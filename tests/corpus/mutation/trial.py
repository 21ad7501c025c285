"""Building many solutions into one program, and running each on files of tests."""

import re
import subprocess
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
DESIGNS = {path.stem: path for path in sorted((HERE / "designs").glob("*.cpp"))}

# An index out of bounds traps, so that no verdict hangs on what happens to lie next in memory.
_FLAGS = ["-w", "-fwrapv", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"]


class Stage(NamedTuple):
    fate: str
    """Of a solution that first fails here."""
    tests: Path
    cpu_milliseconds: int = 1000
    """For each test. It ends endless loops."""


def problem_of(design):
    return design.split("_")[0]


def write_tests(path, tests):
    with path.open("wb") as file:
        for test in tests:
            file.write(test.text + b"\0" + test.result.answer.encode() + b"\0")
    return path


def fates(sources, stages, folder, optimised=True):
    """For each source in turn, the fate and the evidence. The fate is None if it passes every stage."""
    program, refused = _build(sources, folder, optimised)
    for number in range(len(sources)):
        yield ("not compiling", "") if number in refused else _first_failure(program, number, stages)


def _build(sources, folder, optimised):
    """The program, and the numbers of the sources that the compiler refused."""
    program, refused = folder / "judge", set()
    command = ["g++", *_FLAGS, f"-O{optimised:d}", "-I", folder, "-o", program, HERE / "judge.cpp"]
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


def _first_failure(program, number, stages):
    for stage in stages:
        command = [program, stage.tests, str(number), str(stage.cpu_milliseconds)]
        run = subprocess.run(command, capture_output=True, text=True, cwd=program.parent)
        if run.returncode:
            return stage.fate, run.stdout or f"signal {-run.returncode}"
    return None, ""
