"""With few runs, a hint may say less, but nothing false."""

import pytest

from gridlens.grids.adapter import GridAdapter
from gridlens.grids.grid import Grid
from gridlens.grids.registry import PROBLEMS
from gridlens.judge import checking
from gridlens.judge.orders import Outcome, Source
from gridlens.judge.rules import Rules
from gridlens.judge.submission import Submission
from tests.corpus import WRONG
from tests.corpus.harness import judged
from tests.jobs import obey

SLOW = [
    "prints-zero",
    "sizes-exchanged-in-a-stream",
    "last-row-unread",
    "skips-neighbours",
    "not-equal",
    "numerator-reversed",
]


@pytest.mark.parametrize("seconds_a_run", [0.3, 0.7, 1.5, 4])
@pytest.mark.parametrize("name", SLOW)
def test_a_slow_solution_gets_a_true_hint_or_none(name, seconds_a_run):
    hint = judged(WRONG[name], seconds_a_run=seconds_a_run).hint
    assert hint is None or hint.id in WRONG[name].causes, hint


@pytest.mark.parametrize(
    ("name", "grid"),
    [
        ("neighbours-as-apart", Grid.sketch("009")),
        ("lone-student-crashes", Grid.sketch("5")),
        ("solves-rectangles", Grid.sketch("12/34")),
        ("forgets-fives", Grid.uniform(40, 40, 5)),
        ("short-array", Grid.uniform(40, 40, 5)),
        ("slow-from-five-on", Grid.uniform(5, 5, 5)),
    ],
)
def test_one_failing_grid_is_enough_to_find_the_cause(name, grid):
    report = judged(
        WRONG[name], lambda submission: checking.check_case(submission, submission.rules.problem.case_of_grid(grid))
    )
    assert report.hint.id == WRONG[name].causes[0]


@pytest.mark.parametrize(("own_seconds", "fewest", "most"), [(0.001, 85, 200), (0.04, 30, 70)])
def test_a_busy_machine_gets_more_time_and_a_slow_solution_does_not(own_seconds, fewest, most):
    runs = []

    def run(order, *_):
        runs.append(order)
        return Outcome("finished", f"{sum(order.input)}/7", cpu_seconds=own_seconds)

    rules = Rules(GridAdapter(PROBLEMS["rectangles"]), in_browser=True, clock=lambda: len(runs) * 0.04)
    obey(checking.check(Submission(Source("a.py", "python", ""), rules)), run)
    assert fewest <= len(runs) <= most


def test_a_hint_marks_the_cells_that_it_names_and_knows_its_lesson_step():
    hint = judged(WRONG["wrong-far-weight"]).hint
    first, second = hint.figure.cells
    assert (hint.figure.grid.rows, hint.step) == (3, "pairs")
    assert f"{first} with {second}" in hint.evidence

    figure = judged(WRONG["last-row-unread"]).hint.figure
    assert figure.cells == [(figure.grid.rows, column + 1) for column in range(figure.grid.columns)]
