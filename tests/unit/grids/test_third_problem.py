"""A problem is one folder: registering one is all that the shared code needs."""

import json
from fractions import Fraction

import pytest

import gridlens
from gridlens import bridge
from gridlens.bridge.wire import decode, encode
from gridlens.cli import main
from gridlens.grids.adapter import GridAdapter
from gridlens.grids.grid import Grid
from gridlens.grids.registry import PROBLEMS
from gridlens.judge import checking
from gridlens.judge.orders import Outcome, Source
from gridlens.judge.rules import Rules
from gridlens.judge.submission import Submission
from scripts.declarations import Declarations
from tests.jobs import obey
from tests.toy_problem import Mean

SAMPLE = "2 3\n0 1 2\n3 3 3\n"


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(PROBLEMS, "mean", Mean())


def checked(mean_of):
    def run(order, *_):
        return Outcome("finished", str(mean_of([int(word) for word in order.input.split()[2:]])))

    return obey(checking.check(Submission(Source("a.py", "python", ""), Rules(GridAdapter(PROBLEMS["mean"])))), run)


def test_it_is_read_beside_a_problem_of_the_same_shape():
    assert (gridlens.solve(SAMPLE).problem, gridlens.solve(SAMPLE).value) == ("mean", 2)
    assert gridlens.solve("3 4\n6021\n1937\n3138\n").answer == "34/3"
    assert gridlens.solve("[[0, 1], [2, 3]]", "mean").value == Fraction(3, 2)
    with pytest.raises(gridlens.InputError, match=r"classroom.*mean"):
        gridlens.solve("[[0, 1], [2, 3]]")


def test_the_command_generates_and_solves_it(tmp_path, capsys):
    assert main(["generate", "mean", "--size", "2x3", "--pattern", "threes"]) == 0
    (tmp_path / "in").write_text(capsys.readouterr().out)
    assert (tmp_path / "in").read_text() == "2 3\n3 3 3\n3 3 3\n"
    assert main(["solve", str(tmp_path / "in"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"problem": "mean", "rows": 2, "columns": 3, "answer": "3"}


def test_its_solutions_are_checked_shrunk_and_explained():
    assert checked(lambda cells: Fraction(sum(cells), len(cells))).verdict == "accepted"
    report = checked(lambda cells: sum(cells) // len(cells))
    assert (report.verdict, sorted(report.failure.picture.grid.cells)) == ("wrong-answer", [0, 1])
    assert report.failure.explanation_lines == ["The cells add up to 1."]
    assert checked(lambda cells: f"{sum(cells)}/{len(cells)}").hint.id == "unreduced"


def test_it_is_packed(tmp_path):
    assert main(["pack", "mean", str(tmp_path), "--layout", "oj"]) == 0
    first = min((tmp_path / "test").glob("*.in"))
    assert (first.read_text(), first.with_suffix(".out").read_text()) == (SAMPLE, "2\n")


def test_the_page_gets_its_views_and_their_types():
    step = decode(*bridge.begin("mean.row_total", *encode({"grid": Grid.sketch("012/333"), "row": 1})))
    assert step["reply"] == 9
    assert '"mean.row_total": { args: { grid: Grid; row: number }; reply: number;' in Declarations().module()
