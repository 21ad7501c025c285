"""Links and saved work in a real browser. tests/web/storage tests their rules."""

import re
import zlib
from base64 import urlsafe_b64encode
from io import BytesIO

import pytest
from PIL import Image

from gridlens.grids.classroom import plain
from tests.e2e.driver import BOARD, CLASS, MARK, expect
from tests.e2e.test_access import AXE, VIOLATIONS
from tests.grids import contest_text, seeded_grid

# Version 1 of the stored formats, written out: these must open in every release.
LINK_V1 = "#v1.rectangles.3x3.eJxjZGJlYWFkZmICAACEABk"
RECORD_V1 = """() => new Promise(done => {
  const opening = indexedDB.open("gridlens");
  opening.onupgradeneeded = () => opening.result.createObjectStore("work");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("work", "readwrite");
    const sheets = {
      rectangles: { rows: 1, columns: 1, cells: Uint8Array.of(3), text: null },
      classroom: { rows: 1, columns: 3, cells: Uint8Array.of(0, 0, 9), text: "Input\\n1 3\\n009" },
    };
    transaction.objectStore("work").put({ version: 1, problem: "classroom", sheets, solution: "print(1)" }, "work:a");
    transaction.objectStore("work").put({ version: 1, savedAt: 1, title: "classroom 1 × 3, with code" }, "about:a");
    transaction.oncomplete = done;
  };
})"""
SLOW_STORAGE = """{
  const opened = new Promise(done => { window.openStorage = done });
  const { set } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "onsuccess");
  Object.defineProperty(IDBRequest.prototype, "onsuccess", {
    set(listener) { set.call(this, this instanceof IDBOpenDBRequest ? () => opened.then(listener) : listener) },
  });
}"""


def link(head, cells):
    return f"#v1.{head}.{urlsafe_b64encode(zlib.compress(cells)).decode().rstrip('=')}"


def wait_for_address(app, head):
    expect(app.page).to_have_url(re.compile(re.escape(f"#v1.{head}")))


@pytest.mark.main
def test_the_address_shares_the_grid(app, visit):
    text = contest_text("classroom", seeded_grid("classroom", 200, 200))
    app.solve(text)
    wait_for_address(app, "classroom.200x200.")
    other = visit(app.page.url)
    expect(other.answer).to_have_text(plain.solve(text))
    expect(other.page.locator("#input .cm-line").nth(1)).to_have_text(text.split()[2])


@pytest.mark.main
def test_full_size_work_survives_a_reload_and_is_offered_as_a_file(visit, engine):
    app, text = visit(), contest_text("rectangles", seeded_grid("rectangles", 1000, 1000))
    app.paste("2 2\nnot finished 1 2")
    app.press("Rectangles")
    app.solve(text)
    answer = app.answer.text_content()
    expect(app.page.get_by_text("too large for a link")).to_be_visible()
    app.go("check")
    app.page.get_by_test_id("solution").click()
    app.page.keyboard.type("last_keys")
    app.page.reload()
    expect_code(app, "last_keys")
    expect(app.answer).to_have_text(answer)
    app.press("Share", "Copy link")
    expect(app.message).to_contain_text("too large for a link")
    if engine == "chromium":  # Playwright does not see a stock Firefox's downloads
        assert app.download("Download the file").decode() == text
    app.press("Classroom")
    app.expect_text("2 2\nnot finished 1 2")


def expect_code(app, code):
    app.go("check")
    expect(app.page.locator("#solution .cm-content")).to_have_text(code)
    app.go("solve")


def entry(app, words):
    if not app.page.get_by_test_id("history").is_visible():
        app.page.get_by_test_id("open-history").click()
    return app.page.get_by_test_id("history").get_by_role("listitem").filter(has_text=words).first


def open_earlier(app, words):
    entry(app, words).get_by_role("button", name="Restore").click()


def test_version_1_opens_and_links_destroy_nothing(visit, site):
    app = visit(site + "licenses.txt")
    app.page.evaluate(RECORD_V1)
    app.page.goto(site + link("classroom.2x2", bytes([0, 0, 9, 9])))
    app.expect_text("2 2\n00\n99\n")
    app.paste(f"https://example.org/{LINK_V1}")
    app.expect_text(BOARD)
    app.press("Back to my grid")
    app.expect_text("Input\n1 3\n009")

    app.solve("2 2\n09\n90\n", "0")
    app.go("check")
    app.paste("print(2)", into="solution")
    app.go("solve")
    open_earlier(app, "Rectangles 1 × 1")
    expect(app.answer).to_have_text("27/2")
    app.page.reload()
    app.expect_text("Input\n1 3\n009")
    expect_code(app, "print(1)")
    open_earlier(app, "print(2)")
    app.expect_text("2 2\n09\n90\n")
    app.press("Rectangles")
    app.expect_text("1\n3\n")
    expect_code(app, re.compile("^(?!print)"))


def test_history_lists_compares_and_restores_checked_versions(visit):
    app = visit()
    app.check("x = 1\nprint(x)", "Wrong answer")
    expect(entry(app, "x = 1")).to_contain_text(re.compile(r"Wrong answer on \d × \d"))
    app.keys("Escape")
    app.paste("x = 2\nprint(x)", into="solution")
    app.page.reload()

    entry(app, "Wrong answer").get_by_role("button", name="Compare").click()
    expect(app.page.locator("#history .cm-deletedLine")).to_have_text(["x = 1"])
    expect(app.page.locator("#history .cm-changedLine")).to_have_text(["x = 2"])
    app.page.evaluate(AXE)
    assert app.page.evaluate(VIOLATIONS) == []
    open_earlier(app, "Wrong answer")
    expect(app.page.locator("#solution .cm-line")).to_have_text(["x = 1", "print(x)"])
    expect(entry(app, "x = 2")).to_be_visible()


def test_history_pictures_grids_and_obeys_hide(app):
    for text in ("1 3\n900\n27/2", "1 3\n009\n27/2"):
        app.solve(text, "27/2")
    app.solve(CLASS, "34/3")
    picture = entry(app, "1 3 / 900 / 27/2").get_by_role("img")
    expect(picture).to_have_attribute("width", "3")
    nine, zero, _ = Image.open(BytesIO(picture.screenshot())).convert("L").resize((3, 3)).crop((0, 1, 3, 2)).tobytes()
    assert nine + 80 < zero
    app.keys("Escape")
    app.switch("Hide").check()
    expect(entry(app, "Classroom 1 × 3")).to_be_visible()
    expect(app.page.get_by_test_id("history")).not_to_contain_text("27/2")
    app.keys("Escape")


def test_saved_code_that_opens_late_cannot_be_undone(visit):
    app = visit()
    app.go("check")
    app.paste("print('mine')", into="solution")
    app.page.add_init_script(SLOW_STORAGE)
    app.page.reload()
    app.page.get_by_test_id("solution").click()
    app.page.evaluate("openStorage()")
    expect(app.page.locator("#solution .cm-line")).to_have_text("print('mine')")
    app.keys("ControlOrMeta+z", "End", "#")
    expect(app.page.locator("#solution .cm-line")).to_have_text("print('mine')#")


def test_two_tabs_keep_their_own_work_and_settings(visit):
    one = visit()
    other = visit(beside=one)
    works = [(one, "Draft 1\n1 2", "print('one')", True), (other, "Draft 2\n3 4", "print('other')", False)]
    for app, text, code, is_decimal in works:
        app.page.bring_to_front()
        app.switch("Decimal").set_checked(is_decimal)
        app.paste(text)
        app.go("check")
        app.paste(code, into="solution")
    for app, text, code, is_decimal in works:
        app.page.bring_to_front()
        app.page.reload()
        expect(app.page.locator("#solution .cm-content")).to_have_text(code)
        expect(app.verdict).to_be_empty()
        app.page.go_back()
        app.expect_text(text)
        expect(app.switch("Decimal")).to_be_checked(checked=is_decimal)


def test_a_damaged_link_leaves_a_working_page(app):
    app.page.evaluate("link => { location.hash = link }", LINK_V1[:-6])
    expect(app.message).to_contain_text("damaged")
    app.expect_text(CLASS)
    app.page.evaluate("link => { location.hash = link }", LINK_V1)
    expect(app.answer).to_have_text("43/4")
    expect(app.message).not_to_contain_text("damaged")


def test_a_part_that_is_gone_after_a_redeploy_asks_for_a_reload(visit):
    app = visit()
    expect(app.answer).to_have_text("34/3")
    app.page.route("**/assets/*.js", lambda route: route.fulfill(status=404))
    app.go("learn")
    expect(app.page.get_by_role("alert")).to_contain_text("may have been updated")
    app.page.unroute("**/assets/*.js")
    app.press("Reload the page")
    expect(app.page.get_by_test_id("lesson")).to_be_visible()


@pytest.mark.parametrize(
    "sabotage",
    [
        "IDBObjectStore.prototype.put = () => { throw new DOMException('full', 'QuotaExceededError') }",
        """for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
             Object.defineProperty(window, name, { get() { throw new DOMException('denied', 'SecurityError') } })""",
    ],
    ids=["full", "disabled"],
)
def test_without_storage_the_page_says_so_and_works(visit, sabotage):
    app = visit(prepare=lambda page: page.add_init_script(sabotage))
    app.solve(BOARD, "43/4")
    expect(app.message).to_contain_text("not being saved")
    wait_for_address(app, "rectangles.3x3.")
    app.page.reload()
    app.expect_text(BOARD)
    expect(app.message).not_to_contain_text("kept")


def test_downloads(app):
    app.solve("[[6, 0, 2, 1], [1, 9, 3, 7], [3, 1, 3, 8]]", "34/3")
    assert app.contest_text() == CLASS
    picture = Image.open(BytesIO(app.share("Download the picture (PNG)")))
    assert picture.format == "PNG"
    assert picture.convert("RGB").getpixel(app.on_canvas(0.02, 2.5)) == MARK


@pytest.mark.parametrize(
    ("source", "name"), [("print('é')\n", "solution.py"), ("#include <iostream>\nint main() {}", "solution.cpp")]
)
def test_the_code_downloads_under_its_language_s_name(app, source, name):
    app.go("check")
    app.paste(source, into="solution")
    with app.page.expect_download() as started:
        app.keys("ControlOrMeta+s")
    assert (started.value.suggested_filename, started.value.path().read_text("utf-8")) == (name, source)
    assert app.share("Download the code").decode() == source
