"""Grade's main paths. tests/web/ and tests/unit/grading/ have the rules."""

import csv
import re
from io import BytesIO, StringIO
from zipfile import ZipFile

from tests.browsers import DIST
from tests.e2e.driver import expect
from tests.e2e.test_access import AXE, VIOLATIONS

# It crashes on any board but one cell, so each group ends early.
ONE_CELL = "n = int(input())\nprint(f'{int(input())}/1')  # <b>\n"
CLASS = {
    "김민수_1_assignsubmission_file/main.py.txt": ONE_CELL,
    "Jüri Õun_2_assignsubmission_file/Main.java": "class Main {}",
    "=Al_3_assignsubmission_file/work.zip": b"no zip",
}
FIXTURES = (DIST.parent / "tests/web/storage/marks-fixtures.js").read_text("utf-8").replace("export ", "")
STORE_VERSION_1 = f"""async () => {{
  {FIXTURES}
  const opening = indexedDB.open("gridlens-grades");
  opening.onupgradeneeded = () => opening.result.createObjectStore("class");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const writing = opening.result.transaction("class", "readwrite");
  for (const [key, value] of VERSION_1) writing.objectStore("class").put(value, key);
  await new Promise((resolve) => (writing.oncomplete = resolve));
}}"""


def zipped(contents):
    archive = BytesIO()
    with ZipFile(archive, "w") as opened:
        for name, text in contents.items():
            opened.writestr(name, text)
    return archive.getvalue()


def give(app, name, contents):
    app.page.get_by_test_id("grade-files").set_input_files({"name": name, "mimeType": "", "buffer": contents})


def choose(app, words):
    app.page.get_by_role("dialog").get_by_role("button", name=words).click()


def rows(app):
    return app.page.get_by_test_id("grade-table").locator("tbody tr")


def expect_students(app, *names):
    expect(rows(app).locator("th button")).to_have_text(names)


def marks(contents):
    assert contents.startswith(b"\xef\xbb\xbf")
    return {row.pop("student"): row for row in csv.DictReader(StringIO(contents.decode("utf-8-sig")))}


def test_a_zip_is_marked_kept_corrected_and_deleted(visit):
    app = visit()
    app.go("grade")
    app.press("Rectangles")
    give(app, "Week 1.zip", zipped(CLASS))
    expect(app.page.get_by_test_id("grade-count")).to_have_text(
        "1 of 2 programs marked · 1 not judged", timeout=120_000
    )
    found = marks(app.download("Download marks"))
    assert {name: row["rectangles"] for name, row in found.items()} == {"'=Al": "", "Jüri Õun": "", "김민수": "0"}
    assert "damaged" in found["'=Al"]["notes"]
    assert "gridlens grade" in found["Jüri Õun"]["notes"]

    app.press("김민수")
    app.page.reload()
    report = app.page.get_by_test_id("student-report")
    expect(report).to_contain_text("Runtime error")
    expect(app.page.get_by_label("The student's code").locator("mark")).to_contain_text("/1')  # <b>")
    app.page.go_back()
    expect(report).to_be_hidden()

    give(app, "main.py", b"print(")
    choose(app, "Add to Week 1")
    app.page.get_by_role("dialog").get_by_label("main.py").fill("Al")
    app.keys("Enter")
    app.press("=Al", "Join")
    app.page.get_by_role("dialog").get_by_role("combobox").select_option(label="Al")
    choose(app, "Join")
    expect_students(app, "Al", "Jüri Õun", "김민수")

    give(app, "bob.py", b"print(")
    choose(app, "Start another class")
    expect_students(app, "bob")
    app.press("Classes", "Delete Week 1")
    choose(app, "Delete")
    expect(app.page.get_by_role("region", name="Your classes").get_by_role("listitem")).to_have_text(
        [re.compile("^Class 2")]
    )


def test_folders_and_doubtful_zips_are_asked_about(visit, tmp_path):
    for name in ("class/ann/deep/rect.py", "class/bob/essay.pdf", "late/cy.py"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("print(")
    (tmp_path / "class/di").mkdir()
    app = visit()
    app.go("grade")
    expect(app.page.get_by_role("heading", name="Mark a class")).to_be_visible()
    session = app.page.context.new_cdp_session(app.page)
    dragged = {"items": [], "files": [str(tmp_path / "class")], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 200, "y": 200, "data": dragged})
    expect_students(app, "ann", "bob", "di")
    app.page.get_by_label("The class's folder").set_input_files(tmp_path / "late")
    choose(app, "Add to class")
    expect_students(app, "ann", "bob", "cy", "di")

    # zipfile writes only UTF-8, so the name goes in afterwards.
    groups = zipped({f"{place}/main.py": "print(" for place in ("red/XXXX", "red/eve", "blue/fay", "blue/gus")})
    give(app, "groups.zip", groups.replace(b"XXXX", "张伟".encode("cp936")))
    app.page.get_by_label("Code page").select_option("cp936")
    expect(app.page.get_by_role("dialog")).to_contain_text("张伟")
    choose(app, "Use these names")
    choose(app, "4 students")
    choose(app, "Start another class")
    expect_students(app, "eve", "fay", "gus", "张伟")


def test_marks_of_version_1_open_and_follow_the_weights(visit):
    app = visit()
    app.page.evaluate(STORE_VERSION_1)
    app.go("grade")
    cell = rows(app).locator("td").get_by_role("button")
    expect(cell.locator("b")).to_have_text("62.5")
    cell.click()
    expect(app.page.get_by_test_id("student-report")).to_contain_text("27/2")
    app.unfold("Problem and weights")
    app.enter(app.page.get_by_label("Large"), 0)
    expect(cell.locator("b")).to_have_text("89.29")
    app.page.evaluate(AXE)
    assert app.page.evaluate(VIOLATIONS) == []

    def download(button):
        app.press(button)
        with app.page.expect_download() as started:
            choose(app, "Download anyway")
        return started.value.path().read_bytes()

    expect(app.page.get_by_test_id("grade-count")).to_have_text("1 of 2 programs marked · 1 unfinished")
    found = marks(download("Download marks"))
    assert (found["Ann"]["classroom"], found["Ann"]["notes"]) == ("89.29", "a.pdf was not judged: this is no program.")
    assert found["Bob"]["classroom"] == ""
    with ZipFile(BytesIO(download("Download feedback"))) as feedback:
        assert "Your mark: 89.29 of 100" in feedback.read("Ann.html").decode()
