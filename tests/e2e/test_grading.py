import csv
import re
from io import BytesIO, StringIO
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.e2e.test_access import AXE, VIOLATIONS
from tests.unit.grading.test_hand_ins import zipped

# It crashes on any board but one cell, so each group ends early.
ONE_CELL = "n = int(input())\nprint(f'{int(input())}/1')  # <b>\n"
CLASS = {
    "김민수_1_assignsubmission_file/main.py.txt": ONE_CELL,
    "Jüri Õun_2_assignsubmission_file/Main.java": "class Main {}",
    "=Al_3_assignsubmission_file/work.zip": b"no zip",
}

# As version 1 stores it. Never change this: add the next version beside it.
VERSION_1 = """[
  ["scheme", {version: 1, problem: "classroom", isDecimal: false,
    weights: {"edge-cases": 15, small: 30, medium: 25, large: 30}}],
  ["student:Later", {version: 99, name: "Later"}],
  ["student:Ann", {version: 1, name: "Ann", files: [
    {path: "Ann/a.pdf", source: null, reason: "this is no program.", isExtra: true, mark: null},
    {path: "Ann/a.py", source: {name: "a.py", language: "python", text: "m = 1\\nprint(m)\\n", beside: {}},
      reason: "", isExtra: false, mark: {problem: "classroom", reason: "",
      groups: {samples: "accepted", "edge-cases": "accepted", small: "wrong-form", medium: "accepted",
        large: "wrong-answer"},
      report: {problem: "classroom", verdict: "wrong-answer", name: "Wrong answer", reason: "", tests: 5, skipped: 0,
        groups: [{group: "samples", tests: 1, passed: 1, has_failed: false}], cpu_seconds: 0.1, memory_mib: null,
        largest_passed: [3, 4], notes: ["Passed 4 tests."], stderr: "", line: 2,
        hint: {id: "ignores-input", text: "It always prints 1.", figure: null, step: null},
        failure: {grid: {rows: 1, columns: 3, cells: Uint8Array.of(0, 0, 9)},
          input: new TextEncoder().encode("1 3\\n009\\n"), ending: "finished", got: "1", expected: "27/2",
          explanation_lines: ["The best swap is (1, 2) with (1, 3)."],
          explanation: {before: {numerator: "27", denominator: "2", decimal: "13.5", rounded: false}, found: null,
            best: {seats: [[1, 2], [1, 3]], after: {numerator: "27", denominator: "1", decimal: "27", rounded: false},
              gain: {numerator: "27", denominator: "2", decimal: "13.5", rounded: false}}}}}}}]}],
]"""
STORE = f"""async () => {{
  const opening = indexedDB.open("gridlens-grades");
  opening.onupgradeneeded = () => opening.result.createObjectStore("class");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const writing = opening.result.transaction("class", "readwrite");
  for (const [key, value] of {VERSION_1}) writing.objectStore("class").put(value, key);
  await new Promise((resolve) => (writing.oncomplete = resolve));
}}"""


def rows(app):
    return app.page.get_by_test_id("grade-table").locator("tbody tr")


def marks(app):
    contents = app.download("Download marks")
    assert contents.startswith(b"\xef\xbb\xbf")
    return {row.pop("student"): row for row in csv.DictReader(StringIO(contents.decode("utf-8-sig")))}


def test_a_zip_is_marked_kept_over_a_reload_and_cleared(visit):
    app = visit()
    app.go("grade")
    archive = {"name": "class.zip", "mimeType": "application/zip", "buffer": zipped(CLASS)}
    app.page.get_by_test_id("grade-files").set_input_files(archive)
    expect(app.page.locator("#grade")).to_contain_text("2 of 2 programs marked", timeout=120_000)
    found = marks(app)
    assert {name: (row["rectangles"], row["classroom"]) for name, row in found.items()} == {
        "'=Al": ("", ""),
        "Jüri Õun": ("", ""),
        "김민수": ("0", ""),
    }
    assert "damaged" in found["'=Al"]["notes"]
    assert "gridlens grade" in found["Jüri Õun"]["notes"]

    app.page.reload()
    rows(app).filter(has_text="김민수").get_by_role("button").click()
    expect(app.page.get_by_label("The student's code").locator("mark")).to_contain_text("/1')  # <b>")
    expect(app.page.get_by_test_id("student-report")).to_contain_text("Runtime error")

    app.press("Clear", "Undo")
    expect(rows(app)).to_have_count(3)
    app.press("Clear")
    app.page.reload()
    expect(app.page.locator("#grade")).to_contain_text("Mark a class")


def test_a_folder_is_dropped_or_picked(visit, tmp_path):
    for name in ("class/ann/deep/rect.py", "class/bob/essay.pdf", "late/cy.py"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("print(")
    (tmp_path / "class/di").mkdir()
    app = visit()
    app.go("grade")
    expect(app.page.locator("#grade")).to_contain_text("Mark a class")
    session = app.page.context.new_cdp_session(app.page)
    dragged = {"items": [], "files": [str(tmp_path / "class")], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 200, "y": 200, "data": dragged})
    expect(rows(app)).to_have_count(3)
    app.page.get_by_label("The class's folder").set_input_files(tmp_path / "late")
    expect(rows(app)).to_contain_text([re.compile(start) for start in ("^ann.*Compile error", "^bob", "^cy", "^di")])


def test_marks_of_version_1_open_and_follow_the_weights(visit):
    app = visit()
    app.page.evaluate(STORE)
    app.go("grade")
    cell = rows(app).get_by_role("button")
    expect(cell.locator("b")).to_have_text("62.5")
    cell.click()
    expect(app.page.get_by_test_id("student-report")).to_contain_text("27/2")
    app.page.get_by_text("Weights").click()
    app.enter(app.page.get_by_label("Large"), 0)
    expect(cell.locator("b")).to_have_text("89.29")
    app.page.evaluate(AXE)
    assert app.page.evaluate(VIOLATIONS) == []
    assert marks(app) == {"Ann": {"classroom": "89.29", "notes": "a.pdf was not judged: this is no program."}}
    with ZipFile(BytesIO(app.download("Download feedback"))) as feedback:
        assert "Classroom: 89.29 of 100" in feedback.read("Ann.html").decode()
