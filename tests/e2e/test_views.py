import re
from fractions import Fraction

import pytest

from gridlens.grids.classroom import plain
from gridlens.grids.classroom.definition import brute_force, swapped, total_attention
from gridlens.grids.grid import Grid
from tests.e2e.driver import BOARD, CLASS, expect
from tests.grids import contest_text, seeded_grid

SEATS = Grid.sketch("6021/1937/3138")
PERFECT = Grid.of([9 * ((row + column) % 2) for column in range(200)] for row in range(200))
# A 5 is blue, and a share never is. Frames are watched, as the map may be done before a screenshot could be taken.
WATCH_MAP = """() => {
  const board = document.querySelector("#board");
  function isMapped(row) {
    const [x, y, width, height] = board.dataset.frame.split(" ").map(Number);
    const [red, , blue] = board.getContext("2d").getImageData(x + 500 * width, y + row * height, 1, 1).data;
    return red > blue;
  }
  window.seen = [];
  (function watch() {
    if (!seen.length && document.querySelector("[data-testid=legend] progress")) seen.push("progress");
    if (seen.length && isMapped(20) && !isMapped(980)) seen.push("top only");
    else requestAnimationFrame(watch);
  })();
}"""


def pick_fields(app):
    return [app.page.get_by_label(name) for name in ("First row", "Last row", "First column", "Last column")]


def expect_pick(app, *numbers):
    for field, number in zip(pick_fields(app), numbers, strict=True):
        expect(field).to_have_value(str(number))


@pytest.mark.main
def test_a_pick_is_dragged_out_moved_and_typed(app):
    app.solve(BOARD)
    formula = app.view.get_by_test_id("equation")
    app.drag((1.5, 0.5), (2.5, 1.5))
    expect(formula).to_have_text("S = 2·1² + 3·1² + 4·2² = 21")
    app.drag((1.5, 2), (1.5, 3))
    expect(formula).to_have_text("S = 1·1² + 2·2² + 3·1² + 4·2² = 28")
    app.enter(app.page.get_by_label("First row"), 3)
    expect(formula).to_have_text("S = 2·2² + 3·1² = 11")
    app.board.focus()
    app.keys("ControlOrMeta+Home", "Enter", "ArrowRight", "Enter")
    expect(formula).to_have_text("S = 1·1² + 2·1² = 3")


def test_typed_rows_and_columns_are_taken_whatever_the_fields_held(app):
    app.solve(contest_text("rectangles", Grid.uniform(12, 12, 1)))
    for numbers in ((1, 2, 1, 2), (5, 7, 4, 6), (10, 12, 9, 11), (5, 7, 4, 6)):
        for field, number in zip(pick_fields(app), numbers, strict=True):
            app.enter(field, number)
        expect_pick(app, *numbers)
    expect(app.view.get_by_test_id("equation")).to_have_text("S = 1·9² = 81")
    app.tab("Play")
    app.press("Classroom", "Rectangles")
    app.tab("One pick")
    expect_pick(app, 5, 7, 4, 6)


@pytest.mark.parametrize(("tool", "pick"), [("Explore", (2, 3, 2, 2)), ("Pan", (1, 2, 1, 2))])
def test_a_corner_set_with_enter_does_not_outlive_a_drag(app, tool, pick):
    app.solve(BOARD)
    app.board.focus()
    app.keys("ControlOrMeta+Home", "Enter")
    app.button(tool).dispatch_event("click")
    app.drag((1.5, 1.5), (2.5, 1.5))
    app.page.mouse.move(*app.on_screen(0.5, 2.5))
    app.frame()
    expect_pick(app, *pick)


def test_the_rectangle_does_not_fade_what_is_being_drawn(app):
    app.solve("3\n5 5 5\n5 5 5\n5 5 5\n")
    app.click_cell(1, 1)
    inside, outside = app.brightness((1, 1), (3, 3))
    assert outside > inside
    app.press("Draw")
    assert app.brightness((3, 3)) == [inside]


def test_dealing_gives_another_pick(app):
    app.solve(contest_text("rectangles", seeded_grid("rectangles", 200, 200)))
    before = app.view.get_by_test_id("equation").text_content()
    app.press("Deal another")
    expect(app.view.get_by_test_id("equation")).not_to_have_text(before)


def test_shares(app):
    app.solve("2\n1 1\n1 2\n")
    app.tab("Shares")
    expect(app.view.get_by_test_id("value-share").locator("b")).to_have_text(["22/9", "8/9", "0", "0", "0"])
    expect(app.legend).to_have_text("Share≈ 0.7778≈ 0.8889")
    app.click_cell(1, 2)
    expect(app.fact("row 1, column 2")).to_contain_text("7/9")
    least, most = app.brightness((2, 1), (2, 2))
    assert least > most


def test_a_slow_map_shows_progress_in_its_legend_and_fills_in_from_the_top(app):
    app.solve(contest_text("rectangles", Grid.uniform(1000, 1000, 5)), "139724029445/1")
    app.page.evaluate(WATCH_MAP)
    app.tab("Shares")
    expect(app.legend).to_contain_text("313,751.25")
    app.frame()
    assert app.page.evaluate("seen") == ["progress", "top only"]
    expect(app.page.get_by_role("progressbar", name="Computing this view")).to_have_count(0)


def test_playing(app):
    app.solve("2\n1 1\n1 2\n")
    app.tab("Play")
    app.press("Deal 1")
    expect(app.fact("Picks dealt")).to_have_text("1")
    app.press("Deal 5000")
    expect(app.fact("Picks dealt")).to_have_text("5001")
    # Scores deviate by 2.9, so this is twelve standard errors.
    assert float(app.fact("an estimate").text_content().strip("≈ ")) == pytest.approx(10 / 3, abs=0.5)
    expect(app.view.locator("canvas")).to_be_visible()
    expect(app.view).to_contain_text("exact, over all 9 picks")

    app.page.get_by_label("Wager").fill("4")
    expect(app.fact("profit")).to_contain_text("+2/3")
    app.page.get_by_label("Wager").fill("lots")
    expect(app.view).to_contain_text("not a wager")
    app.solve(contest_text("rectangles", seeded_grid("rectangles", 20, 20)))
    expect(app.view).to_contain_text("sampled")
    expect(app.fact("Picks dealt")).to_have_text("0")


@pytest.mark.main
def test_attention(app):
    app.tab("Attention")
    app.page.mouse.move(*app.on_screen(1.5, 3.5))
    expect(app.view.get_by_test_id("equation")).to_have_text("(6 + 4 + 1)/3 = 11/3")
    expect(app.legend).to_contain_text("Attention")
    low, high = app.brightness((1, 3), (2, 2))
    assert low > high


def test_after_is_a_preview_and_apply_can_be_undone(app):
    before = app.brightness((1, 3), (3, 4))
    app.press("After")
    assert app.brightness((3, 4), (1, 3)) == before
    app.expect_text(CLASS)
    app.view.get_by_text("6 seats change attention").click()
    expect(app.fact("row 2, column 4")).to_have_text("11/3 → 5")
    app.press("Apply")
    app.expect_text("3 4\n6081\n1937\n3132\n")
    app.press("Undo")
    app.expect_text(CLASS)


def test_drawing_never_edits_a_grid_that_after_hides(app):
    app.press("After")
    app.board.focus()
    app.keys("ControlOrMeta+Home", "5")
    expect(app.message).to_contain_text("preview")
    app.press("Paint 5")
    expect(app.button("Before")).to_have_attribute("aria-pressed", "true")
    app.press("After")
    app.click_cell(1, 1)
    expect(app.page.get_by_role("tab", selected=True)).to_have_text("Try a swap")
    app.expect_text(CLASS)


def test_show_me_zooms_to_the_pair(app):
    app.solve(contest_text("classroom", swapped(PERFECT, (120, 40), (120, 41))))
    app.press("Show me")
    assert app.frame()[2] > 40
    assert app.marked([(120.03, 40.5), (120.03, 41.5)]) == [True, True]


def test_show_me_visits_each_seat_of_a_distant_swap(app):
    app.solve(contest_text("classroom", swapped(PERFECT, (10, 10), (180, 191))))
    box = app.board.bounding_box()
    for row, column in ((10, 10), (180, 191), (10, 10)):
        app.press("Show me")
        x, y = app.on_canvas(row + 0.5, column + 0.5)
        assert app.frame()[2] > 40
        assert 0 < x < box["width"]
        assert 0 < y < box["height"]


def test_any_swap_can_be_tried_losses_included(app):
    app.click_cell(2, 2)
    expect(app.page.get_by_role("tab", selected=True)).to_have_text("Try a swap")
    expect(app.legend).to_contain_text("Gain")
    app.click_cell(1, 1)
    gain = total_attention(swapped(SEATS, (1, 1), (0, 0))) - total_attention(SEATS)
    assert gain < 0
    expect(app.fact("Gain").locator("b")).to_have_text(str(gain).replace("-", "−"))
    app.press("Apply")
    app.expect_text("3 4\n9021\n1637\n3138\n")


def test_a_swap_of_neighbours_has_a_third_part(app):
    app.press("Neighbours")
    app.click_cell(1, 2)
    app.click_cell(1, 3)
    expect(app.fact("They are neighbours")).to_have_text("+27")
    expect(app.fact("Gain")).to_contain_text("+27/2")


def test_climbing_ends_at_a_local_optimum_in_one_undo_step(app):
    app.press("Keep applying")
    expect(app.view).to_contain_text("local optimum")
    end = Grid.sketch("/".join(app.contest_text().split()[2:]))
    assert (brute_force(end), sorted(end.cells)) == (0, sorted(SEATS.cells))
    app.press("Undo")
    app.expect_text(CLASS)


def test_climbing_can_be_stopped(app):
    app.solve(contest_text("classroom", seeded_grid("classroom", 100, 100)))
    app.press("Keep applying")
    app.view.get_by_role("button", name="Stop").click()
    expect(app.view).to_contain_text(re.compile(r"Stopped after \d+ swap"))
    assert Fraction(plain.solve(app.contest_text())) > 0
    expect(app.answer).to_have_text(plain.solve(app.contest_text()))


def test_the_answer_stands_once_and_can_be_copied_only_when_it_is_there(app):
    copy = app.button("Copy the answer")
    assert app.page.locator("#solve").inner_text().count("34/3") == 1
    expect(copy).to_be_enabled()
    app.switch("Decimal").check()
    expect(app.answer).to_have_text("11.3333333333")
    app.paste("3 4\n60")
    expect(app.answer).to_be_empty()
    expect(copy).to_be_disabled()
    expect(app.view).to_be_hidden()
