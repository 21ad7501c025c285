"""The package's own programs, run on its own data. docs/coaching.md says how to run problemtools on it."""

import io
import shutil
import subprocess
import sys
from fractions import Fraction
from functools import cache

import pytest

from gridlens.grids.comparing import is_close
from gridlens.grids.packs import how_to_use, pack_files, packed_tests
from gridlens.grids.packs.icpc import package_files
from gridlens.grids.registry import PROBLEMS


@cache
def data(name):
    return list(packed_tests(PROBLEMS[name], decimal=False))


def package(name, decimal):
    return pack_files(PROBLEMS[name], data(name), "icpc", decimal)


def run_python(code, text):
    """In this process, which is many times quicker on small tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text)))
        patch.setattr(sys, "stdout", io.StringIO())
        try:
            exec(code, {"__name__": "__main__"})
        except SystemExit as stop:
            return stop.code
        return sys.stdout.getvalue()


def runner(path, code, folder):
    if path.endswith(".py"):
        return lambda text: run_python(code, text)
    if not shutil.which("g++"):
        pytest.skip("g++ is not installed")
    subprocess.run(["g++", "-std=c++17", "-w", "-xc++", "-", "-o", folder / "a.exe"], input=code, check=True)
    return lambda text: subprocess.run([folder / "a.exe"], input=text, capture_output=True, check=True).stdout.decode()


@pytest.mark.parametrize("kind", [".py", ".cpp"])
@pytest.mark.parametrize("decimal", [False, True])
@pytest.mark.parametrize("name", PROBLEMS)
def test_each_submission_gets_the_verdict_of_its_folder(name, decimal, kind, tmp_path):
    def passes(run, test):
        got, answer = run(test.input).strip(), test.output.decode().strip()
        return (
            "/" not in got and is_close(PROBLEMS[name], Fraction(got), Fraction(answer)) if decimal else got == answer
        )

    small = [test for test in data(name) if len(test.input) < 2000]
    submissions = {path: code for path, code in package(name, decimal).items() if path.startswith("submissions/")}
    run = runner(kind, submissions[f"submissions/accepted/accepted{kind}"], tmp_path)
    assert all(passes(run, test) for test in [*small, *([] if decimal else data(name)[-1:])])
    # What is outside the tolerance is a wrong fraction too.
    wrong = [path for path in submissions if "/wrong_answer/" in path and path.endswith(kind)]
    assert wrong
    for path in wrong if decimal else []:
        run = runner(path, submissions[path], tmp_path)
        assert not all(passes(run, test) for test in data(name)), path


INVALID = {
    "rectangles": ["0\n", "1\n6\n", "1\n3", "1\n3 \n", "01\n3\n", "2\n1 1\n", "2\n11\n11\n", "1\n3\n\n", "1\r\n3\r\n"],
    "classroom": [
        "",
        "1\n1\n",
        "1 2\n1 1\n",
        "2 1\n11\n",
        "1 1\n٣\n",
        f"1 201\n{'0' * 201}\n",
        "201 1\n" + "0\n" * 201,
    ],
}


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_validator_accepts_only_contest_text(name):
    validator = package(name, False)["input_validators/validate.py"]
    assert {run_python(validator, test.input) for test in [*data(name)[:40], data(name)[-1]]} == {42}
    assert {run_python(validator, text.encode()) for text in INVALID[name]} == {43}


@pytest.mark.parametrize(
    ("name", "memory", "flags", "error"),
    [
        ("rectangles", 544, "float_tolerance 1e-4", "its absolute or relative error"),
        ("classroom", 2080, "float_absolute_tolerance 1e-4", "its absolute error"),
    ],
)
def test_the_limits_and_the_statement_follow_the_answer_form(name, memory, flags, error):
    fraction, decimal = package(name, False), package(name, True)
    assert f"\n  memory: {memory}\n" in fraction["problem.yaml"].decode()
    assert fraction["domjudge-problem.ini"] == b"timelimit = 5\n"
    assert b"validator_flags" not in fraction["problem.yaml"]
    assert decimal["problem.yaml"].decode().endswith(f"\nvalidator_flags: {flags}\n")
    assert flags in how_to_use(PROBLEMS[name], "kattis", decimal=True)
    for path in ("problem_statement/problem.en.tex", "problem.txt"):
        assert b"lowest terms" in fraction[path]
        assert b"fraction" not in decimal[path]
        assert error in " ".join(decimal[path].decode().split())


@pytest.mark.parametrize("name", PROBLEMS)
def test_no_markup_is_left_in_a_statement(name):
    files = package_files(PROBLEMS[name], True, [("1\n3\n", "3.0\n")], "")
    assert files["problem_statement/problem.en.tex"].startswith("\\problemname{")
    assert not {"#", "`", "%", "&"} & set(files["problem_statement/problem.en.tex"])
    assert not {"#", "`", "$", "\\", "{"} & set(files["problem.txt"])
    assert files["problem.txt"].endswith("SAMPLE INPUT 1\n\n1\n3\n\nSAMPLE OUTPUT 1\n\n3.0\n")


@pytest.mark.parametrize("name", PROBLEMS)
def test_names_sort_in_running_order_and_the_data_is_the_kattis_layouts(name):
    names = [test.name for test in data(name)]
    assert names == sorted(names)
    kattis = pack_files(PROBLEMS[name], data(name), "kattis", False)
    assert kattis == {path: file for path, file in package(name, False).items() if path.startswith("data/")}
