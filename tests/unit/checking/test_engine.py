from itertools import count

import pytest

import gridlens
from gridlens.checking.cases import cases
from gridlens.checking.engine import Check, check_one
from gridlens.checking.judging import Outcome
from gridlens.grid import Grid
from gridlens.problems import PROBLEMS
from gridlens.reading import read
from tests.jobs import drive

RECTANGLES, CLASSROOM = PROBLEMS["rectangles"], PROBLEMS["classroom"]


def checked(problem, misbehaviour, **options):
    """The report on a solution that is right wherever `misbehaviour(grid)` is None."""

    def run(trial):
        grid = read(trial.text, strict=True).grid
        return misbehaviour(grid) or Outcome("finished", str(gridlens.solve(trial.text)))

    return drive(Check(problem, **options).run(), run)


def test_a_time_out_is_reported_with_its_size_and_not_shrunk():
    report = checked(RECTANGLES, lambda grid: Outcome("timed-out") if grid.rows > 50 else None)
    assert (report.verdict, report.failure.grid.rows, report.shrinking) == ("time-limit", 100, "not-tried")
    assert f"Passed {report.tests - 1} tests" in report.notes()[0]
    assert "100 x 100" in report.notes()[1]


def test_max_size_skips_and_says_so():
    report = checked(CLASSROOM, lambda grid: Outcome("crashed") if max(grid[:2]) > 40 else None, max_size=40)
    assert (report.verdict, report.notes()) == ("accepted", ["Skipped 10 tests with grids over the maximum size."])


def test_shrinking_finds_a_threshold_in_each_direction():
    report = checked(CLASSROOM, lambda grid: Outcome("crashed") if grid.rows > 64 and grid.columns > 2 else None)
    assert report.failure.grid == Grid.uniform(65, 3, 0)


def test_shrinking_keeps_the_kind_of_failure():
    def two_bugs(grid):
        return Outcome("crashed", stderr="IndexError" if len(grid.cells) > 3 else "ZeroDivisionError")

    report = checked(CLASSROOM, two_bugs)
    assert (len(report.failure.grid.cells), report.stderr) == (4, "IndexError")


def test_shrinking_says_when_its_time_ran_out():
    clock = count(step=20).__next__
    report = checked(CLASSROOM, lambda grid: Outcome("crashed") if grid.rows > 20 else None, clock=clock)
    assert report.shrinking == "out-of-time"
    assert "ran out of time" in report.notes()[1]


def test_a_chance_agreement_gives_no_hint():
    report = checked(CLASSROOM, lambda grid: Outcome("finished", "0"))
    assert (report.verdict, report.hint) == ("wrong-answer", None)


def test_a_bug_of_large_grids_is_not_called_overflow_once_larger_totals_pass():
    report = checked(RECTANGLES, lambda grid: Outcome("finished", "7/1") if grid.rows > 512 else None)
    assert (report.failure.grid.rows, report.hint) == (513, None)


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_the_seed_changes_the_cases_but_the_samples_come_first(problem):
    one, other = ([case.make() for case in cases(problem, seed) if case.side < 10] for seed in (1, 2))
    assert one != other
    assert one[: len(problem.samples)] == [Grid.sketch(sketch) for sketch in problem.samples]


def test_edge_cases_put_the_best_swap_between_neighbours_both_ways():
    steps = set()
    for name, grid in CLASSROOM.cases.edge_cases():
        if name.startswith(("side-by-side", "front-to-back")):
            first, second = CLASSROOM.solve(grid).swap
            steps.add((name[:4], second[0] - first[0], second[1] - first[1]))
    assert steps == {("side", 0, 1), ("fron", 1, 0)}


@pytest.mark.parametrize(
    ("sketch", "output", "decimal", "hint"),
    [
        ("11/12", "10/3  \r\n\r\n", False, "accepted"),
        ("11/12", "20/6", False, "unreduced"),
        ("11/12", "10 / 3", False, "no spaces"),
        ("11/12", "\n10/3", False, "white space"),
        ("11/12", "Answer: 10/3", False, "extra output"),
        ("11/12", "", False, "nothing"),
        ("11/12", "11/3", False, None),
        ("11/12", "1/0", False, None),
        ("11/12", "9" * 5000, False, None),
        ("11/12", "3.3336", True, "accepted"),
        ("11/12", "3.33333e0", True, "accepted"),
        ("11/12", "3.3337", True, None),
        ("11/12", "3.33", True, "too few decimal places"),
        ("11/12", "3,33333", True, "decimal comma"),
        ("11/12", "10/3", True, "a fraction"),
        ("11/12", "nan", True, None),
        ("6021/1937/3138", "11.3334", True, "accepted"),
        ("6021/1937/3138", "11.3335", True, None),
        ("6021/1937/3138", "347/6", False, "total attention after"),
        ("00/99", "18.0", False, "a decimal"),
    ],
)
def test_judging_one_output(sketch, output, decimal, hint):
    problem = RECTANGLES if sketch == "11/12" else CLASSROOM
    report = check_one(problem, Grid.sketch(sketch), Outcome("finished", output), decimal)
    assert report.verdict == ("accepted" if hint == "accepted" else "wrong-answer")
    assert report.hint is None if hint in (None, "accepted") else hint in report.hint.text


def test_a_crash_after_the_right_answer_is_still_a_crash():
    assert check_one(RECTANGLES, Grid.sketch("3"), Outcome("crashed", "3/1"), False).verdict == "runtime-error"
