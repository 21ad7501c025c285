"""The proof: wrong solutions are caught by the checker and by the packs, and right ones pass."""

import shutil
import subprocess
import sys
from functools import cache

import pytest

import gridlens
from gridlens.checking.engine import Check
from gridlens.checking.packs import packed_tests
from gridlens.cli.process import run_solution
from gridlens.problems import PROBLEMS
from tests.jobs import drive
from tests.solutions import RIGHT, WRONG

PATIENCE_SECONDS = 120


def runner(solution, folder):
    source = folder / solution.path.name
    source.write_text(solution.source, "utf-8")
    command = [sys.executable, "-S", str(source)]
    if source.suffix == ".cpp":
        if not shutil.which("g++"):
            pytest.skip("g++ is not installed")
        command = [str(folder / "solution.exe")]
        subprocess.run(["g++", "-O1", "-std=c++17", "-fwrapv", "-o", *command, source], check=True)
    return cache(lambda text: run_solution(command, text, PATIENCE_SECONDS))


@cache
def pack(problem):
    return list(packed_tests(PROBLEMS[problem], decimal=False))


def passes(run, test):
    outcome = run(test.input)
    return outcome.ending == "finished" and outcome.stdout.split() == test.output.decode().split()


def checked(solution, run):
    # A clock that stands still keeps the result from depending on this machine's speed.
    return drive(Check(PROBLEMS[solution.problem], clock=lambda: 0).run(), lambda trial: run(trial.text))


@pytest.mark.parametrize("solution", RIGHT.values(), ids=RIGHT)
def test_a_right_solution_passes(solution, tmp_path):
    run = runner(solution, tmp_path)
    report = checked(solution, run)
    assert (report.verdict, report.skipped) == ("accepted", 0)
    assert report.tests > 100
    assert all(passes(run, test) for test in pack(solution.problem))


@pytest.mark.parametrize("solution", WRONG.values(), ids=WRONG)
def test_a_wrong_solution_is_caught_shrunk_and_explained(solution, tmp_path):
    run = runner(solution, tmp_path)
    report = checked(solution, run)
    fields, grid = report.fields(), report.failure.grid
    assert (report.verdict, report.shrinking) == (solution.verdict, "finished")
    assert grid.rows in solution.sides if solution.sides else len(grid.cells) <= 9
    assert solution.hint in report.hint if solution.hint else report.hint is None
    assert fields["got"] == run(fields["input"].encode()).stdout.rstrip()
    assert fields["expected"] == str(gridlens.solve(fields["input"])) != fields["got"]
    assert not all(passes(run, test) for test in pack(solution.problem))
