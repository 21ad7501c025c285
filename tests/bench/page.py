"""How quickly the page starts, and how well it keeps up."""

import gzip
from statistics import median
from time import perf_counter, sleep

from playwright.sync_api import expect

from tests.bench.stock import stock_pyodide
from tests.bench.targets import Target
from tests.browsers import ROOT
from tests.e2e.driver import App
from tests.grids import contest_text, seeded_grid
from tests.solutions import WRONG

STARTS = 9
# A page that has just been closed keeps the processor busy for a moment.
SETTLING_SECONDS = 1.5
VIEWPORT = {"width": 1400, "height": 900}

# Asks for an answer that the build has not solved, as soon as the page can take it.
FIRST_ANSWER = """
window.moments = {};
window.firstAnswer = new Promise(resolve => new MutationObserver(() => {
  if (!moments.drawn && document.querySelector("#board[data-frame]")) {
    moments.drawn = performance.now();
    [...document.querySelectorAll("#samples button")].find(each => each.textContent === "Neighbours").click();
  }
  if (document.querySelector("#answer")?.textContent === "27/2") resolve([moments.drawn, performance.now()]);
}).observe(document, { subtree: true, childList: true, attributes: true }));"""

LONG_TASKS = """() => {
  window.tasks = [];
  const record = list => tasks.push(...list.getEntries().map(task => task.duration));
  new PerformanceObserver(record).observe({ type: "longtask" });
}"""


def _start(browser, server):
    server.requests.clear()
    sleep(SETTLING_SECONDS)
    with browser.new_context(viewport=VIEWPORT) as context:
        page = context.new_page()
        page.add_init_script(FIRST_ANSWER)
        page.goto(f"{server.origin}/dist/index.html")
        drawn, answered = page.evaluate("firstAnswer")
    fetched = list(server.requests)
    sleep(SETTLING_SECONDS)
    with stock_pyodide(browser, server.origin) as (_, stock):
        return drawn / 1000, answered / 1000, stock, fetched


def _longest_tasks(app, side):
    """The browser reports only tasks of 50 ms or more."""
    page = app.page

    def longest():
        expect(app.answer).not_to_be_empty(timeout=60_000)
        page.wait_for_timeout(1000)
        return page.evaluate("Math.max(0, ...tasks.splice(0))")

    text = contest_text("rectangles", seeded_grid("rectangles", side, side))
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.get_by_test_id("input").click()
    app.keys("ControlOrMeta+A")
    longest()
    app.keys("ControlOrMeta+V")
    yield "pasting", longest()
    app.press("Paint 5")
    app.drag((0.1 * side, 0.1 * side), (0.9 * side, 0.8 * side), steps=40)
    yield "painting", longest()
    for notches in [-200] * 16 + [200] * 16:
        page.mouse.wheel(0, notches)
        app.frame()
    yield "zooming", longest()


def measure(browser, server):
    *times, fetched = zip(*(_start(browser, server) for _ in range(STARTS)), strict=True)
    drawn, answered, stock = map(median, times)
    print(
        f"\nSample drawn at {drawn:.2f} s. First answer from Python at {answered:.2f} s; stock Pyodide, {stock:.2f} s."
    )
    yield Target("first answer, time over stock Pyodide's", answered / stock, "<=", 0.6)
    size = sum(len(gzip.compress((ROOT / path.lstrip("/")).read_bytes(), 6)) for path in fetched[0])
    yield Target("first visit, MB gzipped", size / 1e6, "<=", 8)

    with browser.new_context(viewport=VIEWPORT, permissions=["clipboard-read", "clipboard-write"]) as context:
        app = App(context.new_page())
        app.page.goto(f"{server.origin}/dist/")
        expect(app.page.locator("body")).to_have_attribute("data-python", "ready", timeout=60_000)
        start = perf_counter()
        app.check(WRONG["neighbours-as-apart"].source, "Wrong answer")
        yield Target("from opening the checker to a shrunk wrong answer, s", perf_counter() - start, "<=", 3)

        app.page.wait_for_timeout(3000)  # the checker starts its next Python
        app.page.evaluate(LONG_TASKS)
        for side, required in ((1000, 100), (3200, None)):
            for doing, milliseconds in _longest_tasks(app, side):
                yield Target(f"{doing} {side} x {side}, longest task in ms (0: under 50)", milliseconds, "<=", required)
