import pytest

from tests.browsers import ROOT
from tests.e2e.driver import each_view, expect

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
FOCUSED = "(at => at.ariaLabel ?? (at.closest('label') ?? at).textContent)(document.activeElement)"
VIOLATIONS = "axe.run().then(found => found.violations.map(each => [each.id, each.nodes.map(node => node.html)]))"


@pytest.fixture(autouse=True)
def light_afterwards(app):
    yield
    app.page.emulate_media(color_scheme="light")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation(app, scheme):
    app.page.emulate_media(color_scheme=scheme)
    expect(app.page.locator("html")).to_have_attribute("data-theme", scheme)
    app.page.evaluate(AXE)
    for view in each_view(app):
        assert app.page.evaluate(VIOLATIONS) == [], view
    app.page.set_viewport_size({"width": 375, "height": 667})
    app.switch("Hide").check()
    app.press("Paint 2")
    assert app.page.evaluate(VIOLATIONS) == []
    app.paste("2\n1 6\n1 2")
    expect(app.message).to_contain_text("line 2")
    app.unfold("New grid")
    app.press("Share")
    assert app.page.evaluate(VIOLATIONS) == []


def test_tab_reaches_every_part_and_is_never_trapped(app):
    app.button("Rectangles").focus()
    reached = []
    while "History" not in reached and len(reached) < 80:
        app.keys("Tab")
        reached.append(app.page.evaluate(FOCUSED))
    for name in ("Paint 9", "The grid", "Fit", "Contest input", "Hide", "Attention", "Apply", "Sample", "History"):
        assert any(label.startswith(name) for label in reached), name
    expect(app.page.get_by_role("status", name="Answer")).to_have_text("34/3")


def test_a_swap_is_tried_and_applied_by_keyboard_alone(app):
    app.page.get_by_role("tab", name="Best swap").focus()
    app.keys("ArrowLeft")
    expect(app.page.get_by_role("tab", name="Try a swap", selected=True)).to_be_focused()
    app.board.focus()
    app.keys("ControlOrMeta+End", "Enter", "Escape", "ControlOrMeta+Home", "Enter", "ArrowRight", "Enter")
    app.button("Apply").press("Enter")
    app.expect_text("3 4\n0621\n1937\n3138\n")


def test_the_theme_can_be_chosen(app):
    light = app.picture().getpixel((8, 8))
    app.press("Switch between light and dark")
    dark = app.picture().getpixel((8, 8))
    app.press("Switch between light and dark")
    assert sum(light) > 700 > 150 > sum(dark)
