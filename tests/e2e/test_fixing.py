"""Find a fix, in the page. The search itself is tested in tests/unit/fixing/."""

from tests.browsers import ROOT
from tests.e2e.driver import expect

RIGHT = (ROOT / "py/gridlens/grids/classroom/solutions/accepted.py").read_text("utf-8")
SLIP = RIGHT.replace("+ 2 * weight", "- 2 * weight")


def test_it_tells_the_line_then_the_change_and_then_applies_it(visit):
    app = visit()
    page, fix, marked = app.page, app.page.get_by_test_id("fix"), app.page.locator(".cm-faulty-line")
    app.go("check")
    app.unfold("Settings")
    app.enter(page.get_by_label("Maximum size"), "3")
    app.check(SLIP, "Wrong answer")
    page.get_by_test_id("find-fix").click()
    app.press("Stop the search")
    expect(page.get_by_test_id("fix-search")).to_contain_text("Stopped.")
    page.get_by_test_id("find-fix").click()
    expect(fix).to_contain_text("A change on line 43 makes the program pass the tests up to 3 × 3.", timeout=180_000)
    expect(marked).to_contain_text("- 2 * weight")
    expect(fix).not_to_contain_text("weight")

    app.switch("Hide").last.check()
    expect(fix).not_to_contain_text("43")
    expect(marked).to_have_count(0)
    app.switch("Hide").last.uncheck()
    app.go("solve")
    app.go("check")
    page.set_viewport_size({"width": 1200, "height": 600})
    app.press("Show the change")
    expect(app.button("Apply it")).to_be_in_viewport()
    expect(fix.locator("ins")).to_contain_text("+ 2 * weight")
    app.press("Apply it")
    expect(app.verdict).to_contain_text("Accepted", timeout=120_000)
    expect(fix).to_have_count(0)
    expect(marked).to_have_count(0)
    page.get_by_test_id("open-history").click()
    expect(page.get_by_test_id("history")).to_contain_text("Wrong answer")
