import json
import subprocess
import sys

import pytest

CLASS = "3 4\n6021\n1937\n3138\n"


def test_solve_prints_only_the_judges_line(command):
    assert command("solve", stdin=CLASS) == (0, "34/3\n", "")
    assert command("solve", "--decimal", stdin=CLASS) == (0, "11.3333333333\n", "")


def test_notices_go_to_stderr(command, tmp_path):
    (tmp_path / "in.txt").write_text("Input\n" + CLASS, "utf-16")
    status, out, err = command("solve", "in.txt")
    assert (status, out) == (0, "34/3\n")
    assert 'classroom, 3 x 4. Skipped "Input" (line 1)' in err


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        (
            CLASS,
            {
                "problem": "classroom",
                "rows": 3,
                "columns": 4,
                "answer": "34/3",
                "total": "93/2",
                "swap": [[1, 3], [3, 4]],
            },
        ),
        ("1 1\n7\n", {"problem": "classroom", "rows": 1, "columns": 1, "answer": "0", "total": "0", "swap": None}),
        ("1\n3\n", {"problem": "rectangles", "rows": 1, "columns": 1, "answer": "3/1"}),
    ],
)
def test_json(command, text, fields):
    assert json.loads(command("solve", "--json", stdin=text)[1]) == fields


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("solve", "line 2"),
        ("solve missing.txt", "missing.txt"),
        ("solve .", ".: Is a directory"),
        ("solve --problem squares", "invalid choice"),
        ("generate rectangles --size 3x4", "square"),
        ("generate classroom --size 1001", "1000"),
        ("generate classroom --size 0", "at least 1"),
        ("generate classroom --size 3 --pattern plaid", "checkerboard"),
        ("check classroom", "after --"),
        ("check classroom -- ./missing", "cannot start"),
        ("check classroom --time-limit nan -- x", "seconds"),
        ("check classroom --save no/such/file -- x", "cannot save"),
    ],
)
def test_bad_input_and_usage_exit_with_2(command, arguments, words):
    status, out, err = command(*arguments.split(), stdin="2\n1 6\n1 2\n")
    assert (status, out) == (2, "")
    assert words in err
    assert "Traceback" not in err


def test_generated_input_passes_strict_and_untidy_input_does_not(command):
    _, text, _ = command("generate", "classroom", "--size", "2x3", "--pattern", "no-useful-swap")
    assert text == "2 3\n090\n909\n"
    assert command("solve", "--strict", stdin=text) == (0, "0\n", "")
    assert command("solve", "--strict", stdin=text + "\n")[0] == 2


def test_a_closed_pipe_is_quiet():
    arguments = [sys.executable, "-m", "gridlens", "generate", "rectangles", "--size", "1000"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"1000\n"
        process.stdout.close()
        assert process.stderr.read() == b""
