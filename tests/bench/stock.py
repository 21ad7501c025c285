"""A page of stock Pyodide with the built wheel in it."""

from contextlib import contextmanager
from time import sleep
from urllib.parse import urlencode

from tests.bench.scale import sized
from tests.browsers import DIST, ROOT

SETTLING_SECONDS = sized(2, 0)


def settled_page(context):
    """Closing one window and opening another keeps the browser busy for a moment, which is no cost of a page's."""
    page = context.new_page()
    sleep(SETTLING_SECONDS)
    return page


def wheel(name):
    return next(DIST.glob(f"*/*/{name}-*.whl"))


@contextmanager
def stock_pyodide(browser, origin, project):
    """Gives its worker, and the seconds from navigation to its first answer."""
    names = {"micropip": "micropip", "gridlens": project}
    wheels = {key: f"{origin}/{wheel(name).relative_to(ROOT).as_posix()}" for key, name in names.items()}
    with browser.new_context() as context:
        page = settled_page(context)
        page.goto(f"{origin}/tests/bench/stock.html?{urlencode(wheels)}")
        answer, milliseconds = page.evaluate("firstAnswer")
        assert answer == "27/2"
        yield page.workers[0], milliseconds / 1000
