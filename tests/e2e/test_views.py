import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from gridlens.grid import Grid
from gridlens.problems.classroom import plain
from gridlens.problems.classroom.definition import brute_force, swapped, total_attention
from tests.e2e.driver import BOARD, CLASS
from tests.grids import contest_text, seeded_grid

SEATS = Grid.sketch("6021/1937/3138")


def brightness(app, *cells):
    picture = app.picture()
    return [sum(picture.getpixel(app.on_canvas(row - 0.5, column - 0.85))) for row, column in cells]


@pytest.mark.main
def test_a_pick_is_dragged_out_moved_and_typed(app):
    app.solve(BOARD)
    formula = app.view.locator(".formula")
    app.drag((1.5, 0.5), (2.5, 1.5))
    expect(formula).to_have_text("S = 2·1² + 3·1² + 4·2² = 21")
    app.drag((1.5, 2), (1.5, 3))
    expect(formula).to_have_text("S = 1·1² + 2·2² + 3·1² + 4·2² = 28")
    app.enter(app.page.get_by_label("First row"), 3)
    expect(formula).to_have_text("S = 2·2² + 3·1² = 11")
    app.board.focus()
    app.keys("ControlOrMeta+Home", "Enter", "ArrowRight", "Enter")
    expect(formula).to_have_text("S = 1·1² + 2·1² = 3")


def test_dealing_gives_another_pick(app):
    app.solve(contest_text("rectangles", seeded_grid("rectangles", 200, 200)))
    before = app.view.locator(".formula").text_content()
    app.press("Deal another")
    expect(app.view.locator(".formula")).not_to_have_text(before)


def test_shares(app):
    app.solve("2\n1 1\n1 2\n")
    app.tab("Shares")
    expect(app.view.locator(".part b")).to_have_text(["22/9", "8/9", "0", "0", "0"])
    expect(app.legend).to_have_text("Share≈ 0.7778≈ 0.8889")
    app.click_cell(1, 2)
    expect(app.fact("row 1, column 2")).to_contain_text("7/9")
    least, most = brightness(app, (2, 1), (2, 2))
    assert least > most


def test_a_slow_map_shows_progress_and_lets_the_answer_go_first(app):
    app.solve(contest_text("rectangles", Grid.uniform(1000, 1000, 5)), "139724029445/1")
    app.tab("Shares")
    expect(app.page.locator("#view-progress")).to_be_visible()
    app.solve(BOARD, "43/4")
    expect(app.legend).to_contain_text("Share")
    expect(app.page.locator("#view-progress")).to_be_hidden()


def test_pairs(app):
    app.solve(BOARD)
    app.tab("Pairs")
    app.click_cell(2, 1)
    app.click_cell(2, 2)
    expect(app.view.locator(".formula")).to_have_text("2 above × 2 below × 1 left × 2 right = 8")
    expect(app.fact("Added to the answer")).to_contain_text("16/9")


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
    expect(app.view.locator(".formula")).to_have_text("(6 + 4 + 1)/3 = 11/3")
    expect(app.legend).to_contain_text("Attention")
    low, high = brightness(app, (1, 3), (2, 2))
    assert low > high


def test_after_is_a_preview_and_apply_can_be_undone(app):
    before = brightness(app, (1, 3), (3, 4))
    app.press("After")
    assert brightness(app, (3, 4), (1, 3)) == before
    app.expect_text(CLASS)
    app.view.get_by_text("6 seats change attention").click()
    expect(app.fact("row 2, column 4")).to_have_text("11/3 → 5")
    app.press("Apply")
    app.expect_text("3 4\n6081\n1937\n3132\n")
    app.press("Undo")
    app.expect_text(CLASS)


def test_show_me_zooms_to_the_pair(app):
    perfect = Grid.of([9 * ((row + column) % 2) for column in range(200)] for row in range(200))
    app.solve(contest_text("classroom", swapped(perfect, (120, 40), (120, 41))))
    app.press("Show me")
    assert app.frame()[2] > 40
    assert app.marked([(120.03, 40.5), (120.03, 41.5)]) == [True, True]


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


def test_the_digit_table_links_to_seats_and_corrects_for_neighbours(app):
    app.tab("Digit table")
    app.page.get_by_role("button", name="2 takes 8").click()
    expect(app.fact("Gain")).to_contain_text("+34/3")
    assert app.marked([(0.02, 2.5), (2.98, 3.5)]) == [True, True]
    app.solve("1 3\n009\n")
    app.press("Best neighbours")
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


def test_hiding_hides_everything_that_gives_the_answer_away(app):
    app.page.get_by_role("switch", name="Hide").check()
    expect(app.answer).to_be_empty()
    assert app.marked([(0.02, 2.5)]) == [False]
    assert "34/3" not in app.page.locator("main").inner_text()
    app.paste(BOARD)
    for view, shown in (("One pick", "Expected score"), ("Shares", "All shares"), ("Play", "Exact")):
        app.tab(view)
        expect(app.fact(shown)).to_have_text("?")
    app.page.get_by_role("switch", name="Hide").uncheck()
    expect(app.fact("Exact")).to_contain_text("43/4")


def test_the_spoiler_is_the_tested_plain_solution(app):
    app.unfold("How it works")
    code = app.page.locator("#how pre")
    expect(code).to_be_hidden()
    app.unfold("Spoiler: a solution in plain loops")
    namespace = {}
    exec(code.inner_text(), namespace)
    assert namespace["solve"](CLASS) == "34/3"
