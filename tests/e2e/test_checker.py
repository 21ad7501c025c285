"""Check, with Python solutions. The run's logic is tested without a browser, in tests/web/state/."""

import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from tests.corpus import RIGHT, WRONG
from tests.e2e.driver import CLASS, MARK, expect
from tests.e2e.test_access import AXE, VIOLATIONS

DROP = """([text, isFile]) => {
  const parcel = new DataTransfer();
  if (isFile) parcel.items.add(new File([text], "main.py"));
  else parcel.setData("text/plain", text);
  return parcel;
}"""


@pytest.fixture
def checker(app):
    def lift_limits():
        app.go("check")
        app.unfold("Settings")
        app.enter(app.page.get_by_label("Time limit"), "60")
        app.enter(app.page.get_by_label("Maximum size"), "")

    lift_limits()
    yield app
    lift_limits()


def code_of(app):
    return app.page.locator("#solution .cm-line")


def has_marks(report):
    picture = Image.open(BytesIO(report.get_by_role("img").screenshot())).convert("RGB")
    return MARK in {colour for _, colour in picture.getcolors(100_000)}


def test_a_wrong_solution_is_explained_beside_its_code(checker):
    page = checker.page
    report = checker.check(WRONG["neighbours-as-apart"].source, "Wrong answer")
    expect(report.locator("pre")).to_have_text(["3/2", "0"])
    expect(report).to_contain_text("from 3/2 to 3")
    expect(report.get_by_test_id("cause")).to_contain_text("as if they sat apart")
    checker.unfold("Details")
    expect(report).to_contain_text("grids compared")
    expect(report.get_by_role("list", name="Tests passed")).to_contain_text("Small not run")
    assert has_marks(report)

    checker.switch("Hide").last.check()
    expect(report).to_contain_text("Hide covers")
    expect(report).not_to_contain_text(re.compile("3/2|apart|swap|grids compared"))
    assert not has_marks(report)
    checker.switch("Hide").last.uncheck()

    page.evaluate(AXE)
    for summary in ("Java or any other language", "Test packs"):
        checker.unfold(summary)
    for _ in ("light", "dark"):
        assert page.evaluate(VIOLATIONS) == []
        checker.press("Switch between light and dark")

    for width, height in ((375, 667), (720, 400), (960, 470), (1400, 900)):
        page.set_viewport_size({"width": width, "height": height})
        panes = page.locator("#check, [data-testid=workbench], [data-testid=findings]")
        panes.evaluate_all("all => all.forEach(pane => pane.scrollTo(0, 0))")
        for part in ("solution", "check", "verdict", "cause"):
            expect(page.get_by_test_id(part)).to_be_in_viewport()
        assert panes.evaluate_all("all => all.every(pane => pane.scrollWidth <= pane.clientWidth)")

    checker.press("See it in the lesson")
    expect(page).to_have_url(re.compile("neighbours"))
    expect(page.locator("#learn")).to_contain_text("Your solution fails on this grid")
    page.go_back()
    checker.press("Open on the canvas")
    checker.expect_text("1 3\n001\n")
    expect(checker.answer).to_have_text("3/2")
    expect(checker.board).to_be_focused()
    checker.message.get_by_role("button", name="Undo").click()
    checker.expect_text(CLASS)


def test_a_right_solution_is_accepted_until_something_changes(checker):
    checker.enter(checker.page.get_by_label("Maximum size"), "2")
    report = checker.check(RIGHT["classroom-loops"].source, "Accepted")
    expect(report).to_contain_text(re.compile(r"\d+ tests passed.*Skipped.*in this browser.*cannot measure", re.DOTALL))
    checker.enter(checker.page.get_by_label("Maximum size"), "")
    checker.press("Keep searching")
    expect(report).to_contain_text(re.compile(r"and then \d+ fresh"))
    checker.press("Stop")
    checker.press("Rectangles")
    expect(checker.verdict).not_to_contain_text("Accepted")
    checker.press("Classroom")
    expect(checker.verdict).to_have_text("Accepted up to 2 × 2")

    def type_key(key):
        checker.page.get_by_label("Solution. Escape").press(key)

    decimal = checker.switch("Decimal answers").last
    for what, change, change_back in (
        ("code", lambda: type_key("x"), lambda: type_key("Backspace")),
        ("Decimal setting", decimal.check, decimal.uncheck),
    ):
        change()
        expect(report).to_contain_text(f"Out of date: the {what} has changed")
        expect(checker.button("Keep searching")).to_have_count(0)
        change_back()
        expect(report).not_to_contain_text("Out of date")


def test_run_prints_and_keeps_both_the_report_and_what_was_typed(checker):
    page = checker.page
    box, stdout, stderr = map(page.get_by_test_id, ("run-input", "run-stdout", "run-stderr"))
    checker.paste("import sys\nprint('34/3')\nprint('<b>', open(0).read() * 9000, file=sys.stderr)", into="solution")
    page.get_by_role("group", name="Input to run on").get_by_role("button", name="Sample").click()
    expect(page.get_by_test_id("run-expected")).to_contain_text("Expected 34/3")
    checker.keys("ControlOrMeta+Enter")
    expect(stdout).to_have_text("34/3")
    expect(page.get_by_test_id("run-ending")).to_contain_text("Right")
    assert stderr.inner_text() == f"<b> {CLASS * 9000}\n"

    box.fill("my own")
    expect(stdout).to_have_text("34/3")
    expect(page.get_by_test_id("run-ending")).to_contain_text("before your last change")
    expect(page.get_by_test_id("run-expected")).to_contain_text("Not a grid")
    checker.keys("ControlOrMeta+Shift+Enter")
    expect(checker.verdict).to_have_text("Wrong answer")
    expect(box).to_have_value("1 1\n0\n")
    box.fill("1 2\n09")
    page.get_by_test_id("run").click()
    expect(stderr).to_contain_text("<b> 1 2 09 1 2 09")
    expect(checker.verdict).to_have_text("Wrong answer")
    checker.switch("Hide").last.check()
    expect(page.get_by_test_id("run-expected")).to_have_text("Expected (hidden)")
    checker.switch("Hide").last.uncheck()
    checker.press("Mine 1")
    expect(box).to_have_value("my own")


def test_errors_mark_their_line_and_output_stays_text(checker):
    marked = checker.page.locator("#solution .cm-faulty-line")
    report = checker.check("print('<b id=intruder>')\nprint([][0])\npass", "Runtime error")
    expect(report).to_contain_text("<b id=intruder>")
    expect(marked).to_have_text("print([][0])")
    checker.paste("pass\nprint(]", into="solution")
    expect(marked).to_have_count(0)
    checker.keys("ControlOrMeta+Enter")
    expect(checker.page.get_by_test_id("run-stderr")).to_contain_text("SyntaxError")
    expect(marked).to_have_text("print(]")
    report = checker.check("import numpy", "Not judged")
    expect(report).to_contain_text(
        re.compile("cannot import numpy.*gridlens check classroom --source solution.py", re.DOTALL)
    )


def test_an_endless_loop_is_stopped_or_times_out(checker):
    report = checker.page.get_by_test_id("report")
    checker.paste("print('so far')\nwhile True: pass", into="solution")
    checker.page.get_by_test_id("check").click()
    expect(report).to_contain_text("Testing")
    checker.button("Stop").dblclick()
    expect(report).to_have_text("Stopped.")
    checker.enter(checker.page.get_by_label("Time limit"), "0")
    checker.page.get_by_test_id("check").click()
    expect(report).to_contain_text("the time limit must be")
    checker.enter(checker.page.get_by_label("Time limit"), "0.5")
    checker.page.get_by_test_id("run").click()
    expect(checker.page.get_by_test_id("run-stdout")).to_have_text("so far")


def test_stop_shows_what_that_run_printed(checker):
    run, ending, stdout, stderr = map(checker.page.get_by_test_id, ("run", "run-ending", "run-stdout", "run-stderr"))
    checker.paste("print('earlier')", into="solution")
    run.click()
    expect(stdout).to_have_text("earlier")
    checker.paste("import sys\nprint('so far')\nprint('noted', file=sys.stderr)\nwhile True: pass", into="solution")
    run.click()
    expect(stdout).to_have_text("so far")
    expect(stderr).to_have_text("noted")
    checker.press("Stop")
    expect(ending).to_have_text("Stopped.")
    expect(stdout).to_have_text("so far")
    expect(stderr).to_have_text("noted")


def test_an_empty_check_offers_a_wrong_solution_and_a_stray_one_is_sent_home(visit):
    app = visit()
    app.go("check")
    app.press("Try a wrong solution")
    expect(app.verdict).to_have_text("Wrong answer")
    app.press("Rectangles", "Try a wrong solution")
    expect(app.verdict).to_have_text("Wrong answer")
    app.check(WRONG["neighbours-as-apart"].source, "Runtime error")
    app.press("Check it as Classroom")
    expect(app.page.get_by_test_id("cause")).to_contain_text("as if they sat apart")


def test_each_problem_keeps_its_own_code_however_it_arrives(checker):
    page = checker.page

    def drop(target, text, is_file):
        target.dispatch_event("drop", {"dataTransfer": page.evaluate_handle(DROP, [text, is_file])})

    checker.paste("first = 1", into="solution")
    drop(page.get_by_label("Solution. Escape"), "dropped = 2", True)
    expect(code_of(checker)).to_have_text(["dropped = 2"])
    checker.press("Rectangles")
    drop(page.get_by_test_id("report"), "other = 3", False)
    expect(code_of(checker)).to_have_text(["other = 3"])
    for _ in range(4):
        page.get_by_label("Solution. Escape").press("ControlOrMeta+Z")
        expect(page.get_by_test_id("solution")).not_to_contain_text(re.compile("first|dropped"))
    checker.press("Classroom")
    expect(code_of(checker)).to_have_text(["dropped = 2"])

    korean = "# coding: cp949\nprint('답')"
    file = {"name": "main.py", "mimeType": "text/plain", "buffer": korean.encode("cp949")}
    page.get_by_label("Solution file").set_input_files(file)
    expect(code_of(checker)).to_have_text(korean.split("\n"))
    checker.go("solve")
    checker.expect_text(CLASS)


def test_other_languages_get_commands_pasted_output_and_packs(checker):
    report = checker.page.get_by_test_id("report")
    checker.paste("import java.util.*;\npublic class Main {}", into="solution")
    checker.page.get_by_test_id("check").click()
    commands = [re.compile(r"^pipx install \./gridlens-.*\.whl$"), "gridlens check classroom --source Main.java"]
    expect(report.locator("pre")).to_have_text(commands)

    checker.unfold("Java or any other language")
    assert "gridlens/cli/check.py" in ZipFile(BytesIO(checker.download("Download the package"))).namelist()
    for output, verdict, words in (("68/6", "Wrong answer", "not reduce"), ("34/3\r\n", "Accepted", "pasted output")):
        checker.page.get_by_label("Your program's output").fill(output)
        checker.press("Judge this output")
        expect(checker.verdict).to_have_text(verdict)
        expect(report).to_contain_text(words)

    checker.unfold("Test packs")
    checker.page.get_by_label("Layout").select_option("cph")
    assert json.loads(checker.download("Download the pack"))[0] == {"input": CLASS, "output": "34/3\n"}
    expect(
        checker.page.locator("#check").get_by_text(re.compile("Downloaded classroom-cph.json.*exact"))
    ).to_be_visible()
