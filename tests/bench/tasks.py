"""How long the page's main thread is busy at a stretch, on large boards."""

from playwright.sync_api import expect

from tests.bench.scale import sized
from tests.bench.startup import warm_page
from tests.bench.targets import Target
from tests.grids import contest_text, seeded_grid

# Side, and the longest task in milliseconds that is required and that is aimed for.
BOARDS = sized([(1000, 100, 50), (3200, 150, 50)], [(10, 100, 50)])
# Long enough for the work to be saved, and the address to be written.
SETTLING_MS = sized(2500, 0)

LONG_TASKS = """() => {
  window.tasks = [];
  const record = list => tasks.push(...list.getEntries().map(task => task.duration));
  new PerformanceObserver(record).observe({ type: "longtask" });
}"""


def actions(app, side):
    """Does each thing in turn, and yields its name. The first is only preparation."""
    text = contest_text("rectangles", seeded_grid("rectangles", side, side))
    app.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    app.page.get_by_test_id("input").click()
    app.keys("ControlOrMeta+A")
    yield None
    app.keys("ControlOrMeta+V")
    yield "pasting"
    app.press("Paint 5")
    app.drag((0.1 * side, 0.1 * side), (0.9 * side, 0.8 * side), steps=sized(40, 2))
    yield "painting"
    app.keys("ControlOrMeta+Z")
    yield "undoing"
    for notches in [-200] * sized(16, 1) + [200] * sized(16, 1):
        app.page.mouse.wheel(0, notches)
        app.frame()
    yield "zooming"


def settle(app):
    expect(app.answer).not_to_be_empty(timeout=120_000)
    app.page.wait_for_timeout(SETTLING_MS)


def measure(browser, server):
    """The browser reports only tasks of 50 ms or more."""
    with warm_page(browser, f"{server.origin}/dist/", permissions=["clipboard-read", "clipboard-write"]) as app:
        app.page.evaluate(LONG_TASKS)
        for side, required, aim in BOARDS:
            for doing in actions(app, side):
                settle(app)
                longest = app.page.evaluate("Math.max(0, ...tasks.splice(0))")
                if doing:
                    yield Target(
                        f"{doing} {side} x {side}, longest task in ms (0: under 50)", longest, "<=", required, aim
                    )
