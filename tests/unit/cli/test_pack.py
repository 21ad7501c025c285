import json
import subprocess
import sys
from fractions import Fraction

import pytest

from gridlens.grids.classroom.definition import brute_force
from gridlens.grids.reading import read


def test_oj(command, tmp_path):
    status, out, err = command("pack", "classroom", "out", "--layout", "oj")
    assert (status, out) == (0, "")
    assert "oj test -c" in err
    files = sorted((tmp_path / "out/test").iterdir())
    inputs = files[::2]
    assert len(inputs) >= 20
    assert files == [path.with_suffix(suffix) for path in inputs for suffix in (".in", ".out")]
    for path in inputs:
        grid = read(path.read_bytes(), strict=True).grid
        if len(grid.cells) <= 16:
            assert path.with_suffix(".out").read_bytes() == f"{brute_force(grid)}\n".encode()


def test_kattis_with_decimals(command, tmp_path):
    command("pack", "classroom", "out", "--layout", "kattis", "--decimal")
    assert (tmp_path / "out/data/sample/01-sample-1.ans").read_text() == "11.3333333333\n"
    assert len(list(tmp_path.glob("out/data/secret/*.in"))) == len(list(tmp_path.glob("out/data/secret/*.ans"))) >= 20


def test_cph(command, tmp_path):
    command("pack", "classroom", "tests.json", "--layout", "cph")
    tests = json.loads((tmp_path / "tests.json").read_text())
    assert tests[0] == {"input": "3 4\n6021\n1937\n3138\n", "output": "34/3\n"}
    assert sum(Fraction(test["output"]) > 0 for test in tests) >= 20


def test_nothing_is_overwritten(command, tmp_path):
    mine = tmp_path / "out/test/01-sample-1.out"
    mine.parent.mkdir(parents=True)
    mine.write_text("mine")
    status, _, err = command("pack", "classroom", "out", "--layout", "oj")
    assert (status, mine.read_text(), list(mine.parent.iterdir())) == (2, "mine", [mine])
    assert mine.name in err


def test_packing_twice_is_harmless(command):
    assert [command("pack", "classroom", "t.json", "--layout", "cph")[0] for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(("layout", "out"), [("icpc", "mine/new/out"), ("cph", "mine/tests.json")])
def test_a_full_disk_leaves_nothing_half_written(tmp_path, layout, out):
    resource = pytest.importorskip("resource")
    (tmp_path / "mine").mkdir()
    done = subprocess.run(
        [sys.executable, "-Bm", "gridlens", "pack", "classroom", out, "--layout", layout],
        cwd=tmp_path,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000)),
    )
    assert (done.returncode, list(tmp_path.rglob("*"))) == (2, [tmp_path / "mine"])
    assert b"Nothing was kept" in done.stderr
