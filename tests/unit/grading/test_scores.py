import pytest

from gridlens.errors import InputError
from gridlens.grading.scores import Attempt, ByHand, MarkSummary, SiteId, points, score, standing
from gridlens.grading.sheets import csv_record, student_cells

WEIGHTS = {"edge-cases": 15, "small": 30, "medium": 25, "large": 30}
RESULTS = {"+": "accepted", "-": "wrong-answer", "~": "wrong-form", "?": "not-judged"}


def groups(signs):
    return {
        group: RESULTS[sign]
        for group, sign in zip(("samples", "edge-cases", "small", "medium", "large"), signs, strict=False)
    }


def standing_of(*attempts):
    listed = [
        Attempt(f"class/ann/{name}", problem, groups(signs), "Why.", not signs) for name, problem, signs in attempts
    ]
    return standing("ann", listed, ["rectangles", "classroom"], WEIGHTS).fields()


def test_weights_are_scaled_to_100():
    weights = {"edge-cases": 1, "small": 1, "medium": 1, "large": 0}
    assert (score(groups("-+~+-"), WEIGHTS), score(groups("++~-?"), weights)) == (62.5, 58.33)
    assert [each[3:5] for each in points(groups("++~-?"), weights)][1:4] == [(33.33, 33.33), (25, 33.33), (0, 33.33)]


def test_a_cell_has_the_credit_of_each_group_with_points():
    attempt = Attempt.of("a.py", "", False, MarkSummary("classroom", groups("-+~+-"), ""))
    assert standing("ann", [attempt], ["classroom"], WEIGHTS).cells["classroom"][:3] == (62.5, 0, [1, 0.75, 1, 0])


def test_a_program_that_waits_to_be_marked_is_no_zero():
    found = standing("ann", [Attempt.of("a.py", "", False, None)], ["classroom"], WEIGHTS)
    assert (found.cells["classroom"].score, found.notes) == (
        None,
        ["a.py was not judged: the program has not been marked yet."],
    )


def test_a_program_that_fits_no_problem_gets_a_note_and_no_mark():
    found = standing_of(("hello.py", None, "-----"))
    assert found["scores"] == {"rectangles": None, "classroom": None}
    assert found["notes"] == ["hello.py has no mark: its output and its name do not show which problem it is for."]


def test_the_best_try_counts_and_the_notes_say_so():
    assert standing_of(("a.py", "classroom", "+++--"), ("b.py", "classroom", "++++-"), ("c.pdf", None, "")) == {
        "student": "ann",
        "scores": {"rectangles": None, "classroom": 70},
        "notes": [
            "Nothing was handed in for rectangles.",
            "The best of 2 tries at classroom counts: b.py, and not a.py (45).",
            "c.pdf was not judged: Why.",
        ],
    }


@pytest.mark.parametrize(
    ("attempts", "expected"),
    [
        ([("A.java", None, "?????")], [None, None]),
        ([("A.java", None, "?????"), ("a.py", "classroom", "-----")], [None, None]),
        ([("A.java", None, "?????"), ("a.py", "classroom", "+++--")], [None, 45]),
        ([("Rect.java", "rectangles", "?????"), ("a.py", "classroom", "-----")], [None, 0]),
        ([("broken.py", None, "-----"), ("a.py", "classroom", "+++++")], [None, 100]),
        ([("broken.py", None, "-----"), ("a.py", "classroom", "-----")], [None, 0]),
    ],
)
def test_not_judged_is_never_a_zero(attempts, expected):
    assert list(standing_of(*attempts)["scores"].values()) == expected


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        ("=1+1", "'=1+1"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("-5/3", "'-5/3"),
        ("a;+1", "a;'+1"),
        ("10/3", "'10/3"),
        ("17500452148489952601007", "'17500452148489952601007"),
        ("\r=1\x1b\udc80", r"\r=1\x1b\udc80"),
        ("01.py", "01.py"),
        ('김,"a".py', '"김,""a"".py"'),
    ],
)
def test_cells_stay_text_in_a_spreadsheet(cell, written):
    assert csv_record([cell, 62.5, None]) == f"{written},62.5,\r\n".encode()


def test_the_coach_has_the_last_word():
    mark = MarkSummary("classroom", groups("+++--"), "", "too-slow")
    attempts = [Attempt.of("a.py", "", False, mark, is_late=True)]
    by_hand = ByHand({"rectangles": 0, "classroom": 80}, "=Good")
    found = standing("ann", attempts, ["rectangles", "classroom"], WEIGHTS, by_hand, [SiteId("canvas", "123")])
    assert [(cell.score, cell.judged_score) for cell in found.cells.values()] == [(0, None), (80, 45)]
    record = b"ann,0,80,,123,yes,classroom: too-slow,rectangles; classroom,'=Good\r\n"
    assert csv_record(student_cells(found)) == record


@pytest.mark.parametrize("mark", [-1, 100.5, float("nan")])
def test_a_mark_by_hand_is_from_0_to_100(mark):
    with pytest.raises(InputError, match="from 0 to 100"):
        standing("ann", [], ["classroom"], WEIGHTS, ByHand({"classroom": mark}))
