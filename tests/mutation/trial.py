"""Building mutants, and running them on files of tests."""

import resource
import subprocess
from itertools import product
from pathlib import Path
from typing import NamedTuple

from gridlens.checking.cases import search_cases
from gridlens.grid import Grid

HERE = Path(__file__).parent
DESIGNS = {path.stem: path for path in sorted((HERE / "designs").glob("*.cpp"))}

# An index out of bounds traps, so that no verdict hangs on what happens to lie next in memory.
_FLAGS = ["-O1", "-w", "-fwrapv", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"]
_EVERY_GRID_UP_TO = 4
_LARGE_CELLS = 5000


class Stage(NamedTuple):
    fate: str
    """Of a mutant that first fails here."""
    tests: Path
    cpu_seconds: int
    """Only there to end endless loops."""


def problem_of(design):
    return design.split("_")[0]


def write_tests(path, tests):
    with path.open("wb") as file:
        for test in tests:
            file.write(test.text + b"\0" + test.result.answer.encode() + b"\0")
    return path


def long_search(problem, tests, large_tests):
    """Every grid of a few cells, and then new ones as `--search` makes them, with a limit on the large ones."""
    for rows, columns in product(range(1, _EVERY_GRID_UP_TO + 1), repeat=2):
        if rows * columns <= _EVERY_GRID_UP_TO and rows <= columns and (rows == columns or not problem.square):
            yield from (Grid(rows, columns, bytes(cells)) for cells in product(problem.values, repeat=rows * columns))
    for case in search_cases(problem, seed=1):
        grid = case.make()
        large_tests -= (is_large := len(grid.cells) > _LARGE_CELLS)
        if not is_large or large_tests >= 0:
            yield grid
            if (tests := tests - 1) == 0:
                return


def fate(source, stages, folder):
    """What becomes of a source, and the evidence."""
    if not (program := _build(source, folder)):
        return "not compiling", ""
    for stage in stages:
        if evidence := _failure(program, stage.tests, stage.cpu_seconds):
            return stage.fate, evidence
    return "equivalent", ""


def _build(source, folder):
    """The program, or None if the source does not compile."""
    (folder / "solution.cpp").write_text(source)
    program = folder / "solution"
    command = ["g++", *_FLAGS, f'-DSOLUTION="{folder / "solution.cpp"}"', "-o", program, HERE / "judge.cpp"]
    return None if subprocess.run(command, capture_output=True).returncode else program


def _failure(program, tests, cpu_seconds):
    """None if all the tests pass. Otherwise the start of the first wrong one, or how the program died."""

    def limit():
        resource.setrlimit(resource.RLIMIT_CPU, (cpu_seconds, cpu_seconds))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    run = subprocess.run([program, tests], capture_output=True, text=True, preexec_fn=limit)
    return (run.stdout or f"signal {-run.returncode}") if run.returncode else None
