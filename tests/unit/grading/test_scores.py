import pytest

from gridlens.grading.scores import Attempt, MarkSummary, points, score, standing
from gridlens.grading.sheets import csv_record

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
    return standing("ann", listed, ["rectangles", "classroom"]).fields()


def test_weights_are_scaled_to_100():
    weights = {"edge-cases": 1, "small": 1, "medium": 1, "large": 0}
    assert (score(groups("-+~+-")), score(groups("++~-?"), weights)) == (62.5, 58.33)
    assert [each[3:5] for each in points(groups("++~-?"), weights)][1:4] == [(33.33, 33.33), (25, 33.33), (0, 33.33)]


def test_a_cell_has_the_credit_of_each_group_with_points():
    attempt = Attempt.of("a.py", "", False, MarkSummary("classroom", groups("-+~+-"), ""))
    assert standing("ann", [attempt], ["classroom"]).cells == {"classroom": (62.5, 0, [1, 0.75, 1, 0])}


def test_a_program_that_waits_to_be_marked_is_no_zero():
    found = standing("ann", [Attempt.of("a.py", "", False, None)], ["classroom"])
    assert (found.cells["classroom"].score, found.notes) == (None, ["a.py was not judged: it has not been marked yet."])


def test_a_program_that_fits_no_problem_gets_a_note_and_no_mark():
    found = standing_of(("hello.py", None, "-----"))
    assert found["scores"] == {"rectangles": None, "classroom": None}
    assert found["notes"] == ["hello.py has no mark: neither its output nor its name tells which problem it is for."]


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
