import json
import shutil
from pathlib import Path

import pytest

# The neighbour on the right gets the weight of the one on the left.
SLIP = Path(__file__).parents[2] / "corpus/students/classroom_17.c"


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs a compiler")
def test_the_json_gains_the_fix_and_keeps_the_verdict(command):
    status, output, errors = command("check", "classroom", "--source", SLIP, "--fix", "--json", "--max-size", 3)
    report = json.loads(output)
    assert (status, report["verdict"]) == (1, "wrong-answer")
    meant = SLIP.read_text().replace("j - 1)) * abs(c - s[i][j + 1])", "j + 1)) * abs(c - s[i][j + 1])")
    assert report["fix"] == {"line": 18, "source": meant}
    assert "A change on line 18 makes the program pass the tests up to 3 x 3." in errors


def test_a_search_that_is_cut_short_says_how_to_go_on(command, tmp_path):
    (tmp_path / "main.py").write_text("input()\nprint(1 // 0)")
    _, output, _ = command("check", "classroom", "--source", "main.py", "--max-size", 1, "--fix-seconds", 1e-9)
    assert "To go on, run this again with --fix-seconds 2e-09." in output


def test_a_program_that_does_not_compile_has_no_fix(command, tmp_path):
    (tmp_path / "main.py").write_text("print(")
    status, output, errors = command("check", "classroom", "--source", "main.py", "--fix", "--json")
    assert (status, json.loads(output)["fix"]) == (1, None)
    assert "only after a wrong answer or a crash" in errors
