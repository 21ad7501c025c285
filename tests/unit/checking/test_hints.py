import re
from pathlib import Path

import pytest

from gridlens.checking.engine import check_one
from gridlens.hints import hint_ids
from gridlens.checking.judging import Outcome
from gridlens.grid import Grid
from gridlens.problems import PROBLEMS

RECTANGLES, CLASSROOM = PROBLEMS["rectangles"], PROBLEMS["classroom"]
SAMPLE = "6021/1937/3138"


def judged(sketch, output, decimal=False):
    problem = RECTANGLES if sketch == "11/12" else CLASSROOM
    return check_one(problem, Grid.sketch(sketch), Outcome("finished", output), decimal)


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
    fields = judged(sketch, output, decimal).fields()
    assert (fields["verdict"], fields["cause"]) == (
        ("accepted", None) if cause == "accepted" else ("wrong-answer", cause)
    )


def test_a_crash_after_the_right_answer_is_still_a_crash():
    report = check_one(RECTANGLES, Grid.sketch("3"), Outcome("crashed", "3/1"), False)
    assert (report.verdict, report.hint.id) == ("runtime-error", "exit-status")


def test_a_class_is_explained_by_its_best_swap():
    assert judged(SAMPLE, "99").explanation == [
        "The best swap is (1, 3) with (3, 4), as (row, column): the 2 and the 8.",
        "It takes the total attention from 93/2 to 347/6, a gain of 34/3.",
    ]
    assert judged("09/90", "1").explanation == ["The total attention is 36, and no swap raises it."]


def test_a_board_is_explained_value_by_value():
    # The ones: 3 single cells, 2 dominoes of one and 2 of two, and the whole. The two: 4 rectangles.
    assert judged("11/12", "1/1").explanation == [
        "Summed over 9 picks, value * count^2 comes to:",
        f"  {3 + 2 + 2 * 4 + 9} for the 1s",
        f"  {4 * 2} for the 2s",
        "The mean is 30/9, which in lowest terms is 10/3.",
    ]


def test_the_docs_list_every_id_and_no_other():
    text = (Path(__file__).parents[3] / "docs/checking.md").read_text("utf-8")
    rows = re.findall(r"^\| (`.*?) \|", text[text.index("## Hint ids") :], re.MULTILINE)
    listed = [id for row in rows for id in re.findall(r"`(.*?)`", row)]
    assert sorted(listed) == sorted({id for problem in PROBLEMS.values() for id in hint_ids(problem)})
