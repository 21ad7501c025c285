"""A homework link, from the coach's Share to the student's verdict. tests/web/storage/ tests its address."""

import re

from tests.browsers import ROOT
from tests.e2e.driver import expect

MODEL = (ROOT / "py/gridlens/grids/classroom/solutions/accepted.py").read_text("utf-8")
SLIP = MODEL.replace("+ 2 * weight", "- 2 * weight").replace("Fraction(p, q)", "p / q")


def test_it_offers_the_statement_run_and_check_and_nothing_else(visit, site):
    app = visit(permissions=["clipboard-read", "clipboard-write"])
    page = app.page

    def expect_buttons(*names):
        worded = page.locator("button, summary, a").filter(has_text=re.compile(r"\w"))
        expect(worded).to_have_text(["Statement", "Check", *names])

    app.switch("Decimal").check()
    app.press("Share", "Copy a homework link")
    expect(app.button("Copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{site}#v1.classroom/homework-decimal"
    app.switch("Decimal").uncheck()
    app.go("check")
    app.paste(MODEL, into="solution")
    app.keys("ControlOrMeta+A", "Backspace")

    page.goto(link)
    expect(page.get_by_test_id("homework")).to_contain_text("Print the largest increase as a decimal number.")
    expect(page.get_by_label("Output 1")).to_have_text(re.compile(r"\.\d{10}$"))
    expect_buttons("Check your solution →")
    app.go("check")
    page.reload()
    workbench = ["Open a file", "History", "Check", "Run", "Stop", "Sample"]
    expect_buttons(*workbench, "Settings decimal answers")
    expect(app.check(SLIP, "Wrong answer")).to_contain_text("decimal answers")
    expect(app.button("Stop")).to_be_disabled()
    expect_buttons(*workbench, "Failing grid", "Copy the input", "Details", "Settings decimal answers")

    app.press("History")
    expect(page.get_by_test_id("history").get_by_role("listitem")).to_have_text([re.compile("Wrong answer")])
    page.go_back()
    expect_buttons("Check your solution →")
    expect(page).to_have_url(link)

    # At an ordinary address, the same report and History have what was left out.
    page.goto(f"{site}#v1.classroom/check")
    app.unfold("Settings")
    app.switch("Decimal answers").check()
    expect(app.button("See it in the lesson")).to_be_visible()
    expect(app.button("Find a fix")).to_be_visible()
    app.press("History")
    expect(page.get_by_test_id("history").get_by_role("listitem")).to_have_count(2)
