"""How much a first visit downloads, and how soon Python gives its first answer."""

import gzip
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.bench.baseline import in_turns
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
      const paste = Object.assign(new Event("paste", { bubbles: true, cancelable: true }), {
        clipboardData: { getData: () => "1 3\\n900\\n", files: [] },
      });
      const offer = () => document.body.dispatchEvent(paste) && setTimeout(offer, 10);
      offer();
    }
    if (document.querySelector("[data-testid=answer]")?.textContent === "27/2") resolve([drawn, performance.now()]);
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
});"""


@contextmanager
def warm_page(browser, site, **options):
    """A new profile's page, once its Python is ready."""
    with browser.new_context(viewport=VIEWPORT, **options) as context:
        app = App(context.new_page())
        app.page.goto(site)
        expect(app.page.locator("body")).to_have_attribute("data-python", "ready", timeout=120_000)
        yield app


def measure(browser, server):
    fetched = {}

    def start(site):
        server.requests.clear()
        with browser.new_context(viewport=VIEWPORT) as context:
            page = settled_page(context)
            page.add_init_script(FIRST_ANSWER)
            page.goto(f"{site}index.html")
            drawn, answered = page.evaluate("firstAnswer")
        fetched.setdefault(site, list(server.requests))
        with stock_pyodide(browser, server.origin, "gridlens_solver") as (_, stock):
            return {"drawn": drawn / 1000, "answered": answered / 1000, "stock": stock}

    ours, theirs = in_turns(server, start, STARTS)
    print(
        "Sample drawn at {drawn:.2f} s, first answer at {answered:.2f} s; stock Pyodide, {stock:.2f} s.".format(**ours)
    )
    yield Target("first answer, time over stock Pyodide's", ours["answered"] / ours["stock"], "<=", 0.45, 0.3)
    yield Target("first answer, time over the baseline's", ours["answered"] / theirs["answered"], "<=", 1)
    paths = fetched[f"{server.origin}/dist/"]
    size = sum(len(gzip.compress((ROOT / path.lstrip("/")).read_bytes(), 6)) for path in paths)
    yield Target("first visit, MB gzipped", size / 1e6, "<=", 5.6, 5.5)
