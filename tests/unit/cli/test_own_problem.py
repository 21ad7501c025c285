import json

import pytest

from gridlens.running import can_confine

DOUBLE = "print(2 * int(input()))"
TESTS = {f"p/test/{n}.{ending}": f"{n * times}\n" for n in (1, 2, 3, 40) for ending, times in (("in", 1), ("out", 2))}


@pytest.fixture
def write(tmp_path):
    def write_all(files):
        for path, text in files.items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_text(text)

    write_all({**TESTS, "a.py": "print(int(input()) ** 2)"})
    return write_all


def test_a_failure_is_shrunk_saved_and_checked_again(command, write, tmp_path):
    generator = "import random; print(random.randint(3, 999))"
    write({"q/right.py": DOUBLE, "q/generate.py": generator, "b.py": "print(0)"})
    status, stdout, _ = command("check", "q", "--source", "a.py", "--json", "--save", "failed.in")
    assert (status, *map(json.loads(stdout).get, ("input", "expected", "got"))) == (1, "3\n", "6", "9")
    assert (tmp_path / "failed.in").read_text() == "3\n"
    assert "Expected: 6\nGot:      0" in command("check", "q", "--source", "b.py", "--input", "failed.in")[1]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("nowhere", "no problem called nowhere"),
        ("p --decimal", "float_tolerance"),
        ("p --max-size 3", "--max-size is only for"),
        ("p --search 1", "has no generator"),
        ("p --input a.py", "its answer is unknown"),
        ("p --save p/test/1.in", "cannot save"),
    ],
)
def test_what_does_not_apply_is_refused(command, write, words, message):
    status, stdout, stderr = command("check", *words.split(), "--source", "a.py")
    assert (status, stdout) == (2, "")
    assert message in stderr


def test_each_test_is_worth_the_same(command, write):
    write({"class/ann.py": DOUBLE, "class/bo.py": "print(int(input()) ** 2)"})
    rows = json.loads(command("grade", "p", "class", "--students", "--json", "--unconfined")[1])
    assert [row["scores"] for row in rows] == [{"p": 100}, {"p": 25}]


@pytest.mark.skipif(not can_confine(), reason="this system cannot confine programs")
def test_a_solution_cannot_read_the_answers(command, write, tmp_path):
    write({"p/a.py": f"print(open({str(tmp_path / 'p/test')!r} + f'/{{input()}}.out').read())"})
    status, stdout, _ = command("check", "p", "--source", "p/a.py")
    assert (status, "PermissionError" in stdout) == (1, True)
