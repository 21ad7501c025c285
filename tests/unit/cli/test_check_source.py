import json
import os
import shutil

import pytest


@pytest.mark.skipif(not shutil.which("gcc"), reason="gcc is not installed")
def test_a_wrong_answer_gets_its_faulty_line(command, tmp_path):
    text = '#include <stdio.h>\nint main() { int n; scanf("%d", &n);\n  printf("%d/1", n + 2147483647); }'
    (tmp_path / "a.c").write_text(text)
    status, out, _ = command("check", "rectangles", "--json", "--source", "a.c")
    report = json.loads(out)
    assert (status, report["verdict"], report["line"]) == (1, "wrong-answer", 3)
    assert "line 3: this addition overflows int" in report["hint"]
    assert os.listdir(tmp_path) == ["a.c"]


def test_a_compile_error_is_a_verdict(command, tmp_path):
    (tmp_path / "a.py").write_text("x = 1\nprint x\n")
    status, out, _ = command("check", "classroom", "--source", "a.py", "--save", "bad.in")
    assert (status, out.splitlines()[0]) == (1, "Compile error")
    assert "At line 2:\n  print x" in out
    assert os.listdir(tmp_path) == ["a.py"]
