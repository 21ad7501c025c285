"""`solve` skips argparse where it can, and must not differ for it."""

import subprocess
import sys

import pytest

from gridlens.cli import main, solve


@pytest.mark.parametrize(
    "arguments",
    ["in", "--json in", "in --decimal --json", "--strict in --strict", "missing", "in in", "--dec in", "-- in", "-h"],
)
def test_the_same_with_and_without_argparse(arguments, monkeypatch, tmp_path, capsys):
    def outcome():
        try:
            return main(["solve", *arguments.split()]), capsys.readouterr()
        except SystemExit as exit:
            return exit.code, capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    (tmp_path / "in").write_text("Input\n1 3\n009\n")
    plain = outcome()
    monkeypatch.setattr(solve, "run_if_plain", lambda arguments: None)
    assert plain == outcome()


def test_contest_text_loads_neither_argparse_nor_the_tolerant_reader():
    code = "import sys; from gridlens.cli import main; main(['solve']); print(*sys.modules)"
    answer, *modules = subprocess.check_output([sys.executable, "-c", code], input=b"1\n3\n").decode().split()
    assert answer == "3/1"
    assert not {"argparse", "json", "gridlens.grids.reading.tolerant"} & set(modules)
