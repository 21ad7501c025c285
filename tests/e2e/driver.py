"""The page, as a person handles it."""

import re
from functools import partial
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright import sync_api

CLASS = "3 4\n6021\n1937\n3138\n"
BOARD = "3\n1 2 5\n4 4 1\n3 2 2\n"
MARK = (0xE0, 0x18, 0x6C)
# What any page has left uncaught during this test. conftest.py fails the test for it.
PAGE_ERRORS = []

_PASTE = """text => {
  const event = new Event("paste", { bubbles: true, cancelable: true });
  event.clipboardData = { getData: () => text, files: [] };
  document.activeElement.dispatchEvent(event);
}"""
_LAST_WORDS = {
    "Best swap": ["Total after"],
    "Attention": ["sits by", re.compile(r"Attention\s+(≈ )?\d")],
    "Try a swap": ["seat takes", "change attention"],
    "One pick": ["S ="],
    "Shares": ["Share of", re.compile(r"by value\s+1"), re.compile(r"Share\s+(≈ )?\d")],
    "Play": ["Scores", "dashed line", "expected profit"],
}
_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def expect(actual):
    """As Playwright's, but a text that should be there must also be visible. One that should not may be nowhere."""
    assertions = sync_api.expect(actual)
    if isinstance(actual, sync_api.Locator):
        visible = sync_api.expect(actual.filter(visible=True))
        assertions.to_have_text = visible.to_have_text
        assertions.to_contain_text = partial(visible.to_contain_text, use_inner_text=True)
        assertions.to_have_value = visible.to_have_value
    return assertions


class App:
    def __init__(self, page):
        self.page, self.errors = page, PAGE_ERRORS
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.answer, self.message, self.board, self.verdict = map(
            page.get_by_test_id, ("answer", "message", "board", "verdict")
        )
        self.view, self.legend = page.locator("#view"), page.get_by_test_id("legend")

    def paste(self, text, into="input"):
        self.page.get_by_test_id(into).click()
        self.page.keyboard.press("ControlOrMeta+A")
        self.page.evaluate(_PASTE, text)

    def solve(self, text, answer=None):
        self.paste(text)
        if answer is None:
            expect(self.answer).not_to_be_empty()
        else:
            expect(self.answer).to_have_text(answer)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def go(self, place):
        self.page.get_by_test_id(f"open-{place}").click()

    def switch(self, name):
        return self.page.get_by_role("switch", name=name)

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def unfold(self, summary):
        details = self.page.locator("details", has=self.page.get_by_text(summary, exact=True)).last
        if details.get_attribute("open") is None:
            details.locator("summary").first.click()

    def enter(self, field, text):
        """Playwright's own `fill` appends to a number in Firefox."""
        field.focus()
        self.keys("ControlOrMeta+A", "Backspace", *str(text))

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def fact(self, name):
        return self.view.locator("dl > div", has_text=name).get_by_role("definition")

    def expect_text(self, text):
        expect(self.page.locator("#input .cm-line")).to_have_text(text.split("\n"))

    def download(self, button):
        with self.page.expect_download() as started:
            self.button(button).last.click()
        return Path(started.value.path()).read_bytes()

    def share(self, item):
        self.press("Share")
        data = self.download(item)
        self.keys("Escape")
        return data

    def contest_text(self):
        return self.share("Download the contest text").decode()

    def check(self, source, verdict):
        self.go("check")
        self.paste(source, into="solution")
        self.page.get_by_test_id("check").click()
        expect(self.verdict).to_contain_text(verdict, timeout=120_000)
        return self.page.get_by_test_id("report")

    def settle(self):
        """Lets the page draw, and lets its errors arrive."""
        self.page.evaluate(_FRAMES)

    def frame(self):
        """The grid's corner and a cell's size on the canvas, once it has been drawn."""
        self.settle()
        return [float(number) for number in self.board.get_attribute("data-frame").split()]

    def on_canvas(self, y, x):
        """A point given in cells from the grid's corner."""
        left, top, width, height = self.frame()
        return left + x * width, top + y * height

    def on_screen(self, y, x):
        box, (canvas_x, canvas_y) = self.board.bounding_box(), self.on_canvas(y, x)
        return box["x"] + canvas_x, box["y"] + canvas_y

    def click_cell(self, row, column):
        self.page.mouse.click(*self.on_screen(row - 0.5, column - 0.5))

    def drag(self, start, end, steps=1):
        self.page.mouse.move(*self.on_screen(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.on_screen(*end), steps=steps)
        self.page.mouse.up()

    def picture(self):
        self.frame()
        return Image.open(BytesIO(self.board.screenshot(scale="css"))).convert("RGB")

    def brightness(self, *cells):
        picture = self.picture()
        return [sum(picture.getpixel(self.on_canvas(row - 0.5, column - 0.85))) for row, column in cells]

    def marked(self, points, radius=3):
        """For each point, whether the marker's colour is within so many pixels of it."""
        picture = self.picture()

        def is_marked(x, y):
            around = picture.crop((int(x) - radius, int(y) - radius, int(x) + radius + 1, int(y) + radius + 1))
            return any(colour == MARK for _, colour in around.getcolors(10_000))

        return [is_marked(*self.on_canvas(*point)) for point in points]


def each_view(app, classroom=CLASS, rectangles=BOARD):
    """Opens every view of both problems, and waits until it has all that it can show."""
    for text in (classroom, rectangles):
        app.solve(text)
        for name in app.page.get_by_role("tablist", name="Views").get_by_role("tab").all_inner_texts():
            app.tab(name)
            if name == "Try a swap":
                app.click_cell(1, 3)
                app.click_cell(3, 4)
            if name == "Play":
                app.press("Deal 1")
                app.page.get_by_label("Wager").fill("20")
            for words in _LAST_WORDS[name]:
                expect(app.page.locator("#solve")).to_contain_text(words)
            yield name
