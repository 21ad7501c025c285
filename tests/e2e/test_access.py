import pytest
from playwright.sync_api import expect

from tests.browsers import ROOT
from tests.e2e.driver import BOARD, CLASS
from tests.e2e.test_solving import FULL_BOARD

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
VIOLATIONS = "axe.run().then(found => found.violations.map(each => [each.id, each.nodes.map(node => node.html)]))"
VIEWS = {
    CLASS: {"Best swap": "Total after", "Attention": "sits by", "Try a swap": "Select a", "Digit table": "Best entry"},
    BOARD: {"One pick": "S =", "Shares": "All shares", "Pairs": "Chance", "Play": "exact, over"},
}


def each_view(app):
    for text, views in VIEWS.items():
        app.solve(text)
        for view, words in views.items():
            app.tab(view)
            expect(app.view.locator(".result:not(.stale)", has_text=words)).to_be_visible()
            yield view


def unfold_everything(app):
    app.page.evaluate("for (const details of document.querySelectorAll('details')) details.open = true")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation(visit, scheme):
    app = visit(color_scheme=scheme, reduced_motion="reduce")
    expect(app.page.locator("html")).to_have_attribute("data-theme", scheme)
    app.page.evaluate(AXE)
    for view in each_view(app):
        assert app.page.evaluate(VIOLATIONS) == [], view
    app.press("Deal 100", "Paint 2")
    app.check("print(1 / 0)  # wrong", "Runtime error")
    app.paste("2\n1 6\n1 2")
    expect(app.message).to_contain_text("line 2")
    unfold_everything(app)
    app.press("Share")
    assert app.page.evaluate(VIOLATIONS) == []


@pytest.mark.parametrize(("width", "height"), [(375, 667), (720, 450)], ids=["phone", "200 percent zoom"])
def test_small_screens_never_scroll_sideways(visit, width, height):
    app = visit(viewport={"width": width, "height": height})
    for name in ("input", "answer", "board"):
        expect(app.page.get_by_test_id(name)).to_be_in_viewport()

    def overflow():
        return app.page.evaluate("document.documentElement.scrollWidth - innerWidth")

    for view in each_view(app):
        assert overflow() <= 0, view
    app.solve(FULL_BOARD)
    app.page.get_by_test_id("open-check").click()
    expect(app.button("Check")).to_be_visible()
    unfold_everything(app)
    assert overflow() <= 0


def test_tab_reaches_the_main_controls_and_is_never_trapped(app):
    app.page.get_by_test_id("open-check").click()
    expect(app.page.locator("#solution .cm-content")).to_be_focused()
    app.button("Rectangles").focus()
    reached = []
    while "Licences" not in reached and len(reached) < 120:
        app.keys("Escape", "Tab")
        reached.append(app.page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent"))
    for name in ("Contest input", "The grid", "Paint 9", "Digit table", "Python solution", "Check", "Licences"):
        assert any(label.startswith(name) for label in reached), name
    expect(app.page.get_by_role("status", name="Answer")).to_have_text("34/3")


def test_the_theme_can_be_chosen(app):
    light = app.picture().getpixel((8, 8))
    app.press("Switch between light and dark")
    dark = app.picture().getpixel((8, 8))
    app.press("Switch between light and dark")
    assert sum(light) > 700 > 150 > sum(dark)
