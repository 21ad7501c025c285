"""The coach's week after marking. tests/web/state/grading-coach.test.js and tests/unit/grading/ have the rules."""

from io import BytesIO
from zipfile import ZipFile

from tests.e2e.driver import expect
from tests.e2e.test_access import AXE, VIOLATIONS
from tests.e2e.test_grading import give, rows, zipped

CLASS = {
    "Ann_1_assignsubmission_file/main.py": "print('1/1')\n",
    "Bob_2_assignsubmission_file/main.py": "print('1/' + '1')\n",
    "Cid_3_assignsubmission_file/photo.jpg": "",
    "Dee_4_assignsubmission_file/photo.jpg": "",
}
SHEET = (
    "ID;Name;Bewertung;Bestwertung\r\n"
    "Teilnehmer/in1;Ann;{};20,00\r\n"
    "Teilnehmer/in2;Bob;{};20,00\r\n"
    "Teilnehmer/in3;Cid;{};20,00\r\n"
    "Teilnehmer/in9;Zoe;4,00;20,00\r\n"
)


def test_a_mistake_is_shown_a_photo_is_marked_and_the_gradebook_is_filled(visit):
    app = visit()
    page = app.page
    app.go("grade")
    app.press("Rectangles")
    give(app, "Week 1.zip", zipped(CLASS))
    card = page.get_by_role("region", name="What the class got wrong").get_by_role("listitem")
    expect(card).to_contain_text("2 students", timeout=120_000)

    card.click()
    large = page.get_by_test_id("mistake")
    expect(large).to_contain_text("breaks both")
    assert "Ann" not in page.locator("body").inner_text()
    page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) == []
    app.press("Open in Solve")
    expect(app.message).to_contain_text("the grid that shows the mistake")
    page.go_back()
    expect(large).to_be_visible()
    page.go_back()

    app.press("Cid")
    mark = page.get_by_label("Your mark, of 100")
    app.enter(mark, "62,5")
    page.get_by_label("Your comment").fill("Neat work.")
    app.enter(mark, 150)
    expect(page.get_by_text("Type a number from 0 to 100")).to_be_visible()
    expect(rows(app).nth(2)).to_contain_text("62.5 Your mark")
    assert page.evaluate(VIOLATIONS) == []

    give(app, "Bewertungen.csv", SHEET.format("", "", "").encode())
    expect(page.get_by_role("dialog")).to_contain_text("Zoe")
    expect(page.get_by_role("dialog")).to_contain_text("Dee")
    assert app.download("Download").decode() == SHEET.format("0,00", "0,00", "12,50")
    with ZipFile(BytesIO(app.download("Download feedback"))) as feedback:
        (name,) = (name for name in feedback.namelist() if name.startswith("Cid_3_assignsubmission_file"))
        assert "Neat work." in feedback.read(name).decode()
    page.reload()
    expect(mark).to_have_value("62.5")
