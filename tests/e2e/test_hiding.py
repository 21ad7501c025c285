import pytest

from tests.e2e.driver import BOARD, CLASS, MARK, each_view, expect

# What each view shows of the answers 34/3 and 43/4, besides the answer's own pane. A new view needs a line here.
SECRETS = {
    "Best swap": ["347/6", "57.8333", "Swap the", "change attention"],
    "Attention": [],
    "Try a swap": ["+34/3", "11.3333", "Swap the"],
    "One pick": [],
    "Shares": ["Share of", "by value", "≈"],
    "Play": ["37/4", "9.25", "edge", "dashed"],
}
ANSWERS = ["34/3", "11.33", "43/4", "10.75"]
PARTS = ["[data-testid=answer-pane]", "#view", "[data-testid=caption]"]


def markup(app, *selectors):
    """Unseen text and attributes count too."""
    return " ".join(app.page.locator(selector).inner_html() for selector in selectors)


def words(app):
    return app.view.text_content() + app.legend.text_content()


def let_python_catch_up(app):
    """Requests are taken in turn, so anything that a view has asked is answered before this text is refused."""
    app.paste("x")
    expect(app.message).not_to_be_empty()
    app.press("Undo")
    expect(app.view).to_be_visible()


def test_hide_covers_every_view_and_legend_and_says_so(app):
    seen = []
    for view in each_view(app):
        seen.append(view)
        assert [secret for secret in SECRETS[view] if secret not in words(app)] == [], view
        app.switch("Hide").check()
        let_python_catch_up(app)
        expect(app.answer).to_be_empty()
        expect(app.button("Copy the answer")).to_be_disabled()
        assert [secret for secret in SECRETS[view] if secret in words(app)] == [], view
        assert [answer for answer in ANSWERS if answer in markup(app, *PARTS)] == [], view
        assert ("Hide covers" in words(app)) == bool(SECRETS[view]), view
        if "swap" in view:
            assert MARK not in {colour for _, colour in app.picture().getcolors(100_000)}, view
        app.switch("Hide").uncheck()
    assert seen == list(SECRETS)


def test_a_guess_is_marked_while_hidden_and_scored_afterwards(app):
    app.switch("Hide").check()
    app.click_cell(1, 3)
    app.click_cell(3, 4)
    let_python_catch_up(app)
    assert app.marked([(0.02, 2.5), (2.98, 3.5)]) == [True, True]
    assert "34/3" not in words(app)
    expect(app.legend).to_have_text("3 × 4")
    app.switch("Hide").uncheck()
    expect(app.fact("Gain")).to_contain_text("+34/3")


def test_hide_takes_back_the_end_of_a_climb(app):
    app.press("Keep applying")
    expect(app.view).to_contain_text("No single swap helps now")
    app.switch("Hide").check()
    expect(app.view).not_to_contain_text("helps")


def test_hide_takes_back_a_zoom_to_the_best_swap(app):
    app.solve("1 60\n" + "09" * 20 + "90" + "09" * 9)
    fitted = app.frame()
    app.press("Show me")
    assert app.frame() != fitted
    app.switch("Hide").check()
    assert app.frame() == fitted


# Whatever is in the page for even a moment is noted.
WATCH = """new MutationObserver(changes => {
  const nodes = changes.flatMap(change => change.type === "childList" ? [...change.addedNodes] : [change.target]);
  if (nodes.some(node => node.textContent?.includes("34/3"))) sessionStorage.leaked = true;
}).observe(document, { subtree: true, childList: true, characterData: true })"""


def test_hide_keeps_a_pasted_output_out_of_the_page(visit):
    app = visit()
    app.solve(f"{CLASS}The answer is 34/3.", "34/3")
    expect(app.message).to_contain_text("34/3")
    app.switch("Hide").check()
    expect(app.message).to_have_text("Read as classroom, 3 x 4. Hide covers what was skipped.")
    app.page.evaluate(WATCH)
    app.page.add_init_script(WATCH)
    for act in (
        lambda: app.press("Rectangles", "Classroom"),
        lambda: (app.paste(BOARD), app.expect_text(BOARD), app.press("Undo")),
        lambda: (app.page.get_by_test_id("input").click(), app.keys("ControlOrMeta+A")),
        app.page.reload,
    ):
        act()
        app.expect_text(f"{CLASS}hidden")
    assert app.page.evaluate("sessionStorage.leaked") is None
    app.switch("Hide").uncheck()
    app.expect_text(f"{CLASS}The answer is 34/3.")


@pytest.mark.parametrize(
    ("text", "shown", "message"),
    [
        ("1 3\n0x9\n27/2", "1 3\n0x9\nhidden", "line 2"),
        ("1 3\n009\n27/2\n1 3\n900", "1 3\n009\nhidden\n1 3\n900", "line 3: the error is in text that Hide covers"),
    ],
)
def test_hide_covers_the_output_in_a_refused_paste(app, text, shown, message):
    app.switch("Hide").check()
    app.paste(text)
    app.expect_text(shown)
    expect(app.message).to_contain_text(message)
    assert "27/2" not in markup(app, "#solve")
    app.go("check")
    app.press("Solve's grid")
    expect(app.page.get_by_test_id("run-input")).to_have_value(shown.replace("hidden", "(hidden)"))
    app.press("Sample")
