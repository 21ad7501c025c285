"""Wrong solutions fail a pack's tests, all of which `check` runs too, and right ones pass."""

import shutil
import subprocess
import sys

import pytest

from tests.corpus import RIGHT, WRONG
from tests.corpus.answers import pack

needs_compiler = pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")


def each(solutions):
    return [
        pytest.param(solution, id=name, marks=[needs_compiler] * (solution.path.suffix == ".cpp"))
        for name, solution in solutions.items()
    ]


def first_verdict(solution, tests, folder):
    source = folder / solution.path.name
    source.write_text(solution.source, "utf-8")
    command = [sys.executable, "-S", source]
    if source.suffix == ".cpp":
        command = [folder / "solution.exe"]
        subprocess.run(["g++", "-O1", "-std=c++17", "-fwrapv", "-o", *command, source], check=True)
    for test in tests:
        (folder / "input").write_bytes(test.text)
        with (folder / "input").open() as stdin:
            run = subprocess.run(command, stdin=stdin, capture_output=True, text=True)
        if run.returncode or run.stdout.rstrip() != test.result.answer:
            return "runtime-error" if run.returncode else "wrong-answer"
    return "accepted"


@pytest.mark.parametrize("solution", each(RIGHT))
def test_a_right_solution_passes(solution, tmp_path):
    tests = pack(solution.problem)
    if solution.path.suffix == ".py":
        # The compiled ones vouch for the answers of the large tests, in a fraction of the time.
        tests = [test for test in tests if len(test.grid.cells) < 3000][::3]
    assert first_verdict(solution, tests, tmp_path) == "accepted"


@pytest.mark.parametrize("solution", each(WRONG))
def test_a_wrong_solution_is_caught(solution, tmp_path):
    assert first_verdict(solution, pack(solution.problem), tmp_path) == solution.verdict
