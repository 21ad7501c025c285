"""A page of stock Pyodide with the built wheel in it."""

from contextlib import contextmanager
from urllib.parse import urlencode

from tests.browsers import DIST, ROOT


def built_wheel():
    return next(DIST.glob("python/*/gridlens-*.whl"))


@contextmanager
def stock_pyodide(browser, origin):
    """Gives its worker, and the seconds from navigation to its first answer."""
    # The micropip in dist/ is precompiled. The one that the build downloaded is not.
    paths = {"micropip": next(ROOT.glob(".cache/micropip-*.whl")), "gridlens": built_wheel()}
    wheels = {name: f"{origin}/{path.relative_to(ROOT).as_posix()}" for name, path in paths.items()}
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{origin}/tests/bench/stock.html?{urlencode(wheels)}")
        answer, milliseconds = page.evaluate("firstAnswer")
        assert answer == "27/2"
        yield page.workers[0], milliseconds / 1000
