"""A page of stock Pyodide with the built wheel in it."""

from contextlib import contextmanager
from urllib.parse import urlencode

from tests.browsers import DIST, ROOT


def wheel(name):
    return next(DIST.glob(f"python/*/{name}-*.whl"))


@contextmanager
def stock_pyodide(browser, origin):
    """Gives its worker, and the seconds from navigation to its first answer."""
    wheels = {name: f"{origin}/{wheel(name).relative_to(ROOT).as_posix()}" for name in ("micropip", "gridlens")}
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{origin}/tests/bench/stock.html?{urlencode(wheels)}")
        answer, milliseconds = page.evaluate("firstAnswer")
        assert answer == "27/2"
        yield page.workers[0], milliseconds / 1000
