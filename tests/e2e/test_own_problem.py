"""Your problem's main path. tests/web/ and tests/unit/custom/ have the rules."""

from tests.e2e.driver import expect
from tests.e2e.test_access import AXE, VIOLATIONS
from tests.e2e.test_grading import zipped

DOUBLE = {
    "double/problem.yaml": "name: Twice as much\n",
    **{f"double/{n}.{ending}": f"{n * factor}\n" for n in (2, 3) for ending, factor in (("in", 1), ("out", 2))},
}
SQUARE = "print(int(input()) ** 2)\n"


def give(page, test_id, name, contents):
    page.get_by_test_id(test_id).set_input_files(
        {"name": name, "mimeType": "application/zip", "buffer": zipped(contents)}
    )


def test_a_typed_problem_is_checked_and_an_opened_one_marks_a_class(visit):
    app = visit()
    page = app.page
    summary, report = page.get_by_test_id("problem-summary"), page.get_by_test_id("report")
    app.go("own")
    expect(summary).to_contain_text("100 generated inputs")
    page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) == []

    # The example's wrong solution skips the second number, so two numbers are the fewest that show it.
    app.press("Check a solution", "Try a wrong solution")
    expect(app.verdict).to_have_text("Wrong answer")
    assert report.get_by_label("The failing input").inner_text().split()[0] == "2"
    page.get_by_test_id("run").click()
    expect(page.get_by_test_id("run-ending")).to_contain_text("Wrong")

    page.go_back()
    give(page, "problem-files", "notes.zip", {"notes.txt": ""})
    expect(app.message).to_contain_text("Could not open notes.zip: no tests were found.")
    give(page, "problem-files", "double.zip", DOUBLE)
    expect(summary).to_contain_text("Twice as much")
    app.press("Mark a class")
    give(page, "grade-files", "class.zip", {"Ann/main.py": SQUARE, "Bo/main.py": SQUARE.replace("**", "*")})
    scores = page.get_by_test_id("grade-table").locator("td b")
    expect(scores).to_have_text(["50", "100"])

    # The class keeps its problem, though another is in use and Python has forgotten it.
    app.go("problem")
    page.get_by_role("button", name="The two editors").click()
    app.go("grade")
    page.reload()
    expect(scores).to_have_text(["50", "100"])
