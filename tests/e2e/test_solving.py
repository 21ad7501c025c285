"""The main job: text in, exact answer and picture out."""

import re

import pytest

from gridlens.grids.classroom import plain
from gridlens.grids.grid import Grid
from tests.browsers import DIST
from tests.corpus import WRONG
from tests.e2e.driver import _PASTE, BOARD, CLASS, expect
from tests.grids import contest_text, seeded_grid

FULL_BOARD = contest_text("rectangles", Grid.uniform(1000, 1000, 5).changed({(1, 1): 1}))
FULL_BOARD_ANSWER = "17500452148489952601007/125250125000"
# A lone nine gains most diagonally inside a corner: 9·(2·(1/4 + 1/3) + 2·(1/4 + 1/4) − 2).
FULL_CLASS = contest_text("classroom", Grid.uniform(200, 200, 0).changed({(149, 119): 9}))


def expect_the_pick_drawn(app):
    top, bottom, left, right = (
        int(app.page.get_by_label(name).input_value()) - name.startswith("First")
        for name in ("First row", "Last row", "First column", "Last column")
    )
    middle_y, middle_x = (top + bottom) / 2, (left + right) / 2
    edges = [(bottom, middle_x), (middle_y, left), (middle_y, right), (top, left)]
    assert app.marked([*edges, (middle_y, middle_x)]) == [True] * 4 + [False]


def expect_full_sizes_solved_and_drawn(app):
    app.solve(FULL_BOARD, FULL_BOARD_ANSWER)
    expect_the_pick_drawn(app)
    app.solve(FULL_CLASS, "3/2")
    assert app.marked([(1.5, 1.5), (149.5, 119.5), (20, 180)], radius=11) == [True, True, False]


@pytest.mark.main
def test_a_board_shows_its_answer_and_one_pick(app):
    app.solve("2\n1 1\n1 2\n", "10/3")
    expect(app.page.get_by_test_id("answer-pane")).to_contain_text("3.3333")
    expect(app.button("Rectangles")).to_have_attribute("aria-pressed", "true")
    expect(app.view).to_contain_text("S = 1·3² + 2·1² = 11")
    expect_the_pick_drawn(app)


@pytest.mark.main
def test_a_class_shows_its_best_swap(app):
    for name, value in (("Total before", "93/2"), ("Total after", "347/6")):
        expect(app.fact(name)).to_contain_text(value)
    # The rings of (1, 3) and (3, 4), and the edge of a seat that has none.
    assert app.marked([(0.02, 2.5), (2.98, 3.5), (0.02, 0.5)]) == [True, True, False]
    assert app.marked([(1.5, 2.8)], radius=20) == [True], "the arrow passes over row 2"

    app.solve("2 2\n09\n90\n", "0")
    expect(app.view).to_contain_text("No swap helps")
    assert app.marked([(1, 1)], radius=130) == [False]


@pytest.mark.main
def test_full_sizes(app):
    expect_full_sizes_solved_and_drawn(app)
    text = contest_text("classroom", seeded_grid("classroom", 200, 200))
    app.solve(text, plain.solve(text))


def test_the_single_file_does_everything_with_the_network_off(visit):
    requests = []
    address = (DIST / "gridlens.html").as_uri()
    app = visit(address, lambda page: page.on("request", lambda request: requests.append(request.url)), offline=True)
    expect_full_sizes_solved_and_drawn(app)
    expect(app.check(WRONG["neighbours-as-apart"].source, "Wrong answer")).to_contain_text("neighbours")
    app.go("learn")
    expect(app.page.get_by_test_id("lesson")).to_contain_text("Input")
    app.go("solve")
    app.press("Share")
    expect(app.page.get_by_text("Links from this offline file are local")).to_be_visible()
    app.solve(BOARD, "43/4")
    app.tab("Play")
    app.press("Deal 100")
    expect(app.view.locator("canvas")).to_be_visible()
    assert [url for url in requests if not url.startswith(("data:", "blob:"))] == [address]


def test_index_html_from_disk_points_to_the_single_file(visit):
    app = visit((DIST / "index.html").as_uri())
    app.page.get_by_role("link", name="gridlens.html").click()
    expect(app.answer).to_have_text("34/3")


def test_before_python_the_sample_is_drawn_and_a_paste_waits(visit, site):
    held, requests = [], []

    def prepare(page):
        page.on("request", lambda request: requests.append(request.url))
        page.route("**/*.wasm", lambda route: held.append(route))

    app = visit(prepare=prepare, permissions=["clipboard-read", "clipboard-write"], device_scale_factor=2)
    expect(app.answer).to_have_text("34/3")
    expect(app.page.get_by_role("progressbar", name="Loading Python")).to_be_visible()
    assert app.marked([(0.02, 2.5)]) == [True]
    assert app.board.evaluate("canvas => canvas.width / canvas.clientWidth") == 2
    app.press("Rectangles")
    expect(app.legend).to_have_text("One pick of 1296")
    expect_the_pick_drawn(app)

    app.page.evaluate("text => navigator.clipboard.writeText(text)", BOARD)
    app.page.get_by_test_id("input").click()
    app.keys("ControlOrMeta+A", "ControlOrMeta+V")
    app.expect_text(BOARD)
    expect(app.answer).to_be_empty()
    held[0].continue_()
    expect(app.answer).to_have_text("43/4")

    app.press("Copy the answer")
    assert app.page.evaluate("navigator.clipboard.readText()") == "43/4"
    app.press("Share")
    expect(app.page.get_by_role("link", name="offline")).to_have_attribute("download", "gridlens.html")
    assert [url for url in requests if not url.startswith((site, "data:", "blob:")) or "gridlens.html" in url] == []


@pytest.mark.main
def test_typing_solves_as_it_goes(app):
    app.page.get_by_test_id("input").click()
    app.keys("ControlOrMeta+A")
    app.page.keyboard.type("1 3\n00")
    expect(app.message).to_contain_text("line 2")
    expect(app.answer).to_be_empty()
    app.page.keyboard.type("9")
    expect(app.answer).to_have_text("27/2")
    expect(app.message).to_be_empty()


def test_decimal_switch(app):
    app.page.get_by_role("switch", name="Decimal", exact=True).check()
    expect(app.answer).to_have_text("11.3333333333")
    app.solve(FULL_BOARD, "139724029405.0800556168")


@pytest.mark.main
def test_bad_input_is_marked_and_kept(app):
    app.paste("Input\u20283 4\r6021\r\n19O7\n3138")
    expect(app.message).to_contain_text('line 4: at column 3, "19O7"')
    expect(app.answer).to_be_empty()
    app.expect_text("Input\n3 4\n6021\n19O7\n3138")
    expect(app.page.locator(".cm-faulty-line .cm-culprit")).to_have_text("O")
    app.press("Go to the fault")
    app.keys("3")
    expect(app.answer).to_have_text("34/3")


def test_a_fault_far_along_a_paste_is_shown_and_can_be_jumped_to(app):
    rows = ["1 " * 299 + "1"] * 300
    rows[200] = "1 " * 250 + "7 " + "1 " * 48 + "1"
    app.paste("\n".join(["300", *rows]))
    expect(app.message).to_contain_text(re.compile("line 202.*column 501"))
    expect(app.page.locator(".cm-culprit")).to_be_in_viewport()
    app.press("Go to the fault")
    app.keys("1")
    expect(app.answer).to_have_text(f"{(301 * 302 // 2) ** 2}/9")


def test_undo_leaves_the_caret_at_the_change(app):
    app.page.get_by_test_id("input").click()
    app.keys("ControlOrMeta+End", "ArrowLeft", "ArrowLeft", "Backspace", "ControlOrMeta+Z", "Backspace", "5")
    app.expect_text("3 4\n6021\n1937\n3158\n")


def test_half_typed_text_only_offers_the_other_problem(app):
    app.press("Rectangles")
    app.page.get_by_test_id("input").click()
    app.keys("ControlOrMeta+A")
    app.page.keyboard.type("1 3 009")
    expect(app.button("Rectangles")).to_have_attribute("aria-pressed", "true")
    app.press("Switch to Classroom")
    expect(app.answer).to_have_text("27/2")


def test_files_are_opened_dropped_or_refused(app):
    def open_file(data):
        app.page.get_by_test_id("file").set_input_files({"name": "in.txt", "mimeType": "text/plain", "buffer": data})

    open_file(f"예제\r\n{BOARD}".encode("utf-16"))
    expect(app.answer).to_have_text("43/4")
    open_file(b"\x89PNG\r\n\x1a\n\0\0")
    expect(app.message).to_contain_text(re.compile("in.txt was not opened.*binary"))
    app.expect_text(f"예제\n{BOARD}")

    drop = "text => { const parcel = new DataTransfer(); parcel.items.add(new File([text], 'a.in')); return parcel; }"
    for target, text, answer in ((app.board, CLASS, "34/3"), (app.page.get_by_label("Contest input"), BOARD, "43/4")):
        target.dispatch_event("drop", {"dataTransfer": app.page.evaluate_handle(drop, text)})
        expect(app.answer).to_have_text(answer)


def test_a_whole_input_takes_the_place_of_an_untouched_sample(app):
    def click_and_paste(text):
        app.page.locator("#input .cm-line").nth(1).click()
        app.page.evaluate(_PASTE, text)

    app.press("Sample")
    click_and_paste("1 3\n009\n")
    expect(app.answer).to_have_text("27/2")
    click_and_paste("\n111\n")
    app.expect_text("1 3\n009\n111\n\n")
    app.press("Sample")
    click_and_paste("5")
    app.expect_text(CLASS.replace("6021", "60215"))


def test_a_text_with_two_readings_takes_either_at_a_click(app):
    app.press("Rectangles")
    app.paste("0 1 2\n0 0 9")
    app.press("It is a header 1 × 3")
    expect(app.answer).to_have_text("27/2")
    app.paste("0,1,2\n0,0,9")
    app.press("It is the first row 2 × 3")
    app.expect_text("2 3\n012\n009\n")
    app.press("Undo")
    expect(app.message).to_contain_text("may be a header or the first row")


def test_samples(app):
    app.press("Rectangles")
    for number, answer in enumerate(["3/1", "10/3", "4/1"], 1):
        app.press(f"Sample {number}")
        expect(app.answer).to_have_text(answer)
    app.press("Classroom", "Neighbours")
    expect(app.answer).to_have_text("27/2")


def test_one_long_row_stays_readable(app):
    app.solve("1 200\n" + "0" * 150 + "9" + "0" * 49)
    assert app.frame()[3] >= 30
    assert app.marked([(0.5, 1.5), (0.5, 150.5)], radius=11) == [True, True]
