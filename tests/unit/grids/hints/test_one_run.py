import pytest

from gridlens.grids.adapter import GridAdapter
from gridlens.grids.grid import Grid
from gridlens.grids.registry import PROBLEMS
from gridlens.judge.orders import Outcome
from tests.corpus.wording import assert_well_worded

RECTANGLES, CLASSROOM = PROBLEMS["rectangles"], PROBLEMS["classroom"]
SAMPLE = "6021/1937/3138"


def check_output(problem, grid, outcome, decimal):
    return GridAdapter(problem, decimal).check_output(grid, outcome)


def judged(sketch, output, decimal=False):
    problem = RECTANGLES if sketch == "11/12" else CLASSROOM
    return check_output(problem, Grid.sketch(sketch), Outcome("finished", output), decimal)


@pytest.mark.parametrize(
    ("sketch", "output", "decimal", "cause"),
    [
        ("11/12", "10/3  \r\n\r\n", False, "accepted"),
        ("11/12", "20/6", False, "unreduced"),
        ("11/12", "10 / 3", False, "output-format"),
        ("11/12", "Fraction(10, 3)", False, "output-format"),
        ("11/12", "10.0/3.0", False, "floating-point"),
        ("11/12", "\n10/3", False, "extra-output"),
        ("11/12", "Answer: 10/3", False, "extra-output"),
        ("11/12", "", False, "no-output"),
        ("11/12", "11/3", False, None),
        ("11/12", "+(/9", False, "not-a-number"),
        ("11/12", "1/0", False, "not-a-number"),
        pytest.param("11/12", "9" * 5000, False, "not-a-number", id="long"),
        ("11/12", "3.3336", True, "accepted"),
        ("11/12", "3.33333e0", True, "accepted"),
        ("11/12", "3.3337", True, None),
        ("11/12", "3.33", True, "few-places"),
        ("11/12", "3,33333", True, "output-format"),
        ("11/12", "10/3", True, "wrong-mode"),
        ("11/12", "nan", True, "not-a-number"),
        ("11/12", "1e999", True, None),
        (SAMPLE, "11.3334", True, "accepted"),
        (SAMPLE, "11.3335", True, None),
        (SAMPLE, "11.25", True, None),
        (SAMPLE, "347/6", False, None),
        ("009", "0", False, None),
        ("00/99", "18.0", False, "wrong-mode"),
        ("00/99", "18/1", False, "whole-number-format"),
    ],
)
def test_one_output_gets_only_the_hint_that_it_proves(sketch, output, decimal, cause):
    report = judged(sketch, output, decimal)
    if report.hint:
        assert_well_worded(report.hint, None)
    fields = report.fields()
    assert (fields["verdict"], fields["cause"]) == (
        ("accepted", None) if cause == "accepted" else ("wrong-answer", cause)
    )


@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        (lambda number: number % 2**64, "overflow-64"),
        (lambda number: str(number)[::-1], "output-format"),
        (lambda number: str(number)[:20], "lost-digits"),
        (lambda number: number + 10**21, None),
    ],
)
def test_a_long_numerator_shows_how_it_was_misprinted(printed, cause):
    board = Grid.uniform(1000, 1000, 5).changed({(1, 1): 1})
    outcome = Outcome("finished", f"{printed(17500452148489952601007)}/125250125000")
    assert check_output(RECTANGLES, board, outcome, False).fields()["cause"] == cause


@pytest.mark.parametrize(("error", "words"), [("RecursionError", "recursion"), ("IndexError", "ended its thread")])
def test_an_exception_in_a_thread_is_not_taken_for_a_missing_print(error, words):
    outcome = Outcome("finished", "", f"Exception in thread Thread-1 (main):\n{error}")
    assert words in check_output(RECTANGLES, Grid.sketch("3"), outcome, False).hint.text


def test_a_crash_after_the_right_answer_is_still_a_crash():
    report = check_output(RECTANGLES, Grid.sketch("3"), Outcome("crashed", "3/1"), False)
    assert (report.verdict, report.hint.id) == ("runtime-error", "exit-status")


def test_a_class_is_explained_by_its_best_swap():
    assert judged(SAMPLE, "99").failure.explanation_lines == [
        "The best swap is (1, 3) with (3, 4), as (row, column). It swaps the 2 and the 8.",
        "That raises the total attention from 93/2 to 347/6, a gain of 34/3.",
    ]
    assert judged("09/90", "1").failure.explanation_lines == ["The total attention is 36, and no swap raises it."]


def test_a_board_is_explained_value_by_value():
    # The ones: 3 single cells, 2 dominoes of one and 2 of two, and the whole. The two: 4 rectangles.
    assert judged("11/12", "1/1").failure.explanation_lines == [
        "Each value scores value × count² in a rectangle. Over 9 rectangles, that adds up to:",
        f"  {3 + 2 + 2 * 4 + 9} for the 1s",
        f"  {4 * 2} for the 2s",
        "The average is 30/9, which in lowest terms is 10/3.",
    ]
