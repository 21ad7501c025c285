import re
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image

from gridlens.grading.feedback import feedback_name, feedback_page
from gridlens.grading.marking import Mark
from gridlens.grading.scores import Cell, Standing
from gridlens.grids.adapter import GridAdapter
from gridlens.grids.grid import Grid
from gridlens.grids.registry import PROBLEMS
from gridlens.judge.hints import Hint
from gridlens.judge.orders import Outcome, Source

CLASSROOM = GridAdapter(PROBLEMS["classroom"])
MARKUP = "<script>alert(1)</script>"


def page_for(grid, text):
    report = CLASSROOM.check_output(grid, Outcome("finished", text))
    report = report._replace(line=2, stderr=text, reason=text, notes=[text], hint=Hint("id", f"Hint: {text}"))
    groups = dict(
        zip(CLASSROOM.groups, ["accepted", "accepted", "wrong-form", "wrong-answer", "time-limit"], strict=True)
    )
    marked = Source(text, "python", f"{text}\nsecond {text}"), Mark("classroom", groups, "", report)
    return feedback_page(
        Standing(text, {"classroom": Cell(37.5, 0)}, [text]), [marked], {"classroom": CLASSROOM}
    ).decode()


def test_it_has_the_marks_the_grid_the_outputs_the_hint_and_the_line():
    page = page_for(Grid.sketch("009"), "13")
    words = " ".join(re.sub("<.*?>", " ", page).split())
    for expected in ("Classroom: 37.5 of 100", "wrong form 22.5 of 30", "0 0 9", "Expected 27/2 Got 13", "Hint: 13"):
        assert expected in words
    assert "<mark>second 13</mark>" in page


def test_a_students_text_stays_text():
    page = page_for(Grid.sketch("009"), MARKUP)
    assert "<script" not in page
    assert page.count("&lt;script&gt;") >= 10


def test_a_large_grid_is_a_picture():
    grid = Grid.uniform(30, 40, 0).changed({(2, 5): 9})
    picture = Image.open(BytesIO(b64decode(re.search('base64,(.*?)"', page_for(grid, "1"))[1])))
    assert (picture.size, picture.tobytes()) == ((40, 30), grid.cells)


@pytest.mark.parametrize(
    ("student", "name"),
    [("김 Õun", "김 Õun"), ("../a\\b:c", "_._a_b_c"), ("Con", "_Con"), ("Conrad", "Conrad"), ("taken", "taken (2)")],
)
def test_a_file_name_is_safe_and_free(student, name):
    assert feedback_name(student, lambda name: name != "taken.html") == f"{name}.html"
