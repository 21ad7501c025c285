import json
import shutil
from pathlib import Path

import pytest

# It takes the place just past the last row for a seat.
SLIP = Path(__file__).parents[2] / "corpus/students/classroom_21.c"


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs a compiler")
def test_the_json_gains_the_fix_and_keeps_the_verdict(command):
    status, output, errors = command("check", "classroom", "--source", SLIP, "--fix", "--json", "--max-size", 2)
    report = json.loads(output)
    assert (status, report["verdict"]) == (1, "wrong-answer")
    assert report["fix"] == {"line": 10, "source": SLIP.read_text().replace("p + w <= h * w", "p + w < h * w")}
    assert "A change on line 10 makes it pass the tests up to 2 x 2." in errors


def test_a_program_that_does_not_compile_has_no_fix(command, tmp_path):
    (tmp_path / "main.py").write_text("print(")
    status, output, errors = command("check", "classroom", "--source", "main.py", "--fix", "--json")
    assert (status, json.loads(output)["fix"]) == (1, None)
    assert "only after a wrong answer or a crash" in errors
