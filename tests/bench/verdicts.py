"""How long a Python solution waits for its verdict in the page."""

from time import perf_counter

from tests.bench.startup import warm_page
from tests.bench.targets import Target
from tests.browsers import ROOT
from tests.corpus import WRONG

TITLES = {"rectangles": "Rectangles", "classroom": "Classroom"}


def _seconds_to(verdict, browser, server, problem, source):
    """From opening the checker for the first time, with its download and its Python's start."""
    with warm_page(browser, server) as app:
        app.press(TITLES[problem])
        start = perf_counter()
        app.check(source, verdict)
        return perf_counter() - start


def measure(browser, server):
    seconds = _seconds_to("Wrong answer", browser, server, "classroom", WRONG["neighbours-as-apart"].source)
    yield Target("from opening the checker to a shrunk wrong answer with its cause, s", seconds, "<=", None, 3)
    for problem in TITLES:
        source = (ROOT / f"py/gridlens/problems/{problem}/solutions/accepted.py").read_text("utf-8")
        seconds = _seconds_to("Accepted", browser, server, problem, source)
        yield Target(f"from opening the checker to Accepted, {problem} in Python, s", seconds, "<=", None)
