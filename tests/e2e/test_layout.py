import pytest

from gridlens.grids.grid import Grid
from tests.e2e.driver import each_view, expect
from tests.grids import contest_text, seeded_grid

SCREENS = [{"width": 375, "height": 667}, {"width": 720, "height": 400}, {"width": 960, "height": 470}]
SMALLEST = {"width": 640, "height": 360}
CLIQUES = contest_text("classroom", Grid.sketch("01123677/10124788/11235899/22346898/43456787/54556676"))
OVERFLOWING = """[...document.querySelectorAll(`html, header, #solve, #view, [data-testid=panels],
  [data-testid=toolbar], [data-testid=caption], [data-testid=answer-pane]`)]
  .filter(each => each.scrollWidth > each.clientWidth).map(each => each.cloneNode().outerHTML)"""


def on_each_screen(app):
    for screen in SCREENS:
        app.page.set_viewport_size(screen)
        app.page.get_by_test_id("panels").evaluate("panels => panels.scrollTo(0, 0)")
        yield screen


def test_the_picture_and_each_view_are_on_screen_together(app):
    for view in each_view(app, CLIQUES, contest_text("rectangles", seeded_grid("rectangles", 8, 8))):
        for screen in on_each_screen(app):
            assert app.frame()[2] >= 24, (view, screen)
            assert app.page.get_by_test_id("toolbar").bounding_box()["height"] < 50
            assert app.page.evaluate(OVERFLOWING) == [], (view, screen)
            first, last = app.view.locator("> :visible").first, app.view.locator("> :visible").last
            for part in (app.page.get_by_test_id("input"), app.answer, app.board, app.legend, first):
                expect(part).to_be_in_viewport(ratio=0.99)
            last.scroll_into_view_if_needed()
            expect(app.board).to_be_in_viewport(ratio=0.99)


def test_the_switches_fit_a_phone_on_its_side(app):
    app.page.set_viewport_size(SMALLEST)
    expect(app.page.get_by_test_id("answer-pane").get_by_text("Hide answers")).to_be_in_viewport(ratio=0.99)
    assert app.page.evaluate(OVERFLOWING) == []


def test_a_long_answer_fits(app):
    app.solve(contest_text("rectangles", seeded_grid("rectangles", 500, 500)))
    for screen in on_each_screen(app):
        expect(app.answer).to_be_in_viewport(ratio=0.99)
        assert app.page.evaluate(OVERFLOWING) == [], screen


@pytest.mark.parametrize("screen", SCREENS[:2], ids=["phone", "projector"])
def test_what_blank_makes_or_says_is_in_sight(app, screen):
    app.page.set_viewport_size(screen)
    app.unfold("New grid")
    app.press("Blank")
    expect(app.board).to_be_in_viewport(ratio=0.99)
    app.enter(app.page.get_by_label("Rows"), 0)
    app.press("Generate")
    expect(app.message.get_by_text("A side must be")).to_be_in_viewport(ratio=0.99)


def test_a_phone_has_room_for_a_finger_and_offers_to_find_the_bug(app):
    app.page.set_viewport_size(SCREENS[0])
    heights = [button.bounding_box()["height"] for button in app.page.get_by_role("banner").get_by_role("button").all()]
    assert len(heights) >= 7
    assert min(heights) >= 44
    expect(app.button("find the bug in your solution")).to_be_in_viewport(ratio=0.99)
    app.press("find the bug in your solution")
    expect(app.page.get_by_test_id("solution")).to_be_visible()
