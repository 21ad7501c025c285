from fractions import Fraction
from hashlib import sha256

import pytest

from gridlens.grids.classroom import plain
from tests.e2e.driver import BOARD, CLASS, expect
from tests.pinned import PATTERN_DIGESTS, SEED, SIDE


def set_size(app, *sides):
    app.unfold("New grid")
    for field, side in zip(app.page.get_by_test_id("new-grid").get_by_role("spinbutton").all(), sides, strict=False):
        app.enter(field, side)


@pytest.mark.main
def test_a_fast_stroke_leaves_no_gaps_and_is_one_undo_step(app):
    set_size(app, 2, 9)
    app.press("Blank", "Paint 7")
    app.drag((1.5, 0.5), (1.5, 8.5))
    text = "2 9\n000000000\n777777777\n"
    app.expect_text(text)
    expect(app.answer).to_have_text(plain.solve(text))
    picture = app.picture()
    assert picture.getpixel(app.on_canvas(1.15, 4.5)) != picture.getpixel(app.on_canvas(0.15, 4.5))

    app.keys("ControlOrMeta+Z")
    app.expect_text("2 9\n000000000\n000000000\n")
    app.keys("ControlOrMeta+Z")
    expect(app.answer).to_have_text("34/3")
    app.keys("ControlOrMeta+Shift+Z", "ControlOrMeta+Shift+Z")
    app.expect_text(text)


def test_a_stroke_stops_at_the_edge_of_a_zoomed_picture(app):
    app.solve("1 40\n" + "0" * 40)
    app.press("Paint 7", "Zoom in", "Zoom in", "Zoom in")
    box, (left, _, width, _) = app.board.bounding_box(), app.frame()
    app.drag((0.5, 20.5), (0.5, 30.5))
    row = app.contest_text().split()[2]
    assert row.index("7") == 20
    assert box["width"] - 2 * width < left + (row.rindex("7") + 0.5) * width < box["width"]


def test_touch_and_pen_paint_and_two_fingers_zoom(visit):
    app = visit(has_touch=True)
    devtools = app.page.context.new_cdp_session(app.page)

    def touch(kind, *points):
        fingers = [dict(zip("xy", point, strict=True), id=index) for index, point in enumerate(points)]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    app.press("Paint 5")
    first, last, low, lower = (app.on_screen(*at) for at in ((0.5, 0.5), (0.5, 3.5), (1.5, 1.5), (1.5, 2.5)))
    touch("touchStart", first)
    touch("touchMove", last)
    touch("touchEnd")
    for kind in ("mousePressed", "mouseReleased"):
        pen = {"x": lower[0], "y": lower[1], "button": "left", "pointerType": "pen", "clickCount": 1}
        devtools.send("Input.dispatchMouseEvent", {"type": kind, **pen})
    app.expect_text("3 4\n5555\n1957\n3138\n")

    app.press("Undo")
    fitted = app.frame()[2]
    touch("touchStart", low)
    touch("touchStart", low, lower)
    touch("touchMove", first, last)
    touch("touchEnd")
    assert app.frame()[2] > fitted
    app.expect_text("3 4\n5555\n1937\n3138\n")
    app.press("Redo")
    app.expect_text("3 4\n5555\n1957\n3138\n")


@pytest.mark.main
def test_the_keyboard_edits_cells(app):
    app.solve("Input\n2\n1 1\n1 1", "4/1")
    app.board.focus()
    app.keys("ControlOrMeta+Home", "ArrowRight", "ArrowDown", "ArrowDown", "2")
    expect(app.answer).to_have_text("10/3")
    app.expect_text("2\n1 1\n1 2\n")
    expect(app.page.locator("#announcer")).to_have_text("row 2, column 2: 2")
    app.keys("9")
    expect(app.message).to_contain_text("1 to 5")
    app.keys("ControlOrMeta+Z")
    app.expect_text("Input\n2\n1 1\n1 1")


def test_fill_and_resize(app):
    app.solve("3 3\n010\n010\n011\n")
    app.press("Paint 4", "Fill an area")
    app.click_cell(1, 3)
    app.expect_text("3 3\n014\n014\n011\n")
    set_size(app, 2, 4)
    app.press("Resize")
    app.expect_text("2 4\n0140\n0140\n")
    set_size(app, 3, 2)
    app.press("Fill all")
    app.expect_text("3 2\n44\n44\n44\n")
    set_size(app, 1001, 4)
    app.press("Blank")
    expect(app.message).to_contain_text("1 to 1000")
    app.expect_text("3 2\n44\n44\n44\n")


def test_each_problem_keeps_its_grid_and_undo_covers_pastes(app):
    app.solve(BOARD, "43/4")
    app.press("Classroom")
    app.expect_text(CLASS)
    app.press("Rectangles")
    app.expect_text(BOARD)
    app.press("Undo")
    app.expect_text(CLASS)
    app.press("Redo")
    expect(app.answer).to_have_text("43/4")


def test_unread_text_cannot_be_painted_over(app):
    app.paste("3 4\n6021\nwork in progress 1 2")
    app.press("Paint 5")
    app.click_cell(1, 1)
    app.expect_text("3 4\n6021\nwork in progress 1 2")


def test_a_board_past_the_contests_limit_is_solved_zoomed_panned_and_painted(app):
    app.solve("1200\n" + ("1 " * 1199 + "1\n") * 1200, f"{Fraction(1201 * 1202, 6) ** 2}")
    expect(app.message).to_contain_text("past the contest's limit")
    fitted = app.frame()
    app.page.mouse.move(*app.on_screen(600, 600))
    app.page.mouse.wheel(0, -3500)
    expect(app.board).not_to_have_attribute("data-frame", " ".join(map(str, fitted)))
    zoomed = app.frame()
    assert zoomed[2] > 13

    app.press("Pan")
    app.drag((600, 600), (600, 603), steps=3)
    assert app.frame()[0] == pytest.approx(zoomed[0] + 3 * zoomed[2], abs=2)
    app.press("Paint 5")
    app.click_cell(601, 600)
    expect(app.page.get_by_test_id("readout")).to_have_text("row 601, column 600: 5")
    app.press("Fit")
    assert app.frame() == pytest.approx(fitted)


@pytest.mark.parametrize("problem", PATTERN_DIGESTS)
def test_a_seed_gives_the_same_bytes_as_in_cpython(app, problem):
    app.press(problem.capitalize())
    set_size(app, SIDE, SIDE, SEED) if problem == "classroom" else set_size(app, SIDE, SEED)
    for pattern, digest in PATTERN_DIGESTS[problem].items():
        before = app.page.get_by_test_id("input").text_content()
        app.page.get_by_label("Pattern").select_option(pattern)
        app.press("Generate")
        expect(app.page.get_by_test_id("input")).not_to_have_text(before)
        assert sha256(app.contest_text().encode()).hexdigest()[:16] == digest
