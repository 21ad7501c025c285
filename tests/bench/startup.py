"""How much a first visit downloads, and how soon Python gives its first answer."""

import gzip
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import expect

from tests.bench.stock import settled_page, stock_pyodide
from tests.bench.targets import Target
from tests.browsers import ROOT
from tests.e2e.driver import App

STARTS = 9
VIEWPORT = {"width": 1400, "height": 900}

# Asks for an answer that the build has not solved, as soon as the page can take it.
FIRST_ANSWER = """
window.firstAnswer = new Promise((resolve, reject) => {
  setTimeout(reject, 60_000, "no answer came");
  let drawn;
  new MutationObserver(() => {
    if (!drawn && document.querySelector("[data-testid=board][data-frame]")) {
      drawn = performance.now();
      const samples = [...document.querySelectorAll("[aria-label=Samples] button")];
      samples.find(each => each.textContent === "Neighbours").click();
    }
    if (document.querySelector("[data-testid=answer]")?.textContent === "27/2") resolve([drawn, performance.now()]);
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
});"""


@contextmanager
def warm_page(browser, server, **options):
    """A new profile's page, once its Python is ready."""
    with browser.new_context(viewport=VIEWPORT, **options) as context:
        app = App(context.new_page())
        app.page.goto(f"{server.origin}/dist/")
        expect(app.page.locator("body")).to_have_attribute("data-python", "ready", timeout=120_000)
        yield app


def _start(browser, server):
    server.requests.clear()
    with browser.new_context(viewport=VIEWPORT) as context:
        page = settled_page(context)
        page.add_init_script(FIRST_ANSWER)
        page.goto(f"{server.origin}/dist/index.html")
        drawn, answered = page.evaluate("firstAnswer")
    fetched = list(server.requests)
    with stock_pyodide(browser, server.origin) as (_, stock):
        return drawn / 1000, answered / 1000, stock, fetched


def measure(browser, server):
    *times, fetched = zip(*(_start(browser, server) for _ in range(STARTS)), strict=True)
    drawn, answered, stock = map(median, times)
    print(f"Sample drawn at {drawn:.2f} s. First answer from Python at {answered:.2f} s; stock Pyodide, {stock:.2f} s.")
    yield Target("first answer, time over stock Pyodide's", answered / stock, "<=", 0.45, 0.3)
    size = sum(len(gzip.compress((ROOT / path.lstrip("/")).read_bytes(), 6)) for path in fetched[0])
    yield Target("first visit, MB gzipped", size / 1e6, "<=", 6.5, 5.5)
