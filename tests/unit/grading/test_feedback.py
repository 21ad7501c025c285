import re
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from gridlens.grading.feedback import ChangedLine, feedback_names, feedback_page
from gridlens.grading.feedback_style import STYLE
from gridlens.grading.marking import Mark
from gridlens.grading.scores import ByHand, Cell, SiteId, Standing, own_weights, standing
from gridlens.grids.adapter import GridAdapter
from gridlens.grids.grid import Grid
from gridlens.grids.registry import PROBLEMS
from gridlens.judge.hints import Hint
from gridlens.judge.orders import Outcome, Source

CLASSROOM = GridAdapter(PROBLEMS["classroom"])
MARKUP = "<script>alert(1)</script>"


def words_of(page):
    return " ".join(re.sub("<.*?>", " ", page).split())


def page_for(grid, text, fixes=None):
    report = CLASSROOM.check_output(grid, Outcome("finished", text))
    hint = Hint("id", f"Hint: {text}", evidence=f"Seen: {text}")
    report = report._replace(line=2, stderr=text, reason=text, notes=[text], hint=hint)
    groups = dict(
        zip(CLASSROOM.groups, ["accepted", "accepted", "wrong-form", "wrong-answer", "time-limit"], strict=True)
    )
    marked = Source(text, "python", f"{text}\nsecond {text}"), Mark("classroom", groups, "", report)
    return feedback_page(
        Standing(text, {"classroom": Cell(37.5, 0)}, [text]),
        [marked],
        {"classroom": CLASSROOM},
        own_weights(CLASSROOM),
        fixes or {},
    ).decode()


def test_it_has_the_marks_the_grid_the_outputs_the_hint_and_the_line():
    page = page_for(Grid.sketch("009"), "13")
    words = words_of(page)
    for expected in ("Your mark: 37.5 of 100", "wrong format 22.5 of 30", "0 0 9", "Expected 27/2 Got 13", "Hint: 13"):
        assert expected in words
    assert words.index("What to do next") < words.index("The failing input") < words.index("Your mark")
    assert "<details><summary>Details</summary><p>Seen: 13</p></details>" in page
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
    assert feedback_names(student, (), lambda name: name != "taken.html") == [f"{name}.html"]


def test_feedback_for_moodle_has_the_id_between_the_first_two_underscores():
    ids = [SiteId("moodle", "12", "~Ann_Lee?"), SiteId("canvas", "5", "leeann"), SiteId("moodle", "47", "Ann Lee")]
    assert feedback_names("Ann Lee (12)", ids, lambda _: True) == [
        "-Ann-Lee-_12_assignsubmission_file_feedback.html",
        "Ann Lee_47_assignsubmission_file_feedback.html",
    ]


def test_the_coachs_words_are_shown_as_theirs_even_with_no_program():
    own = standing("ann", [], ["classroom"], {"small": 1}, ByHand({"classroom": 80}, MARKUP))
    page = feedback_page(own, [], {"classroom": CLASSROOM}, {"small": 1}).decode()
    assert "From your coach &lt;script&gt;" in words_of(page)
    assert "Your mark: 80 of 100 Your coach set this mark." in words_of(page)


def test_a_fix_is_shown_only_if_it_is_given():
    fix = [ChangedLine("-", 2, "a < b"), ChangedLine("+", None, "a <= b")]
    assert "<ins>+ a &lt;= b</ins>" in page_for(Grid.sketch("009"), "13", {"classroom": fix})
    assert "A change that" not in page_for(Grid.sketch("009"), "13")


def test_its_colours_are_the_sites():
    site = (Path(__file__).parents[3] / "web/src/dom/base.css").read_text("utf-8")
    colours = re.findall(r"--[\w-]+: #\w+;", STYLE)
    assert colours
    assert [colour for colour in colours if colour not in site] == []
